"""An opponent's rule in the reader's own terms: "you cannot play actions"."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from keyforge_bot.engine.ability import Modifier
from keyforge_bot.engine.node import Bespoke, Effect, Node
from keyforge_bot.engine.vocabulary import changes, combat, economy, flow, piles, tokens
from keyforge_bot.engine.vocabulary.lasting import Lasting
from keyforge_bot.engine.vocabulary.players import opponent, you
from keyforge_bot.engine.vocabulary.selectors import Between, Ref
from keyforge_bot.engine.words import HOUSES
from keyforge_bot.wording.card_text import has_own_words, word_node
from keyforge_bot.wording.messages import Language, has_message, say
from keyforge_bot.wording.phrasing.polish import polish

N = TypeVar("N", bound=Node)

# Effects that name every player they concern. Others mean "you" without saying so.
_TURNABLE = (
    *(flow.Then, flow.If, flow.May, flow.EachPlayer, flow.Repeat),
    *(economy.Gain, economy.Lose, economy.Steal, economy.Pay, economy.GainChains, economy.Unforge),
    *(economy.Capture, economy.Exalt, economy.MoveAember, economy.Store, economy.RaiseTide),
    *(combat.Deal, combat.Heal, combat.Destroy, combat.Status, combat.AddCounters),
    *(piles.Draw, piles.Discard, tokens.MakeTokens, tokens.Fulfil),
    *(changes.Cancel, changes.Increase, changes.Redirect, changes.CaptureIt),
)


@lru_cache(maxsize=2048)
def turned_text(rule: Node, source: str, lang: Language) -> str | None:
    """None for a rule that can only be read as its card says it."""
    held = rule.ability if isinstance(rule, Lasting) else rule
    if not has_own_words(source, lang) and all(map(_can_turn, _parts(held))):
        with suppress(LookupError):
            return word_node(_rebuilt(rule, _other_player), lang, source)
    return written_against(source, lang)


def written_against(source: str, lang: Language) -> str | None:
    key = f"text-against-{source}"
    return polish(say(lang, key), lang) if has_message(lang, key) else None


def with_house(rule: N, house: object) -> N:
    """The rule with "the chosen house" named, if a house is what was chosen."""
    if house not in HOUSES:
        return rule
    return _rebuilt(rule, lambda held: house if held == "chosen" else held)


def _can_turn(node: Node) -> bool:
    if isinstance(node, Bespoke | Between):
        return False
    return not isinstance(node, Effect) or type(node) in _TURNABLE


def _parts(node: Node) -> Iterator[Node]:
    """In an ability that a card gains, "you" is that card's controller, whoever reads it."""
    granted = [part.ability for part in node.walk() if isinstance(part, Modifier) and part.ability]
    within = {id(part) for ability in granted for part in ability.walk()}
    return (part for part in node.walk() if id(part) not in within)


def _other_player(held: object) -> object:
    return opponent if held == you else you if held == opponent else held


def _rebuilt(node: N, change: Callable[[object], object]) -> N:
    def changed(held: object) -> object:
        if isinstance(held, tuple):
            return tuple(map(changed, held))
        if (other := change(held)) is not held:
            return other
        return _rebuilt(held, change) if isinstance(held, Node) else held

    if isinstance(node, Ref):
        return node
    kept = {"ability"} if isinstance(node, Modifier) else set()
    fields = {name: changed(held) for name, held in vars(node).items() if name not in kept}
    old: Any = node
    return node if replace(old, **fields) == node else replace(old, **fields)
