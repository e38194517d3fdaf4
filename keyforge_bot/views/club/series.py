"""A series in public: its card, kept current, and the short messages that call its players."""

from __future__ import annotations

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from keyforge_bot.engine.state import MAX_CHAINS
from keyforge_bot.host.club.formats import decks_needed, rules_of
from keyforge_bot.host.club.progress import SEATS, Slot
from keyforge_bot.host.club.records import Series
from keyforge_bot.host.club.steps import Bid
from keyforge_bot.storage.clock import Clock
from keyforge_bot.storage.records import GameRecord
from keyforge_bot.views.club import routes
from keyforge_bot.views.club.parts import COLOUR, deck_line, name
from keyforge_bot.views.club.terms import format_name
from keyforge_bot.views.deck_limits import vouching
from keyforge_bot.views.due import due_sentence
from keyforge_bot.views.message import Message, Row
from keyforge_bot.views.routes import Button, option
from keyforge_bot.views.table.layout import Section, add_sections
from keyforge_bot.views.table.routes import OPEN
from keyforge_bot.views.text import escape, link, mention, timestamp
from keyforge_bot.wording import Language, say
from keyforge_bot.wording.names import house_name


def series_card(series: Series, lang: Language) -> Message:
    """Shows no deck, ban or pick until both players' are in."""
    sections = [_decks(series, seat, lang) for seat in SEATS]
    results = [
        say(
            lang,
            "series-result",
            game=number,
            name=player(series, result.winner),
            deck=name(series.deck(result.decks[result.winner]).name, 60),
        )
        for number, result in enumerate(series.progress.results, 1)
        if all(side.lineup.decks for side in series.sides) and series.progress.wins_needed > 1
    ]
    embed = discord.Embed(
        title=series_title(series, lang), description=status(series, lang), colour=COLOUR
    )
    add_sections(embed, [*sections, Section(say(lang, "series-games"), results)])
    embed.set_footer(text=say(lang, "series-number", id=str(series.id)))
    rows = [_rematch_button(series, lang) if series.ending else _buttons(series, lang)]
    called = [series.sides[seat].user_id for seat in series.waiting]
    content = f"{' '.join(map(mention, called))} {ask(series, lang)}" if called else ""
    return Message(content, [embed], rows, ping=called)


def series_title(series: Series, lang: Language) -> str:
    first, second = (player(series, seat) for seat in SEATS)
    title = format_name(series.terms, lang)
    if series.progress.wins_needed > 1 and series.progress.results:
        return f"{title} · {first} {'–'.join(map(str, series.progress.score))} {second}"
    return f"{title} · {say(lang, 'series-versus', first=first, second=second)}"


def ask(series: Series, lang: Language) -> str:
    """What the players are asked now."""
    progress, position = series.progress, series.progress.position
    if progress.stage == "bid" and position.bid and position.contested:
        return say(
            lang,
            "series-ask.bid",
            name=player(series, position.bid.seat),
            deck=name(series.deck(position.contested).name, 60),
            chains=position.bid.chains,
            over=position.step.over if isinstance(position.step, Bid) else "",
        )
    decks = 0 if rules_of(progress.format).bring.pods else decks_needed(series.terms)
    return say(lang, f"series-ask.{progress.stage}", decks=decks, game=position.games + 1)


def status(series: Series, lang: Language) -> str:
    if series.ending:
        return _outcome(series, lang)
    if not series.waiting:
        lines = [ask(series, lang)]
        position = series.progress.position
        if (bid := position.bid) and position.contested:
            deck, bidder = series.deck(position.contested), player(series, bid.seat)
            won = say(
                lang, "series-bid-won", name=bidder, deck=name(deck.name, 60), chains=bid.chains
            )
            lines.insert(0, won)
        return "\n".join(lines)
    return "\n".join(_seat_status(series, seat, lang) for seat in SEATS)


def series_call(
    series: Series,
    why: str,
    called: Sequence[int],
    lang: Language,
    *,
    ping: Sequence[int],
    game: GameRecord | None = None,
) -> Message:
    rows: list[Row] = [_buttons(series, lang)[:1]]
    if why == "end":
        text, rows = _outcome(series, lang), [_rematch_button(series, lang)]
        if series.told_by_its_game:
            text = say(lang, "series-again", format=format_name(series.terms, lang))
    elif why == "timeout":
        text = say(lang, "series-timeout", name=player(series, series.waiting[0]))
        rows = [overdue_buttons(series, lang)]
    elif why == "round-ending":
        text = say(lang, "series-round-ending", when=timestamp(series.cutoff or 0))
        text = "\n".join([text, *sooner(series, game, lang)])
    elif why == "both-late":
        text = " ".join(
            [say(lang, "series-both-late"), *due_sentence(Clock(cutoff=series.cutoff), lang)]
        )
    else:
        text = _prompt(series, why, called, lang)
        rows = bid_rows(series, lang) or rows
    return Message(" ".join([*map(mention, called), text]), rows=rows, ping=ping)


def direct_reminder(series: Series, user_id: int, lang: Language) -> Message:
    return Message(f"{_prompt(series, 'reminder', [user_id], lang)}\n{series_link(series)}")


def waiting_line(series: Series, user_id: int, lang: Language) -> str:
    """A series between games, in a player's list of games."""
    seat = series.seat_of(user_id)
    return say(
        lang,
        "series-list-line",
        state="yours" if seat in series.waiting else "theirs",
        name=name(series.sides[1 - seat].name, 24),
        format=say(lang, f"format-{series.terms.format}"),
        link=series_link(series),
    )


def series_link(series: Series) -> str:
    return link(series.guild_id, series.channel_id, series.message_id)


def bid_rows(series: Series, lang: Language) -> list[Row]:
    bid = series.progress.position.bid
    if bid is None or bid.won:
        return []
    options = [
        option(say(lang, "series-chains", chains=chains), chains)
        for chains in range(bid.chains + 1, MAX_CHAINS + 1)
    ]
    menu = routes.BID.select(series.id, options=options, placeholder=say(lang, "series-raise"))
    return [[menu], [routes.PASS.button(series.id, label=say(lang, "series-pass"))]]


def overdue_buttons(series: Series, lang: Language) -> Row:
    return [
        routes.MORE_TIME.button(series.id, label=say(lang, "series-more-time")),
        routes.CLAIM.button(series.id, label=say(lang, "series-claim"), style=ButtonStyle.danger),
    ]


def game_button(series: Series, game_id: int, lang: Language) -> Button:
    text = say(lang, "series-open-game", game=len(series.game_ids), of=series.progress.wins_needed)
    return OPEN.button(game_id, label=text, style=ButtonStyle.primary)


def player(series: Series, seat: int) -> str:
    return name(series.sides[seat].name)


def _prompt(series: Series, why: str, called: Sequence[int], lang: Language) -> str:
    lead = say(lang, f"series-{why}") + " " if why in ("reminder", "nudge", "extended") else ""
    seats = [seat for seat in series.waiting if series.sides[seat].user_id in called]
    dues = [_seat_status(series, seat, lang) for seat in seats]
    if len({series.clock(seat).due for seat in seats}) == 1:
        dues = due_sentence(series.clock(seats[0]), lang)
    return "\n".join([lead + ask(series, lang), f"**{series_title(series, lang)}**", *dues])


def sooner(series: Series, game: GameRecord | None, lang: Language) -> list[str]:
    """The clocks that run out before the round does."""
    clocks = {seat: series.clock(seat) for seat in series.waiting}
    if game and game.waiting is not None:
        clocks = {game.waiting: game.clock}
    return [
        _waiting_for(series, seat, clock, lang)
        for seat, clock in clocks.items()
        if clock.due and clock.due.what == "turn"
    ]


def _waiting_for(series: Series, seat: int, clock: Clock, lang: Language) -> str:
    waiting = say(lang, "series-waiting", name=player(series, seat))
    return " ".join([waiting, *due_sentence(clock, lang)])


def _buttons(series: Series, lang: Language) -> Row:
    if series.running_game:
        more = routes.SERIES.button(series.id, label=say(lang, "series-more"))
        return [game_button(series, series.running_game, lang), more]
    text = say(lang, f"series-button.{series.progress.stage}") if series.waiting else "…"
    return [routes.SERIES.button(series.id, label=text, style=ButtonStyle.primary)]


def _rematch_button(series: Series, lang: Language) -> Row:
    label, style = say(lang, "series-rematch"), ButtonStyle.primary
    return [routes.REMATCH.button(series.id, label=label, style=style)] * series.can_be_replayed


def _seat_status(series: Series, seat: int, lang: Language) -> str:
    if seat not in series.waiting:
        return say(lang, "series-ready", name=player(series, seat))
    return _waiting_for(series, seat, series.clock(seat), lang)


def _outcome(series: Series, lang: Language) -> str:
    if series.winner is None:
        return say(lang, "series-no-winner", ending=series.ending or "")
    score = series.progress.score
    return say(
        lang,
        "series-won",
        ending=series.ending or "",
        winner=player(series, series.winner),
        loser=player(series, 1 - series.winner),
        score=f"{score[series.winner]}–{score[1 - series.winner]}",
    )


def _decks(series: Series, seat: int, lang: Language) -> Section:
    position, lines = series.progress.position, []
    for index, deck in enumerate(
        series.sides[seat].lineup.decks if series.progress.revealed else ()
    ):
        slot, line = Slot(seat, index), deck_line(deck, lang)
        if slot in position.benched:
            line = say(lang, "series-deck.benched", deck=line)
        elif slot not in (*position.held[0], *position.held[1]):
            line = say(lang, "series-deck.retired", deck=line)
        elif slot in position.protected:
            line = say(lang, "series-deck.protected", deck=line)
        elif slot in position.held[1 - seat]:
            line = say(lang, "series-deck.lent", deck=line, name=player(series, 1 - seat))
        lines += [line, escape(vouching(deck, lang))]
    if position.named:
        lines.append(say(lang, "series-named", house=house_name(position.named[seat], lang)))
    return Section(say(lang, "series-brought", name=player(series, seat)), lines)
