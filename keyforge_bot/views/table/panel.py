"""A player's private panel, made to fit one phone screen.

From the top: what just happened, the board as a picture, what binds them, their hand, the
question, and the controls. A chat grows upwards, so the news is what scrolls away first.
"""

from __future__ import annotations

import math

import discord

from keyforge_bot.engine import CardView
from keyforge_bot.host.coach.puzzles import puzzle_of
from keyforge_bot.host.tutorial import ORIGIN as TUTORIAL
from keyforge_bot.views.coach.goal import puzzle_title
from keyforge_bot.views.learn.coach import coach_embed
from keyforge_bot.views.message import MAX_DESCRIPTION, MAX_EMBED_TEXT, Message
from keyforge_bot.views.table import cards, height, sides
from keyforge_bot.views.table.binding import bindings, only_binds
from keyforge_bot.views.table.board import PICTURE
from keyforge_bot.views.table.choices import IN_PLAY
from keyforge_bot.views.table.controls import attacker_in, controls, loose_ends
from keyforge_bot.views.table.layout import Section, fit
from keyforge_bot.views.table.reading import STORY, card_lines, story_lines
from keyforge_bot.views.table.standing import standing
from keyforge_bot.views.table.threat import threat
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.views.table.widgets import Controls
from keyforge_bot.views.text import escape, shorten
from keyforge_bot.wording import say
from keyforge_bot.wording.prompts import prompt_text

_GUIDED_TURNS = 4  # after which the main step needs no explaining


def panel(
    viewer: Viewer, notice: str = "", focus: str = "", page: int = 0, reading: int | None = None
) -> Message:
    """`reading` is a card to show in place of the news, or `STORY` for all of the news."""
    view, lang, picture = viewer.view, viewer.lang, viewer.picture
    board = [] if picture else _board_in_words(viewer)
    rules = bindings(viewer)
    bound = [*([f"📝 {escape(viewer.note)}"] if viewer.note else []), *rules.lines]
    bound += _own_token(viewer)
    question = [*([f"⚠️ {notice}"] if notice else []), *_question(viewer, focus)]
    taken = height.FRAME + height.of_text([*bound, *_hands(viewer, Controls()), *question])
    # A board in words is long anyway, and may scroll away with the news.
    taken += height.of_picture(picture) if picture else 0
    arrivals = _arrivals(viewer, rules.told)
    wanted = min(height.of_text([*arrivals, *viewer.news]), height.KEPT_FOR_NEWS)
    lesson = viewer.record.origin == TUTORIAL  # whose coach points at buttons
    moves = controls(viewer, focus, page, math.inf if lesson else height.SCREEN - taken - wanted)
    room = height.LONG_SCREEN - taken - moves.height
    if card := viewer.cards.get(reading or 0):
        told = card_lines(viewer, card)
    else:
        told = story_lines(viewer) if reading == STORY else _news(viewer, arrivals, room)

    above = [Section("", told, latest=card is None), Section("", board)]
    below = [
        Section("", bound),
        Section("", [*_hands(viewer, moves), *moves.captions]),
        Section("", question, essential=True),
    ]
    fit([*above, *below], lang, besides=MAX_EMBED_TEXT - MAX_DESCRIPTION)
    colour = cards.colour(view.house) if viewer.deciding else discord.Colour.dark_grey()
    table, choice = (_embed(sections, colour) for sections in (above, below))
    name = escape(viewer.record.names[viewer.opponent.seat])
    table.title = say(lang, "panel-against", name=name, id=str(viewer.record.id))
    if viewer.record.is_puzzle:
        table.title = puzzle_title(puzzle_of(viewer.record), lang)
    coach = [coach_embed(view, lang)] if lesson else []
    embeds = [table, *([choice] if choice.description else []), *coach]
    if not picture:
        return Message(embeds=embeds, rows=moves.rows)
    table.set_image(url=f"attachment://{PICTURE}")
    described = {PICTURE: sides.description(view, viewer.record.names, lang)}
    return Message(embeds=embeds, rows=moves.rows, files={PICTURE: picture}, descriptions=described)


def _embed(sections: list[Section], colour: discord.Colour) -> discord.Embed:
    text = "\n".join(line for section in sections for line in section.lines)
    return discord.Embed(description=shorten(text, MAX_DESCRIPTION) or None, colour=colour)


def _news(viewer: Viewer, arrivals: list[str], room: float) -> list[str]:
    """The public message above tells the turn too, so the new cards' text has first call."""
    if height.of_text(whole := [*viewer.news, *arrivals]) <= room or len(whole) < 2:
        return whole
    note = say(viewer.lang, "panel-more-news")
    room -= height.of_text([note])
    arrivals = height.first_that_fit(arrivals, room)
    latest = height.first_that_fit(viewer.news[::-1], room - height.of_text(arrivals))
    if not latest and viewer.view.step != "house":
        latest = list(viewer.news[-1:])  # what their own move did
    return [note, *latest[::-1], *arrivals]


def _own_token(viewer: Viewer) -> list[str]:
    """What "a token creature" is, while a card on offer makes one and none is on the board."""
    token, lang = viewer.own.token, viewer.lang
    if token is None or any(card.token for card in viewer.own.battleline):
        return []
    usable = (viewer.cards[move.card or 0] for move in viewer.offered("play", "reap", "action"))
    if not any(cards.makes_tokens(card.id) for card in usable):
        return []
    name = say(lang, "panel-token", card=cards.named(token.ref, lang))
    heading = " · ".join([name, *cards.strength(token, lang)])
    return [cards.caption(heading, cards.rules_text(token, lang, viewer.printed))]


def _board_in_words(viewer: Viewer) -> list[str]:
    view, lang, names = viewer.view, viewer.lang, viewer.record.names
    title = f"**{sides.title(view, names, lang)}**"
    if view.turn == 0:
        houses = " · ".join(cards.house_title(house, lang) for house in viewer.opponent.houses)
        theirs = say(lang, "panel-their-houses", houses=houses)
        return [title, theirs, *sides.brought(viewer.opponent, lang)]
    both = sides.both(view, names, lang, brief=True)
    return [title, *(line for side in both for line in (f"**{side.heading}**", *side.lines))]


def _arrivals(viewer: Viewer, told: set[str]) -> list[str]:
    """What the opponent's new cards can do from now on. The news says what they have done."""
    lang = viewer.lang
    new = (viewer.cards.get(card.number) for card in viewer.arrivals)
    lines = [
        cards.caption(f"🆕 {cards.named(card.ref, lang)}", text)
        for card in new
        if card
        and card.zone in IN_PLAY
        and (text := cards.text_in_play(card, lang, viewer.printed))
        and not (card.id in told and only_binds(viewer, card))
    ]
    return list(dict.fromkeys(lines))


def _hands(viewer: Viewer, moves: Controls) -> list[str]:
    """By name, but for the cards whose text stands beside the controls."""
    lang, own = viewer.lang, viewer.own
    told = {
        cards.likeness(card)
        for choice in moves.captioned
        if choice.caption and (card := viewer.cards.get(choice.card or 0)) and card.zone == "hand"
    }
    hand = [card for card in own.hand or () if cards.likeness(card) not in told]
    archives = own.archives if viewer.view.step == "house" else ()
    if viewer.record.over:
        return []
    piles = {
        "their-hand": viewer.opponent.hand,
        "archives": archives,
        "rest-of-hand" if told else "hand": hand,
    }
    return [
        say(lang, f"panel-{name}", cards=_by_house(viewer, list(pile)))
        for name, pile in piles.items()
        if pile
    ]


def _by_house(viewer: Viewer, pile: list[CardView]) -> str:
    houses = sorted({card.ref.house for card in pile}, key=lambda h: (h != viewer.view.house, h))
    return " ".join(
        f"{cards.house_emoji(house)}\u00a0"
        + cards.names_only((card for card in pile if card.ref.house == house), viewer.lang)
        for house in houses
    )


def _question(viewer: Viewer, focus: str) -> list[str]:
    view, lang = viewer.view, viewer.lang
    lines = standing(viewer.record, lang, view.seat)
    if not viewer.deciding:
        return lines
    for card in viewer.manual:
        heading = say(lang, "table-manual-resolve", card=cards.named(card.ref, lang))
        lines.append(cards.with_text(heading, cards.rules_text(card, lang, viewer.printed)))
    if viewer.after_yes:
        asked = prompt_text(view, lang, cards.bold)
        return [*lines, f"❓ {asked} {say(lang, 'panel-pick-or-no')}"]
    if view.prompt:
        return [*lines, f"❓ {prompt_text(view, lang, cards.bold)}"]
    if focus == "end":
        return [*lines, *(f"⚠️ {end}" for end in loose_ends(viewer)), say(lang, "table-end-ask")]
    if focus == "discard":
        return [*lines, say(lang, "table-discard-ask")]
    if attacker := viewer.cards.get(attacker_in(focus) or 0):
        return [*lines, say(lang, "table-fight-ask", card=cards.named(attacker.ref, lang))]
    lines += threat(viewer)
    if view.step == "house":
        if set(viewer.own.houses) - {option.value for option in view.options}:
            lines.append(say(lang, "table-houses-limited"))
        return [*lines, prompt_text(view, lang)]
    if len(view.options) == len(viewer.offered("end_turn", "raise_tide")):
        return [*lines, say(lang, "table-nothing-left")]
    if len(view.options) == len(viewer.offered("end_turn", "raise_tide", "prophecy")):
        return [*lines, say(lang, "panel-only-prophecies")]
    if view.turn == 1:
        return [*lines, say(lang, "table-first-turn")]
    return [*lines, prompt_text(view, lang)] if view.turn <= _GUIDED_TURNS else lines
