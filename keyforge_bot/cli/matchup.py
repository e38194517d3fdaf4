"""`keyforge-bot matchup`: the computer plays two decks against each other."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from keyforge_bot.cli._progress import Progress
from keyforge_bot.wording.messages import Language

if TYPE_CHECKING:
    from keyforge_bot.decks import Deck

_DECK = "A deck file. FILE#2 or FILE#NAME picks among several; random or random:SET deals one."


def register(app: typer.Typer) -> None:
    app.command()(matchup)


def matchup(
    first: Annotated[str, typer.Argument(help=_DECK)],
    second: Annotated[str, typer.Argument(help="The other deck.")],
    games: Annotated[int, typer.Option(min=1, help="How many games without chains.")] = 100,
    level: Annotated[
        Literal["greedy", "easy", "normal", "hard", "master"],
        typer.Option(help="Who plays both decks."),
    ] = "normal",
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    lang: Annotated[Language, typer.Option(help="The language of the result.")] = "en",
) -> None:
    """Have the computer play two decks, and print the win rate and the chains that even it."""
    from keyforge_bot.computer.matchup import Matchup, play_trial
    from keyforge_bot.computer.verdict import verdict
    from keyforge_bot.decks.caveats import caveats
    from keyforge_bot.wording import say

    decks = (_deck(first, 2 * seed, lang), _deck(second, 2 * seed + 1, lang))
    lists, names = (decks[0].to_engine(), decks[1].to_engine()), (decks[0].name, decks[1].name)
    result = Matchup(games, seed)
    with Progress(games, say(lang, "matchup-playing")) as progress:
        for trial in result.trials():
            result.record(trial, play_trial(lists, level, trial))
            progress.reach(result.played)
    if not result.games:
        typer.echo(say(lang, "matchup-failed"), err=True)
        raise typer.Exit(1)
    lines = verdict(result, names, level, lang)
    for deck in decks:
        lines += [say(lang, "matchup-note", deck=deck.name, note=n) for n in caveats(deck, lang)]
    if any(deck.manual_cards for deck in decks):
        lines.append(say(lang, "computer-manual-cards"))
    totals = {
        "decks": names,
        "level": level,
        "games": result.games,
        "wins": result.wins,
        "win_rate": round(result.rate, 4),
        "interval": [round(end, 4) for end in result.interval],
        "chains": result.chains(),
        "games_with_chains": result.chained_games,
        "unfinished": result.unfinished,
        "summary": lines,
    }
    typer.echo(json.dumps(totals) if as_json else "\n".join(lines))


def _deck(text: str, seed: int, lang: Language) -> Deck:
    from keyforge_bot.decks.caveats import caveats
    from keyforge_bot.decks.problems import DeckError

    try:
        deck = _dealt(text, seed) or _read(text, lang)
        if not deck.playable:
            raise ValueError(caveats(deck, lang)[0])
    except (DeckError, ValueError) as error:
        typer.echo(
            f"{text}: {error.text(lang) if isinstance(error, DeckError) else error}", err=True
        )
        raise typer.Exit(1) from None
    return deck


def _dealt(text: str, seed: int) -> Deck | None:
    from keyforge_bot.decks import dealt_sets, generate_deck
    from keyforge_bot.decks.titles import sets_titled

    word, _, card_set = text.partition(":")
    if word != "random":
        return None
    sets = sets_titled(card_set or "CotA") or (card_set,)
    return generate_deck(seed, dealt_sets(sets) or sets)


def _read(text: str, lang: Language) -> Deck:
    from keyforge_bot.decks.readers import read_path
    from keyforge_bot.wording import say
    from keyforge_bot.wording.search import fold

    path, which = Path(text), ""
    if "#" in text and not path.exists():
        name, _, which = text.rpartition("#")
        path = Path(name)
    findings = read_path(path)
    if which.isdecimal():
        named = findings[int(which) - 1 : int(which)]
    else:
        named = [f for f in findings if fold(which) in fold(f.deck.name if f.deck else f.label)]
    if len(named) != 1:
        raise ValueError(say(lang, "matchup-which-deck", count=len(findings), file=str(path)))
    if named[0].deck is None:
        raise ValueError(" ".join(problem.text(lang) for problem in named[0].problems))
    return named[0].deck
