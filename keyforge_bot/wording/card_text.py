"""Rules text, generated from the same tree of nodes that the engine runs."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import get_args

from keyforge_bot.cards.catalogue import text_boxes
from keyforge_bot.cards.facts import all_facts
from keyforge_bot.engine.ability import BLANK, Ability, Keyword, Modifier, Own, Watch
from keyforge_bot.engine.card import CardRef
from keyforge_bot.engine.node import Effect, Node
from keyforge_bot.engine.vocabulary.flow import Loop, May, OneOf
from keyforge_bot.engine.vocabulary.lasting import Lasting
from keyforge_bot.engine.vocabulary.selectors import Those, chosen
from keyforge_bot.engine.words import Opening
from keyforge_bot.wording.glossary import rule_text
from keyforge_bot.wording.messages import Language, has_message, say
from keyforge_bot.wording.names import card_name, icon_name
from keyforge_bot.wording.phrasing.abilities import lines
from keyforge_bot.wording.phrasing.flow import sentences, steps_of
from keyforge_bot.wording.phrasing.modifiers import card_predicates
from keyforge_bot.wording.phrasing.nouns import noun
from keyforge_bot.wording.phrasing.polish import polish
from keyforge_bot.wording.phrasing.voice import Voice, ability

logger = logging.getLogger(__name__)
_THIS = {"token creature": "creature"} | {
    each: each for each in ("creature", "artifact", "upgrade")
}


def card_text(card_id: str, lang: Language) -> str:
    """A card's abilities, one a line. Empty for a card with none, or one that is not automated."""
    try:
        return word_card(card_id, lang)
    except Exception:
        return _unworded(card_id, lang)


def node_text(node: Node, lang: Language, source: CardRef | None = None) -> str:
    """One ability, effect or modifier, as its card says it."""
    return _node_text(node, lang, source, onward=False)


def step_text(node: Node, lang: Language, source: CardRef | None = None) -> str:
    """An effect that asks something, and the steps of its ability that are still to come."""
    return _node_text(node, lang, source, onward=True)


def is_repeat(node: Node, source: CardRef) -> bool:
    """Whether it is what a card lets its player do over and over."""
    parts = text_boxes().get(source.id, BLANK).walk()
    return any(isinstance(part, Loop) and part.optional and part.effect is node for part in parts)


def _node_text(node: Node, lang: Language, source: CardRef | None, *, onward: bool) -> str:
    place = id(node) if id(node) in _cards_by_node() else None
    try:
        return _kept_text(node, place, lang, source.id if source else None, onward)
    except Exception:
        return _unworded(node, lang)


@lru_cache(maxsize=2048)
def _kept_text(
    node: Node, _place: int | None, lang: Language, source: str | None, onward: bool
) -> str:
    """Equal nodes at two places on a card may be worded differently."""
    try:
        return word_node(node, lang, source, onward=onward)
    except LookupError:
        # A card that copied another's effect has none of that card's own sentences.
        printed = (card_id for card_id, text in text_boxes().items() if node in text.walk())
        if (card_id := next(printed, source)) == source:
            raise
        return word_node(node, lang, card_id, onward=onward)


def _unworded(what: object, lang: Language) -> str:
    """A gap in the wording must not stop a game."""
    logger.exception("no wording for %s", what)
    return say(lang, "text-unworded")


@lru_cache(maxsize=4096)
def word_card(card_id: str, lang: Language) -> str:
    """Like `card_text`, but a node with no wording raises LookupError."""
    if card_id not in text_boxes():
        return ""
    facts = all_facts()[card_id]
    if facts.type == "the tide":
        return rule_text("tide", lang)
    abilities = text_boxes()[card_id].abilities
    if own := _own_words(card_id, lang):
        keywords = [each for each in abilities if isinstance(each, Keyword)]
        said = [*lines(keywords, _voice(card_id, lang)), *own.splitlines()]
    else:
        said = lines(abilities, _voice(card_id, lang))
    if facts.other_half:
        said.insert(0, say(lang, "text-gigantic"))
    if icons := [icon_name(icon, lang) for icon in facts.enhance]:
        counted = [f"{n} ×{icons.count(n)}".removesuffix(" ×1") for n in dict.fromkeys(icons)]
        said.insert(0, say(lang, "text-enhance", icons=", ".join(counted)))
    return "\n".join(polish(line, lang) for line in said)


def word_node(node: Node, lang: Language, source: str | None, *, onward: bool = False) -> str:
    """Like `node_text` and `step_text`, but a node with no wording raises LookupError."""
    node = _as_printed(node, source)
    card_id = _printed_on(node, source)
    own = _own_words(card_id or "", lang)
    if own and card_id and not isinstance(node, Keyword):
        return _said_alone(node, own, lang, card_id)
    voice = _voice(card_id or source, lang)
    if isinstance(node, Modifier):
        voice.aliases["this"] = "origin"  # it is shown on another card
        subject = voice.known["itself"] = noun("creature", voice)
        return polish(voice.sentence(card_predicates((node,), subject, voice)), lang)
    if card_id and not own:
        voice = _trail(card_id, lang).get(id(node), voice).branch()
    # A pronoun has nothing to point at here, but for cards being looked at: they are the answers.
    looked_at = voice.topic == "chosen" and any(
        isinstance(part, Those) and part.cards == chosen for part in node.walk()
    )
    topic = voice.topic if looked_at else None
    voice = replace(voice, trail=None, topic=topic, named=None, mood="imperative", quoting=False)
    voice.chooser = None  # whoever reads a prompt is the one who chooses
    if isinstance(node, Ability):
        return polish(ability(node, voice), lang)
    if not isinstance(node, Effect):
        raise LookupError(f"{node} is no sentence")
    later = list(_still_to_come(node, card_id)) if onward and card_id else []
    if later and card_id and May(node) in text_boxes()[card_id].walk():
        node = May(node)  # or nothing would tell which of the steps can be declined
    return polish(sentences([*steps_of(node), *later], voice), lang)


def has_own_words(card_id: str, lang: Language) -> bool:
    return bool(_own_words(card_id, lang))


def _own_words(card_id: str, lang: Language) -> str:
    """A card whose generated text would not read well has sentences of its own, `text-of-ID`."""
    key = f"text-of-{card_id}"
    return say(lang, key) if has_message(lang, key) else ""


def _said_alone(node: Node, own: str, lang: Language, card_id: str) -> str:
    """Of such a card, a step goes by its ability's lines. Only modes need words of their own."""
    modes = (m for n in text_boxes()[card_id].walk() if isinstance(n, OneOf) for m in n.modes)
    if isinstance(node, Effect) and any(node is mode for mode in modes):
        return polish(sentences(steps_of(node), _voice(card_id, lang)), lang)
    abilities = text_boxes()[card_id].abilities
    whole = next((each for each in abilities if any(p is node for p in each.walk())), None)
    lines_of_it = [line for line in own.splitlines() if _may_tell_of(whole, line, lang)]
    if isinstance(node, Lasting) and isinstance(whole, Own) and len(lines_of_it) == 1:
        return polish(lines_of_it[0].partition(":")[2].strip(), lang)  # "Play:" is past
    return polish(" ".join(lines_of_it or own.splitlines()), lang)


def _may_tell_of(whole: Ability | None, line: str, lang: Language) -> bool:
    """A line that opens with "Play/Reap:" tells of those abilities and no other."""
    keys = {on: f"text-own-{on.replace('_', '-')}" for on in get_args(Opening)}
    heads = line.partition(":")[0].strip().split("/")
    openings = {
        on for on, key in keys.items() if has_message(lang, key) and say(lang, key) in heads
    }
    if isinstance(whole, Own):
        return not openings.isdisjoint(whole.on)
    return whole is None or not openings


def _as_printed(node: Node, source: str | None) -> Node:
    """A lasting effect that was read from a log is an equal of its card's node, not the same."""
    if id(node) in _cards_by_node():
        return node
    return next(
        (part for part in text_boxes().get(source or "", BLANK).walk() if part == node), node
    )


def _voice(card_id: str | None, lang: Language) -> Voice:
    facts = all_facts().get(card_id or "")
    if facts is None:
        return Voice(lang)
    return Voice(lang, card_name(facts.id, lang), _THIS.get(facts.type, "card"))


@lru_cache(maxsize=256)
def _trail(card_id: str, lang: Language) -> Mapping[int, Voice]:
    """What the words of a card refer to, at each of its effects and granted abilities."""
    voice = _voice(card_id, lang)
    voice.trail = {}
    lines(text_boxes()[card_id].abilities, voice)
    return voice.trail


def _printed_on(node: Node, source: str | None) -> str | None:
    """The card whose text holds the node. An ability may be granted or copied to another."""
    cards = _cards_by_node().get(id(node), [])
    # Cards that share a whole text, such as two halves, read alike.
    alike = len({id(text_boxes()[card_id]) for card_id in cards}) == 1
    return source if source in cards else cards[0] if alike else None


@cache
def _cards_by_node() -> Mapping[int, list[str]]:
    index: dict[int, list[str]] = {}
    for card_id, text in text_boxes().items():
        for node in text.walk():
            if isinstance(node, Effect | Ability | Modifier):
                index.setdefault(id(node), []).append(card_id)
    return index


def _still_to_come(node: Effect, card_id: str) -> Iterator[Effect]:
    """The later steps of the innermost sequence that holds the node, or the "may" around it."""
    for holder in reversed(list(text_boxes()[card_id].walk())):
        if not isinstance(holder, Effect | Own | Watch):
            continue
        steps = steps_of(holder if isinstance(holder, Effect) else holder.effect)
        for place, each in enumerate(steps[:-1]):
            if each is node or (isinstance(each, May) and each.effect is node):
                yield from steps[place + 1 :]
                return
