"""The panel's components, laid out to fit the room that the screen has left."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from discord import ButtonStyle

from keyforge_bot.coach.goals import Goal
from keyforge_bot.engine import END_TURN, NO, YES
from keyforge_bot.host.coach.puzzles import puzzle_of
from keyforge_bot.views.clocks import late_buttons
from keyforge_bot.views.message import Row
from keyforge_bot.views.routes import Button, link_button
from keyforge_bot.views.table import choices, routes
from keyforge_bot.views.table.answers import answer_layouts, stops
from keyforge_bot.views.table.cards import stacks
from keyforge_bot.views.table.choices import Choice
from keyforge_bot.views.table.endings import entrenched, ways_to_end
from keyforge_bot.views.table.layout import ROW_WIDTH
from keyforge_bot.views.table.notices import answer_buttons
from keyforge_bot.views.table.reading import hand_menu, read_menu
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.views.table.widgets import (
    Controls,
    button,
    buttons,
    first_that_fits,
    menu,
    position,
)
from keyforge_bot.views.text import link, plain
from keyforge_bot.wording import say
from keyforge_bot.wording.prompts import option_label


def controls(viewer: Viewer, focus: str, page: int, room: float) -> Controls:
    """`focus` names the menu that shows `page`, or a step such as `discard` or `fight-12`."""
    return first_that_fits(_layouts(viewer, focus, page), room)


def _layouts(viewer: Viewer, focus: str, page: int) -> Iterator[Controls]:
    """The handiest first."""
    view = viewer.view
    if viewer.deciding and view.step == "house" and not view.prompt:
        yield from _houses(viewer, focus, page)
        return
    reading = read_menu(viewer, focus, page)
    way_back = reading + Controls.of([back(viewer)])
    if not viewer.deciding:
        yield reading + Controls.of(*_waiting(viewer))
    elif view.prompt:
        below = reading + Controls.of([*stops(viewer), *_toolbar(viewer)])
        yield from (
            answers + below for answers in answer_layouts(viewer, 0 if focus == "read" else page)
        )
    elif focus == "end":
        label = say(viewer.lang, "table-end-anyway")
        end = routes.END_ANYWAY.button(*position(viewer), label=label, style=ButtonStyle.danger)
        ends = _entrenched_ends(viewer, sure=True) or [end]
        yield Controls.of([*ends, back(viewer, "table-keep-playing")])
    elif focus == "discard" and (discards := choices.discards(viewer)):
        yield buttons(viewer, ([each] for each in discards), ButtonStyle.primary) + way_back
        yield menu(viewer, discards, focus, page, "table-menu-answer") + way_back
    elif (attacker := attacker_in(focus)) and (fights := choices.fights(viewer, attacker)):
        yield menu(viewer, fights, focus, page, "table-menu-target") + way_back
    else:
        yield from _moves(viewer, focus, page, reading)


def attacker_in(focus: str) -> int | None:
    return int(focus.removeprefix("fight-")) if focus.startswith("fight-") else None


def back(viewer: Viewer, key: str = "table-back") -> Button:
    return routes.OPEN.button(viewer.record.id, label=say(viewer.lang, key))


def hint_button(viewer: Viewer) -> list[Button]:
    if not viewer.deciding or viewer.record.terms.rated:
        return []
    return [routes.HINT.button(viewer.record.id, label=say(viewer.lang, "hint-button"))]


def unseen_button(viewer: Viewer) -> Button:
    label = say(viewer.lang, "table-topic-unseen")
    return routes.LOOK.button(viewer.record.id, routes.UNSEEN, 0, label=label)


def loose_ends(viewer: Viewer) -> list[str]:
    """Why ending the turn now deserves a second thought."""
    view, lang = viewer.view, viewer.lang
    uses = viewer.offered("reap", "fight", "unstun", "action")
    ready = {use.card for use in uses if viewer.cards[use.card or 0].type == "creature"}
    counts = {"playable": len(viewer.offered("play")), "ready": len(ready)}
    found = [say(lang, f"table-loose-{key}", amount=n) for key, n in counts.items() if n]
    opponent, record = view.players[1 - view.active], viewer.record
    if record.is_puzzle and puzzle_of(record).goal == Goal.STOP and not opponent.check:
        return []  # it is solved, and nothing else counts
    if opponent.check and len(opponent.keys) == opponent.keys_needed - 1:
        found.append(say(lang, "table-loose-third-key"))
    return found


def _houses(viewer: Viewer, focus: str, page: int) -> Iterator[Controls]:
    """Each house, then each with the archives: either way they need no question of their own."""
    lang, offered = viewer.lang, viewer.offered("house")
    alone, with_archives = choices.houses(viewer), []
    if viewer.own.archives_size:
        codes = (routes.move_code(house, NO) for house in offered)
        alone = [replace(house, code=code) for house, code in zip(alone, codes, strict=True)]
        for house in offered:
            label = say(lang, "table-with-archives", house=option_label(house, viewer.view, lang))
            with_archives.append(Choice(label, routes.move_code(house, YES)))
    houses = buttons(viewer, ([house] for house in alone), ButtonStyle.primary)
    both = houses + buttons(viewer, ([house] for house in with_archives), ButtonStyle.secondary)
    toolbar = Controls.of([unseen_button(viewer), *_toolbar(viewer)])
    below = read_menu(viewer, focus, page, hand=False) + toolbar
    hand = [card for card, _ in stacks(viewer.own.hand or ())]
    if not viewer.own.archives:
        yield both + Controls((), tuple(choices.about(viewer, c, "", "") for c in hand)) + below
    yield both + hand_menu(viewer, focus, page) + below
    if len(offered) > ROW_WIDTH:
        in_one = menu(viewer, [*alone, *with_archives], "answer", page)
        yield in_one + read_menu(viewer, focus, page) + toolbar


def _moves(viewer: Viewer, focus: str, page: int, reading: Controls) -> Iterator[Controls]:
    def listed(name: str, among: list[Choice], key: str | None = None) -> Controls:
        return menu(viewer, among, name, page if focus == name else 0, key)

    plays, uses = choices.plays(viewer), choices.uses(viewer)
    stuck = [[discard] for discard in choices.discards(viewer, unplayable=True)]
    # A phone wraps a row, so pairs of flanks come first, where no other button can part them.
    playing = buttons(viewer, sorted(plays, key=len, reverse=True), ButtonStyle.primary)
    playing += buttons(viewer, stuck, ButtonStyle.secondary)
    using = buttons(viewer, ([use] for use in uses), ButtonStyle.success)
    below = listed("fight", choices.fights(viewer)) + reading
    toolbar = Controls.of(_entrenched_ends(viewer), _toolbar(viewer, discarding=bool(plays)))
    yield playing + using + below + toolbar
    use_menu = listed("use", uses, _use_placeholder(viewer, len(uses)))
    yield playing + use_menu + below + toolbar
    # The text of a card that can be played has just been given.
    playable = {ways[0].card for ways in plays}
    discards = [
        replace(discard, help="", aside="") if discard.card in playable else discard
        for discard in choices.discards(viewer)
    ]
    from_hand = listed("play", [*(way for ways in plays for way in ways), *discards])
    ends, bar = _entrenched_ends(viewer), _toolbar(viewer)
    yield from_hand + using + below + Controls.of(ends, bar)
    yield from_hand + use_menu + below + Controls.of(ends, bar)
    if ends:  # they need a row that Discord may not have left
        yield from_hand + use_menu + below + Controls.of([*ends, *bar[len(ends) - ROW_WIDTH :]])


def _use_placeholder(viewer: Viewer, uses: int) -> str | None:
    if prophecies := len(viewer.offered("prophecy")):
        return "panel-menu-prophecy" if prophecies == uses else "panel-menu-use-or-prophecy"
    return None


def _entrenched_ends(viewer: Viewer, *, sure: bool = False) -> list[Button]:
    style = ButtonStyle.secondary if loose_ends(viewer) else ButtonStyle.success
    return [
        routes.END_ENTRENCHED.button(
            *position(viewer),
            way.value,
            int(sure),
            label=say(viewer.lang, f"panel-end-{way}"),
            style=ButtonStyle.danger if sure else style,
        )
        for way in ways_to_end(viewer)
    ]


def _toolbar(viewer: Viewer, *, discarding: bool = False) -> list[Button]:
    lang, at = viewer.lang, position(viewer)
    bar = []
    if viewer.deciding and not viewer.view.prompt:
        # A manual card's text comes first, and its Fix button needs the room.
        if len(viewer.offered("reap")) > 1 and not viewer.manual:
            label = say(lang, "table-reap-rest")
            bar.append(routes.REAP_REST.button(*at, label=label, style=ButtonStyle.success))
        if discarding and viewer.offered("discard"):
            bar.append(routes.FOCUS.button(*at, "discard", label=say(lang, "table-discard-which")))
        if END_TURN in viewer.view.options and not entrenched(viewer):
            style = ButtonStyle.secondary if loose_ends(viewer) else ButtonStyle.success
            end = Choice(say(lang, "table-end-turn"), routes.move_code(END_TURN))
            bar.append(button(viewer, end, style))
    if viewer.deciding and viewer.record.request:
        bar.append(back(viewer, "table-refresh"))
    elif viewer.undo:
        bar.append(routes.UNDO.button(*at, label=say(lang, f"table-undo-{viewer.undo}")))
    if len(bar) < ROW_WIDTH - 1 and not viewer.view.prompt:
        if viewer.manual:
            label = say(lang, "table-fix")
            bar.append(routes.FIX.button(at[0], label=label, style=ButtonStyle.primary))
        elif viewer.can_reject:
            bar.append(routes.REJECT.button(at[0], label=say(lang, "table-reject")))
    practice = viewer.record.against_computer and not viewer.record.origin
    if len(bar) < ROW_WIDTH - 1 and (practice or viewer.record.private):
        bar += hint_button(viewer)
    return [*bar, routes.LOOK.button(at[0], routes.POSITION, 0, label=say(lang, "table-more"))]


def _waiting(viewer: Viewer) -> list[Row]:
    record, lang = viewer.record, viewer.lang
    rows: list[Row] = []
    if record.request and record.request.seat != viewer.view.seat:
        rows.append(answer_buttons(record.id, record.state, record.request, lang))
    if viewer.can_claim:
        rows.append(late_buttons(record, lang))
    if waiting := viewer.next_game:
        opponent = waiting.names[1 - (waiting.waiting or 0)]
        label = say(lang, "table-next-game", name=plain(opponent))
        url = link(waiting.guild_id, waiting.place_id, waiting.board_id)
        play = routes.OPEN.button(waiting.id, label=label, style=ButtonStyle.primary)
        rows.append([play, link_button(say(lang, "table-go-there"), url)])
    refresh = [] if record.over else [back(viewer, "table-refresh")]
    return [*rows, [*refresh, *_toolbar(viewer)]]
