"""`keyforge-bot simulate`: computer players play each other on generated decks."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keyforge_bot.cli._progress import Progress

if TYPE_CHECKING:
    from keyforge_bot.computer.simulation import Simulation

_FAILURES_SHOWN = 20
_CARDS_SHOWN = 20


def register(app: typer.Typer) -> None:
    app.command()(simulate)


def simulate(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    sets: Annotated[
        str, typer.Option(help="Set codes with commas, such as CotA,WoE, or all.")
    ] = "CotA",
    players: Annotated[
        str, typer.Option(help="Two of random, greedy, easy, normal, hard and master: A,B.")
    ] = "random,random",
    featuring: Annotated[
        list[str] | None,
        typer.Option(help="The id of a card for the first deck; given again, for the second."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the totals as JSON.")] = False,
) -> None:
    """Play games on generated decks, and print totals. Fails if a game meets an error."""
    from keyforge_bot.computer.simulation import Simulation

    chosen = _sets(sets)
    simulation = Simulation(chosen, _players(players), _featuring(featuring or [], chosen))
    next(simulation.deals(seed)).game()  # loads the cards before the clock starts
    failures = 0
    with Progress(games, "Playing", quiet=True) as progress:
        began, cpu_began = time.perf_counter(), time.process_time()
        for failure in simulation.run(games, seed):
            progress.reach(simulation.games)
            failures += failure is not None
            if failure and failures <= _FAILURES_SHOWN:
                problem = failure.trace or "A game did not end.\n"
                typer.echo(f"{problem}To play it again: {failure.deal.command()}\n", err=True)
    totals = _totals(simulation, time.perf_counter() - began, time.process_time() - cpu_began)
    typer.echo(json.dumps(totals) if as_json else _as_text(totals))
    if simulation.errors:
        raise typer.Exit(1)


def _names(text: str, known: tuple[str, ...], option: str) -> tuple[str, ...]:
    spelt = {name.casefold(): name for name in known}
    words = [word.strip() for word in text.split(",")]
    for word in words:
        if word.casefold() not in spelt:
            message = f"{word!r} is not one of {', '.join(known)}"
            raise typer.BadParameter(message, param_hint=option)
    return tuple(spelt[word.casefold()] for word in words)


def _sets(text: str) -> tuple[str, ...]:
    from keyforge_bot.cards.facts import ALL_SETS

    named = _names(text, ("all", *ALL_SETS), "--sets")
    return ALL_SETS if "all" in named else tuple(dict.fromkeys(named))


def _players(text: str) -> tuple[str, str]:
    from keyforge_bot.computer.players import PLAYERS

    names = _names(text, PLAYERS, "--players")
    if len(names) != 2:
        raise typer.BadParameter("name two players, as in hard,greedy", param_hint="--players")
    return names[0], names[1]


def _featuring(cards: list[str], sets: tuple[str, ...]) -> tuple[str, ...]:
    from keyforge_bot.decks.pool import pool_of

    if len(cards) > 2:
        raise typer.BadParameter("there are only two decks", param_hint="--featuring")
    for card in cards:
        if not any(card in (*pool.cards, *pool.extras) for pool in map(pool_of, sets)):
            message = f"no card of {', '.join(sets)} has the id {card!r}"
            raise typer.BadParameter(message, param_hint="--featuring")
    return tuple(cards)


def _totals(simulation: Simulation, seconds: float, cpu_seconds: float) -> dict[str, Any]:
    from keyforge_bot.computer.odds import interval

    rivals = simulation.wins if len(simulation.wins) > 1 else {}
    return {
        "games": simulation.games,
        "finished": simulation.finished,
        "errors": simulation.errors,
        "moves": simulation.moves,
        "turns": simulation.turns,
        "seconds": round(seconds, 4),
        "cpu_seconds": round(cpu_seconds, 4),
        "wins": simulation.wins,
        "intervals": {
            name: [round(end, 4) for end in interval(wins, simulation.games)]
            for name, wins in rivals.items()
        },
        "cards_played": len(simulation.played),
        "cards_unplayed": list(simulation.unplayed),
    }


def _as_text(totals: dict[str, Any]) -> str:
    games, moves, seconds = totals["games"], totals["moves"], totals["seconds"]
    lines = [
        f"Games: {games:,}, finished: {totals['finished']:,}, errors: {totals['errors']:,}",
        f"Moves: {moves:,} in {seconds:.1f} s ({moves / seconds:,.0f} a second)",
    ]
    for name, (low, high) in totals["intervals"].items():
        wins = totals["wins"][name]
        lines.append(f"{name} won {wins}: {wins / games:.1%} (95%: {low:.1%} to {high:.1%})")
    unplayed = totals["cards_unplayed"]
    lines.append(f"Different cards played: {totals['cards_played']:,}, not played: {len(unplayed)}")
    if 0 < len(unplayed) <= _CARDS_SHOWN:
        lines[-1] += f" ({', '.join(unplayed)})"
    return "\n".join(lines)
