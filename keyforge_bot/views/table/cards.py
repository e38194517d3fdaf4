"""One card in words: its line on the board, its entry in a hand, and all there is to know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby

import discord

from keyforge_bot.cards import library
from keyforge_bot.engine import CardRef, CardView
from keyforge_bot.engine.ability import Ability, Keyword, Own
from keyforge_bot.engine.vocabulary.tokens import MakeTokens, PutAsTokens
from keyforge_bot.engine.words import NUMBERED
from keyforge_bot.views.pictures.palette import house_colour
from keyforge_bot.views.table.layout import Section
from keyforge_bot.views.text import escape
from keyforge_bot.wording import Language, say
from keyforge_bot.wording.card_text import card_text, node_text
from keyforge_bot.wording.names import (
    card_name,
    counter_name,
    house_name,
    icon_name,
    keyword_name,
    trait_name,
    type_name,
)
from keyforge_bot.wording.prompts import influence_text

# The printed text of cards that are not automated, by card id.
PrintedTexts = Mapping[str, str]

_EMOJI = {
    "brobnar": "🔥",
    "dis": "😈",
    "logos": "🔬",
    "mars": "👽",
    "sanctum": "⚜️",
    "shadows": "🌙",
    "untamed": "🌿",
    "saurian": "🦖",
    "staralliance": "🚀",
    "unfathomable": "🐙",
    "ekwidon": "⚖️",
    "geistoid": "👻",
    "skyborn": "🦅",
    "redemption": "🕯️",
    "ouboros": "🐉",
    "keyraken": "🦑",
    "prophecy": "🔮",
    "archonpower": "✨",
}
# The abilities that each way of using a card sets off.
_USES = {
    "reap": frozenset(("reap",)),
    "fight": frozenset(("fight", "before_fight")),
    "action": frozenset(("action", "omni")),
    "fate": frozenset(("fate",)),
}
_STATUSES = ("stunned", "warded", "enraged", "exhausted")
# These say how a card is played, and mean nothing once it is in play.
_SPENT_KEYWORDS = ("alpha", "omega", "deploy", "treachery")
_SPENT_OPENINGS = frozenset(("play", "scrap", "fate"))


def house_emoji(house: str) -> str:
    return _EMOJI.get(house, "🔹")


def house_title(house: str, lang: Language) -> str:
    return f"{house_emoji(house)} {escape(house_name(house, lang))}"


def colour(house: str | None) -> discord.Colour:
    return discord.Colour.from_rgb(*house_colour(house)) if house else discord.Colour.gold()


def bold(name: str) -> str:
    """A name in bold. Those of unknown cards come from players' files, so all are escaped."""
    return f"**{escape(name)}**"


def named(card: CardRef, lang: Language) -> str:
    return bold(card_name(card, lang))


def has_keyword(card: CardView, keyword: str) -> bool:
    return any(name == keyword for name, _ in card.keywords)


def rules_text(card: CardView, lang: Language, printed: PrintedTexts) -> str:
    if card.automated:
        return card_text((card.copy_of or card.ref).id, lang)
    if text := printed.get(card.id):
        return say(lang, "table-manual-text", text=escape(text))
    return say(lang, "table-manual-no-text")


def use_text(card: CardView, use: str, lang: Language, printed: PrintedTexts) -> str:
    """The part of a card's text, and of its upgrades', that matters when it is used this way."""
    if use not in _USES:
        return ""
    if not card.automated:
        return rules_text(card, lang, printed)
    own = _use_text(card.copy_of or card.ref, use, lang)
    gained = [
        node_text(ability, lang, influence.source)
        for influence in card.influences
        if isinstance(ability := getattr(influence.modifier, "ability", None), Own)
        if not _USES[use].isdisjoint(ability.on)
    ]
    return " ".join(filter(None, [own, *gained]))


@lru_cache(maxsize=2048)
def _use_text(card: CardRef, use: str, lang: Language) -> str:
    used = (a for a in _abilities(card) if isinstance(a, Own) and not _USES[use].isdisjoint(a.on))
    return _once_each(node_text(ability, lang, card) for ability in used)


def text_in_play(card: CardView, lang: Language, printed: PrintedTexts) -> str:
    """What a card can still do once it is in play, but for the keywords that its marks give."""
    if not card.automated:
        return rules_text(card, lang, printed)
    return _text_in_play(card.copy_of or card.ref, lang)


@lru_cache(maxsize=2048)
def _text_in_play(card: CardRef, lang: Language) -> str:
    return _once_each(node_text(ability, lang, card) for ability in abilities_in_play(card))


def abilities_in_play(card: CardRef) -> list[Ability]:
    return [
        ability
        for ability in _abilities(card)
        if not isinstance(ability, Keyword)
        and not (isinstance(ability, Own) and _SPENT_OPENINGS.issuperset(ability.on))
    ]


@cache
def makes_tokens(card_id: str) -> bool:
    definition = library(card_id)
    nodes = definition.text.walk() if definition else ()
    return any(isinstance(node, MakeTokens | PutAsTokens) for node in nodes)


def _once_each(texts: Iterable[str]) -> str:
    """A card with sentences of its own gives them all for any of its abilities."""
    return " ".join(dict.fromkeys(texts))


def _abilities(card: CardRef) -> Sequence[Ability]:
    definition = library(card.id)
    return definition.text.abilities if definition else ()


def strength(card: CardView, lang: Language) -> list[str]:
    if card.type != "creature":
        return []
    armor = [say(lang, "table-armor", amount=card.armor)] if card.armor else []
    return [say(lang, "table-power", amount=card.power), *armor]


def marks(card: CardView, lang: Language) -> list[str]:
    """Every token, keyword and status of a card in play."""
    amounts = {
        "damage": card.damage,
        "armor-spent": card.armor - card.armor_left if card.type == "creature" else 0,
        "aember": card.aember,
        "power-counters": card.power_counters,
    }
    found = [say(lang, f"table-{key}", amount=n) for key, n in amounts.items() if n > 0]
    found += [
        say(lang, "table-counters", amount=count, name=counter_name(counter, lang))
        for counter, count in card.counters
    ]
    found += [
        keyword_name(keyword, lang).lower() + (f" {n}" if keyword in NUMBERED else "")
        for keyword, n in card.keywords
        if keyword not in _SPENT_KEYWORDS
    ]
    if card.token:
        found.append(say(lang, "table-token"))
    if card.gigantic:
        found.append(say(lang, "table-gigantic"))
    if card.copy_of:
        found.append(say(lang, "table-copy-of", card=escape(card_name(card.copy_of, lang))))
    if not card.automated:
        found.append(say(lang, "table-manual"))
    found += [say(lang, f"table-{s}", type=card.type) for s in _STATUSES if getattr(card, s)]
    return found


def attachments(card: CardView, lang: Language) -> list[str]:
    """The upgrades on a card and the cards under it."""
    found = [f"+ {escape(card_name(upgrade.ref, lang))}" for upgrade in card.upgrades]
    if card.back:
        found.append(say(lang, "table-back-is", card=escape(card_name(card.back.ref, lang))))
    under = [escape(card_name(below.ref, lang)) for below in card.under if below]
    if facedown := card.under.count(None):
        under.append(say(lang, "table-facedown", amount=facedown))
    return [*found, say(lang, "table-under", cards=", ".join(under))] if under else found


def board_line(card: CardView, lang: Language, *, brief: bool = False) -> str:
    """A card in play. In brief, its house is an emoji and its strength a pair of symbols."""
    houses = card.houses or (card.ref.house,)
    details = [*marks(card, lang), *attachments(card, lang)]
    if not brief:
        house = "/".join(escape(house_name(house, lang)) for house in houses)
        return f"{named(card.ref, lang)} · " + ", ".join([house, *strength(card, lang), *details])
    name = escape(card_name(card.ref, lang)) if card.exhausted else named(card.ref, lang)
    line = f"{''.join(map(house_emoji, houses))} {name}"
    if card.type == "creature":
        line += f" ⚔️{card.power}" + (f" 🛡️{card.armor}" if card.armor else "")
    return f"{line} · {', '.join(details)}" if details else line


def face(card: CardView, lang: Language) -> str:
    """What a card out of play offers besides its text: type, strength and bonus icons."""
    parts = strength(card, lang) or [type_name(card.type, lang).lower()]
    if aember := card.icons.count("aember") - card.enhancements.count("aember"):
        parts.append(say(lang, "table-bonus-aember", amount=aember))
    return ", ".join([*parts, *enhancements(card.enhancements, lang)])


def enhancements(icons: Iterable[str], lang: Language) -> list[str]:
    names = " + ".join(icon_name(icon, lang) for icon in icons)
    return [say(lang, "table-enhanced", icons=names)] if names else []


def entry(card: CardView, lang: Language, printed: PrintedTexts, copies: int = 1) -> str:
    """A card out of play, with its text."""
    heading = f"{named(card.ref, lang)}{times(copies)} · {face(card, lang)}"
    return with_text(heading, rules_text(card, lang, printed))


def with_text(heading: str, text: str) -> str:
    return f"{heading}\n{' '.join(text.splitlines())}" if text else heading


def caption(heading: str, text: str) -> str:
    """Like `with_text`, run together: on a phone, a line break costs half a line."""
    return " · ".join(filter(None, [heading, " ".join(text.splitlines())]))


def likeness(card: CardView) -> tuple[str, str, tuple[str, ...]]:
    """Equal for cards out of play that nothing tells apart."""
    return card.ref.house, card.id, card.enhancements


def stacks(cards: Iterable[CardView]) -> list[tuple[CardView, int]]:
    """One of each kind of card, sorted by house and name, with how many there are."""
    groups = (list(alike) for _, alike in groupby(sorted(cards, key=likeness), key=likeness))
    return [(alike[0], len(alike)) for alike in groups]


def names_only(cards: Iterable[CardView], lang: Language) -> str:
    return ", ".join(
        escape(card_name(card.ref, lang)) + _added_houses(card) + times(count)
        for card, count in stacks(cards)
    )


def _added_houses(card: CardView) -> str:
    return "".join(f"\u00a0+{house_emoji(i)}" for i in card.enhancements if i in card.houses)


def times(copies: int) -> str:
    return f" ×{copies}" if copies > 1 else ""


def sheet(card: CardView, lang: Language, printed: PrintedTexts) -> list[Section]:
    """A card's text, its state, and why it differs from print."""
    houses = " / ".join(house_title(house, lang) for house in card.houses)
    traits = ", ".join(escape(trait_name(trait, lang)) for trait in card.traits)
    kind = " · ".join(filter(None, [houses, type_name(card.type, lang), traits]))
    about = [kind, face(card, lang), *rules_text(card, lang, printed).splitlines()]
    state = marks(card, lang) if card.zone in ("battleline", "artifacts") else []
    reasons = [
        say(lang, f"table-printed-{stat}", now=now, printed=before)
        for stat, now, before in (
            ("power", card.power, card.printed_power),
            ("armor", card.armor, card.printed_armor),
        )
        if now != before and card.type == "creature"
    ]
    if card.power_counters:
        reasons.append(say(lang, "table-power-counters", amount=card.power_counters))
    reasons += [influence_text(influence, lang, bold) for influence in card.influences]
    upgrades = [entry(upgrade, lang, printed) for upgrade in card.upgrades]
    under = [entry(below, lang, printed) for below in card.under if below]
    if facedown := card.under.count(None):
        under.append(say(lang, "table-facedown", amount=facedown))
    return [
        Section(escape(card_name(card.ref, lang)), about),
        Section(say(lang, "table-sheet-state"), [", ".join(state)] if state else []),
        Section(say(lang, "table-sheet-reasons"), reasons),
        Section(say(lang, "table-sheet-upgrades"), upgrades),
        Section(say(lang, "table-sheet-under"), under),
        Section(
            say(lang, "table-sheet-back"), [entry(card.back, lang, printed)] if card.back else []
        ),
    ]
