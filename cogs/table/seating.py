"""Gathering what a person's private screens show."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

import discord

from cogs.coach.at_the_table import show_ending
from cogs.table.which_game import game_meant as game_meant
from cogs.table.which_game import remember_game
from keyforge_bot.client import Interaction, language, redraw, wants_pictures
from keyforge_bot.client.permissions import lacking, permission_names
from keyforge_bot.client.replies import exchange
from keyforge_bot.engine import CardRef, CardView, GameView
from keyforge_bot.host import GameRecord, Host, Refusal, Step, narrate
from keyforge_bot.host.forecast import forecasts, house_forecasts, picks_after_yes
from keyforge_bot.views.pictures import draw_board
from keyforge_bot.views.table.cards import bold
from keyforge_bot.views.table.choices import fights_shown
from keyforge_bot.views.table.controls import attacker_in
from keyforge_bot.views.table.panel import panel
from keyforge_bot.views.table.reading import STORY
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.views.text import escape
from keyforge_bot.wording import Language, say


def check_permissions(interaction: Interaction) -> None:
    if exchange(interaction).shut_out:
        raise Refusal("bot-private-thread")
    in_thread = isinstance(interaction.channel, discord.Thread)
    if missing := lacking(interaction.app_permissions, in_thread=in_thread):
        names = permission_names(missing, language(interaction))
        raise Refusal("challenge-needs-permissions", permissions=names)


def seat_in(record: GameRecord, interaction: Interaction) -> int:
    seat = record.seat_of(interaction.user.id)
    if seat is None:
        raise Refusal("host-not-a-player")
    return seat


def view_of(record: GameRecord, seat: int | None) -> GameView:
    try:
        return record.view(seat)
    except Exception as error:
        raise Refusal("host-unloadable") from error


def glance(interaction: Interaction, record: GameRecord) -> Viewer:
    """The game as it stands and no more, which costs no query."""
    view = view_of(record, record.seat_of(interaction.user.id))
    return Viewer(record, view, language(interaction))


async def sit(interaction: Interaction, record: GameRecord) -> Viewer:
    """With the last move, and what may be done about it."""
    viewer = glance(interaction, record)
    steps = await interaction.client.host.history.last_move(record.id, viewer.view.seat)
    return await _informed(interaction.client.host, viewer, steps)


async def _informed(host: Host, viewer: Viewer, steps: Sequence[Step]) -> Viewer:
    record, view, lang = viewer.record, viewer.view, viewer.lang
    manual_ids = (card.id for card in viewer.cards.values() if not card.automated)
    return replace(
        viewer,
        printed=await printed_texts(host, record, manual_ids, lang),
        news=told(record, steps, lang, brief=True),
        arrivals=_arrivals(steps, view.seat),
        manual=await _being_resolved(host, record, view, steps),
        undo=host.corrections.can_undo(record, view.seat),
        can_reject=host.corrections.can_reject(record, view.seat) and not record.over,
        can_claim=record.can_be_claimed_by(view.seat, host.now()),
    )


async def show_panel(
    interaction: Interaction,
    game: GameRecord | int,
    notice: str = "",
    *,
    catch_up: bool = True,
    focus: str = "",
    page: int = 0,
    reading: int | None = None,
) -> None:
    """Answers with the player's panel, in place of the private message that they clicked."""
    host = interaction.client.host
    record = await host.games.get(game) if isinstance(game, int) else game
    seat = seat_in(record, interaction)
    if record.private:  # no public message will tell of the computer's turn, or of the end
        record = await host.computer.answered(record)
        if record.over:
            turn = await host.history.last_turn(record, seat)
            lately = (step for step in turn if step.kind not in ("end", "undo"))
            recap = told(record, lately, language(interaction), brief=True)
            await show_ending(interaction, record, recap)
            return
    await remember_game(interaction, record)
    viewer = glance(interaction, record)
    view, lang = viewer.view, viewer.lang
    steps = await host.history.catch_up(record, seat) if catch_up else []
    if reading == STORY:
        steps = await host.history.last_turn(record, seat)
    steps = steps or await _latest(host, viewer)
    next_game = None
    if seat != record.waiting:
        next_game = await host.games.next_waiting(interaction.user.id, besides=record.id)
    drawn = view.turn > 0 and wants_pictures(interaction)
    viewer = replace(
        await _informed(host, viewer, steps),
        forecasts=forecasts(record.game, view, fights_shown(view, attacker_in(focus))),
        house_forecasts=house_forecasts(record.game, view),
        after_yes=picks_after_yes(record.game, view),
        next_game=next_game,
        note=await host.notes.read(record.id, seat) if catch_up else "",
        picture=picture(record, view, steps, lang) if drawn else None,
    )
    if record.game.restarted and viewer.deciding and not notice:
        notice = say(lang, "host-move-restarted")
    await redraw(interaction, panel(viewer, notice, focus, page, reading))


async def _latest(host: Host, viewer: Viewer) -> list[Step]:
    """The last move; or the opponent's whole turn, for as long as it awaits an answer."""
    record, seat = viewer.record, viewer.view.seat
    steps = await host.history.last_move(record.id, seat)
    if viewer.deciding and steps and steps[-1].seat != seat and steps[-1].turn < record.turn:
        return [step for step in await host.history.last_turn(record, seat) if step.seat != seat]
    return steps


def _arrivals(steps: Sequence[Step], seat: int | None) -> list[CardRef]:
    events = (event for step in steps if not step.undone for event in step.events)
    entries = (event for event in events if event.kind in ("play", "enter") and event.seat != seat)
    return list(dict.fromkeys(event.card for event in entries if event.card))


def told(
    record: GameRecord, steps: Iterable[Step], lang: Language, *, brief: bool = False
) -> list[str]:
    first, second = map(escape, record.names)
    return narrate(steps, (first, second), lang, bold, brief=brief)


async def printed_texts(
    host: Host, record: GameRecord, card_ids: Iterable[str], lang: Language
) -> dict[str, str]:
    players = tuple(seat.user_id for seat in record.seats)
    found = {card: await host.decks.printed(card, lang, players) for card in set(card_ids)}
    return {card: printed.text for card, printed in found.items() if printed}


def picture(record: GameRecord, view: GameView, steps: Iterable[Step], lang: Language) -> bytes:
    """The board, with what these steps changed marked on it."""
    events = [event for step in steps if not step.undone for event in step.events]
    return draw_board(view, record.names, lang, events)


async def _being_resolved(
    host: Host, record: GameRecord, view: GameView, steps: Sequence[Step]
) -> list[CardView]:
    """The manual cards of this player's last move. They stay in sight through its fixes."""
    if view.seat != record.waiting or all(card.automated for card in view.cards()):
        return []
    if steps and steps[-1].kind != "move":
        steps = await host.history.last_turn(record, view.seat)
    moves = [step for step in steps if step.kind == "move" and not step.undone]
    if not moves or (moves[-1].seat, moves[-1].turn) != (view.seat, record.turn):
        return []
    numbers = {e.card.number: None for e in moves[-1].events if e.kind == "manual" and e.card}
    return [card for number in numbers if (card := view.card(number))]
