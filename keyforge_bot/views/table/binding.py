"""What binds a player now: lasting effects, and the enemy's abilities that touch their turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from keyforge_bot.cards import library
from keyforge_bot.engine import CardRef, CardView, LastingView
from keyforge_bot.engine.ability import Ability, Constant, Pattern, Watch
from keyforge_bot.engine.node import Node, Players
from keyforge_bot.engine.vocabulary.conditions import ActiveHouse, TurnOf
from keyforge_bot.engine.vocabulary.lasting import Lasting
from keyforge_bot.engine.vocabulary.picks import Pick
from keyforge_bot.engine.vocabulary.players import opponent, you
from keyforge_bot.engine.vocabulary.selectors import Group, Ref, it, this
from keyforge_bot.engine.words import HOUSES, CardChange, Kind
from keyforge_bot.views.table import cards, height
from keyforge_bot.views.table.viewer import Viewer
from keyforge_bot.views.text import escape
from keyforge_bot.wording import say
from keyforge_bot.wording.card_text import has_own_words, node_text
from keyforge_bot.wording.names import choice_name, listing
from keyforge_bot.wording.turned import turned_text, with_house, written_against

_ROOM = 200  # pixels; the cards of the rules that do not fit are only named
# What can befall a player or their cards during the other's turn.
_SUFFERED: frozenset[Kind] = frozenset(
    ("stolen", "taken", "captured", "hit", "armored", "damaged", "died", "left", "moved")
)
# The picture shows what these come to.
_DRAWN: frozenset[CardChange] = frozenset(
    ("power", "armor", "base_power", "base_armor", "set_power", "set_armor", "keyword", "trait")
)


class Rule(NamedTuple):
    mark: str
    source: CardRef
    text: str
    as_printed: bool = False  # on an enemy card, so that its "you" is the opponent


class Bindings(NamedTuple):
    lines: list[str]
    told: set[str]  # the ids of the cards whose rules all had room


def bindings(viewer: Viewer) -> Bindings:
    view, lang = viewer.view, viewer.lang
    if viewer.record.over:
        return Bindings([], set())
    rules = [lasting_rule(viewer, effect) for effect in view.lasting if _concerns(viewer, effect)]
    rules += _standing(viewer) if _mine(viewer) else ()
    rules = [rule for rule in rules if not any(_says_more(other, rule) for other in rules)]
    copies = Counter((rule.source.id, rule.text) for rule in dict.fromkeys(rules))
    rules = list({(rule.source.id, rule.text): rule for rule in rules}.values())
    lines = [rule_line(viewer, rule, copies[rule.source.id, rule.text]) for rule in rules]
    shown = height.first_that_fit(lines, _ROOM)
    rest = {rule.source.id: cards.named(rule.source, lang) for rule in rules[len(shown) :]}
    if rest:
        shown.append(say(lang, "panel-more-rules", cards=", ".join(rest.values())))
    return Bindings(shown, {rule.source.id for rule in rules} - rest.keys())


def _says_more(one: Rule, other: Rule) -> bool:
    """A card with sentences of its own gives the same for each effect, but for what was chosen."""
    return one.source == other.source and one.text.startswith(f"{other.text} (")


def only_binds(viewer: Viewer, card: CardView) -> bool:
    """Whether all that an enemy card can still do is among the rules that bind them."""
    abilities = cards.abilities_in_play(card.copy_of or card.ref)
    binding = all(_touches_my_turn(viewer, card, ability) for ability in abilities)
    return binding and card.automated and _mine(viewer)


def rule_line(viewer: Viewer, rule: Rule, copies: int = 1) -> str:
    card = cards.named(rule.source, viewer.lang) + cards.times(copies)
    if rule.as_printed:
        owner = escape(viewer.record.names[viewer.opponent.seat])
        card = say(viewer.lang, "panel-their-card", card=card, name=owner)
    return f"{rule.mark} {say(viewer.lang, 'prompt-asker', source=card, text=rule.text)}"


def lasting_rule(viewer: Viewer, effect: LastingView) -> Rule:
    effect = _aimed(effect, viewer.view.active)
    view, lang, node = viewer.view, viewer.lang, effect.effect
    theirs = effect.seat != (view.seat or 0)
    about = [cards.named(card, lang) for card in effect.cards]
    text = None
    if isinstance(node, Lasting) and theirs:
        text = _turned_lasting(viewer, node, effect)
    elif isinstance(node, Lasting) and _stands_alone(node, effect):
        text = node_text(_as_it_stands(node, effect), lang, effect.source)
    # Sentences of a card's own say nothing of a number that the card merely keeps count with.
    unsaid = isinstance(effect.choice, int) and has_own_words(effect.source.id, lang)
    if effect.choice is not None and not unsaid:
        choice = choice_name(effect.choice, lang)
        if effect.choice not in HOUSES or choice not in (text or ""):
            about.append(escape(choice))
    whole = text or node_text(node, lang, effect.source)
    whole += f" ({listing(about, lang)})" if about else ""
    mark = "🔮" if effect.source.house == "prophecy" else "⛓️" if theirs else "⏳"
    return Rule(mark, effect.source, whole, theirs and not text)


def _aimed(effect: LastingView, active: int) -> LastingView:
    """An effect on "that player" or "their opponent", as if it came from the other seat."""
    node = effect.effect
    if not (isinstance(node, Lasting) and isinstance(node.ability, Constant)):
        return effect
    if node.duration not in ("next_turn_of_that_player", "next_turn_of_their_opponent"):
        return effect
    bound = active if effect.waits_for is None else effect.waits_for
    rule = Lasting("their_next_turn", replace(node.ability, target=opponent))
    return replace(effect, seat=1 - bound, effect=rule)


def _turned_lasting(viewer: Viewer, node: Lasting, effect: LastingView) -> str | None:
    rule, source, lang = _as_it_stands(node, effect), effect.source.id, viewer.lang
    held = rule.ability
    if isinstance(held, Constant) and isinstance(held.target, Pick) and len(effect.cards) == 1:
        rule = replace(rule, ability=replace(held, target=it))
    if rule.duration == "until_your_turn" and _mine(viewer):
        rule = replace(rule, duration="this_turn")
    if rule.duration in ("their_next_turn", "until_your_turn"):
        coming = turned_text(rule.ability, source, lang)
        return coming and say(lang, "panel-on-your-turn", rule=coming)
    if rule.duration in ("this_turn", "while_in_play", "for_good"):
        return turned_text(rule, source, lang)
    return written_against(source, lang)


def _as_it_stands(node: Lasting, effect: LastingView) -> Lasting:
    rule = with_house(node, effect.choice)
    begun = node.duration == "their_next_turn" and not effect.waiting
    return replace(rule, duration="this_turn") if begun else rule


def _stands_alone(node: Lasting, effect: LastingView) -> bool:
    """Whether it can be said without the sentences that came before it on its card."""
    refers_back = isinstance(node.ability, Constant) and any(
        isinstance(part, Ref) and part.name in ("it", "chosen", "affected")
        for part in node.ability.target.walk()
    )
    named = effect.choice is None or effect.choice in HOUSES
    return named and not (effect.cards or refers_back)


def _mine(viewer: Viewer) -> bool:
    return viewer.view.active == viewer.view.seat


def _concerns(viewer: Viewer, effect: LastingView) -> bool:
    """What the opponent has done for their own turn is their business."""
    fleeting = isinstance(effect.effect, Lasting) and effect.effect.duration == "this_turn"
    return (_mine(viewer) or not fleeting) and not _dresses_their_cards(viewer, effect)


def _dresses_their_cards(viewer: Viewer, effect: LastingView) -> bool:
    """An enemy effect that only changes the stats, traits or house of the enemy's own cards."""
    node, enemy = effect.effect, viewer.opponent.seat
    if not (isinstance(node, Lasting) and isinstance(node.ability, Constant) and effect.cards):
        return False
    chosen = (viewer.cards.get(card.number) for card in effect.cards)
    return (
        effect.seat == enemy
        and isinstance(node.ability.target, Ref)
        and all(card and card.controller == enemy for card in chosen)
        and all(modifier.kind in (*_DRAWN, "house") for modifier in node.ability.modifiers)
    )


def _standing(viewer: Viewer) -> Iterator[Rule]:
    for card, ability in _enemy_abilities(viewer):
        if _touches_my_turn(viewer, card, ability):
            source = card.copy_of or card.ref
            text = turned_text(ability, source.id, viewer.lang)
            mark = "🔮" if card.type == "prophecy" else "⛓️"
            yield Rule(mark, card.ref, text or node_text(ability, viewer.lang, source), not text)


def _enemy_abilities(viewer: Viewer) -> Iterator[tuple[CardView, Ability]]:
    enemy = viewer.opponent
    in_play = [card for card in viewer.cards.values() if card.controller == enemy.seat]
    beside = [card for card in enemy.prophecies if card.zone == "prophecy"]
    for card in (*beside, *in_play, *filter(None, [enemy.power])):
        definition = library((card.copy_of or card.ref).id)
        if definition is None or any(_kind(i.modifier) == "blank" for i in card.influences):
            continue
        text = definition.text
        if card.zone == "upgrade" and text.as_upgrade:
            text = text.as_upgrade
        yield from ((card, ability) for ability in text.standing)


def _touches_my_turn(viewer: Viewer, card: CardView, ability: Ability) -> bool:
    """The ability is the enemy's: in it, `you` is the opponent."""
    if isinstance(ability, Watch):
        event = ability.event
        possible = _can_happen_in_my_turn(event) and not _needs_another_house(viewer, event)
        return card.type == "prophecy" or possible
    if not isinstance(ability, Constant):
        return card.type == "prophecy"
    if ability.when == TurnOf(you):
        return False
    protects = any(m.kind == "cannot" and m.value in _SUFFERED for m in ability.modifiers)
    target = ability.target
    if isinstance(target, Players):
        return target != you or protects
    changed = {
        other.controller
        for other in viewer.cards.values()
        for influence in other.influences
        if influence.source == card.ref and influence.modifier in ability.modifiers
    }
    reaches_mine = isinstance(target, Group) and target.whose != you
    if reaches_mine and any(modifier.kind not in _DRAWN for modifier in ability.modifiers):
        return True
    return viewer.view.seat in changed or (protects and bool(changed))


def _can_happen_in_my_turn(event: Pattern) -> bool:
    if event.when == TurnOf(you):
        return False
    if event.kind in _SUFFERED:
        return True
    own_cards = event.card == this or (isinstance(event.card, Group) and event.card.whose == you)
    return event.player != you and not own_cards


def _needs_another_house(viewer: Viewer, event: Pattern) -> bool:
    """Whether it waits for the choice of a house that this player does not have."""
    if not isinstance(event.when, ActiveHouse) or event.when.house not in HOUSES:
        return False
    mine = (card for card in viewer.cards.values() if card.controller == viewer.view.seat)
    return event.when.house not in {*viewer.own.houses, *(h for c in mine for h in c.houses)}


def _kind(modifier: Node) -> object:
    return getattr(modifier, "kind", None)
