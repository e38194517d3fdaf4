"""Reading a card on the panel itself, which keeps its moves."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import discord

from keyforge_bot.engine import CardView, PlayerView
from keyforge_bot.views.routes import option
from keyforge_bot.views.table import cards, routes
from keyforge_bot.views.table.choices import IN_PLAY
from keyforge_bot.views.table.layout import menu_page
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.views.table.widgets import Controls
from keyforge_bot.views.text import plain, unmarked
from keyforge_bot.wording import Language, say
from keyforge_bot.wording.card_text import card_text
from keyforge_bot.wording.names import card_name, zone_name

MENU = "read"
STORY = 0  # in place of a card's number: the last turn and this one, uncut


def read_menu(viewer: Viewer, focus: str, page: int, *, hand: bool = True) -> Controls:
    """What the opponent just played, the cards in play, theirs first, and those to hand."""
    arrived = {card.number for card in viewer.arrivals}
    among = [card for number in sorted(arrived) if (card := viewer.cards.get(number))]
    for player in (viewer.opponent, viewer.own):
        among += [c for card in (*player.battleline, *player.artifacts) for c in _stack(card)]
        among += [card for card in player.prophecies if card.zone == "prophecy"]
    among += viewer.view.prompt.cards if viewer.view.prompt else ()
    among += _held(viewer) if hand else ()
    among += [card for player in (viewer.opponent, viewer.own) for card in outside_cards(player)]
    story = option(say(viewer.lang, "panel-story"), STORY, emoji="📜")
    return _menu(viewer, among, MENU, focus, page, [story] if viewer.view.turn > 1 else [])


def hand_menu(viewer: Viewer, focus: str, page: int) -> Controls:
    return _menu(viewer, _held(viewer), "hand", focus, page)


def outside_cards(player: PlayerView) -> list[CardView]:
    """What a deck brings besides its 36 cards, and what lies faceup in a hidden pile."""
    return [*filter(None, [player.power, player.token]), *player.prophecies, *player.faceup]


def card_lines(viewer: Viewer, card: CardView) -> list[str]:
    """All there is to know about a card, in few lines."""
    about, *rest = cards.sheet(card, viewer.lang, viewer.printed)
    kind, face, *text = about.lines
    lines = [f"🔍 **{about.heading}** · {kind} · {face}", *text]
    for section in rest:
        if section.lines:
            lines += [f"__{section.heading}__", *section.lines]
    return lines


def story_lines(viewer: Viewer) -> list[str]:
    """The news, uncut, then the whole text of each card that the opponent played in it."""
    lang, texts = viewer.lang, {}
    for ref in viewer.arrivals:
        card = viewer.cards.get(ref.number)
        text = cards.rules_text(card, lang, viewer.printed) if card else card_text(ref.id, lang)
        texts[ref.id] = text and cards.caption(f"🆕 {cards.named(ref, lang)}", text)
    return [*viewer.news, *filter(None, texts.values())]


def _stack(card: CardView) -> list[CardView]:
    return [card, *card.upgrades, *filter(None, card.under)]


def _held(viewer: Viewer) -> list[CardView]:
    piles = (viewer.own.hand, viewer.own.archives)
    return [card for pile in piles for card, _ in cards.stacks(pile or ())]


def _menu(
    viewer: Viewer,
    among: Sequence[CardView],
    name: str,
    focus: str,
    page: int,
    first: Sequence[discord.SelectOption] = (),
) -> Controls:
    once_each = {card.number: card for card in among}.values()
    entries = [*first, *(_entry(viewer, card) for card in once_each)]
    if not entries:
        return Controls()
    shown = menu_page(entries, page if focus == name else 0, name, viewer.lang)
    prompt = say(viewer.lang, f"panel-menu-{name}")
    select = routes.READ.select(viewer.record.id, name, focus, options=shown, placeholder=prompt)
    return Controls.of([select])


def _entry(viewer: Viewer, card: CardView) -> discord.SelectOption:
    holder = card.ref.owner if card.controller is None else card.controller
    side = "own" if holder == viewer.view.seat else "enemy"
    new = card.ref in viewer.arrivals
    return _kept_entry(card, side, new, viewer.printed.get(card.id, ""), viewer.lang)


@lru_cache(maxsize=2048)  # a move changes few of the menu's cards
def _kept_entry(
    card: CardView, side: str, new: bool, manual_text: str, lang: Language
) -> discord.SelectOption:
    printed = {card.id: manual_text}
    if card.zone in ("outside", "prophecy"):
        kind = zone_name(card.zone, lang) if card.under else cards.face(card, lang)
        where, text = [say(lang, f"panel-side-{side}"), kind], ""
    elif card.zone in IN_PLAY:
        where = [say(lang, f"panel-side-{side}"), *cards.strength(card, lang)]
        text = cards.text_in_play(card, lang, printed)
    else:
        where = [zone_name(card.zone, lang), cards.face(card, lang)]
        text = ""
    text = text or cards.rules_text(card, lang, printed)
    return option(
        plain(f"{card_name(card.ref, lang)} · {', '.join(where)}"),
        card.number,
        " ".join(unmarked(text).splitlines()),
        emoji="🆕" if new else cards.house_emoji(card.ref.house),
    )
