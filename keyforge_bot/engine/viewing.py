"""The one place that decides what a seat may see of the state."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from keyforge_bot.engine import derived
from keyforge_bot.engine.ability import Constant
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.node import Node, Players
from keyforge_bot.engine.options import Option, Question
from keyforge_bot.engine.rules import forging, legality
from keyforge_bot.engine.state import HIDDEN, Ongoing, State
from keyforge_bot.engine.view import (
    CardView,
    GameView,
    Influence,
    LastingView,
    PlayerView,
    PromptView,
)
from keyforge_bot.engine.vocabulary.lasting import Lasting
from keyforge_bot.engine.vocabulary.selectors import it


def view_of(
    state: State,
    question: Question | None,
    deciding: int | None,
    options: tuple[Option, ...],
    seat: int | None,
    open_hands: bool,
) -> GameView:
    return GameView(
        seat=seat,
        turn=state.turn,
        active=state.active,
        step=state.step,
        house=state.house,
        has_tide=state.has_tide,
        tide=state.tide,
        winner=state.winner,
        players=(_player(state, 0, seat, open_hands), _player(state, 1, seat, open_hands)),
        lasting=tuple(
            _lasting(state, ongoing) for ongoing in state.ongoing if not _spent(state, ongoing)
        ),
        deciding=deciding,
        prompt=_prompt(state, question) if question and question.seat == seat else None,
        options=options,
    )


def _cards(state: State, cards: Iterable[Card], seat: int | None) -> tuple[CardView, ...]:
    return tuple(_card(state, card, seat) for card in cards)


def _player(state: State, whose: int, seat: int | None, open_hands: bool) -> PlayerView:
    player, deck = state.players[whose], state.decks[whose]
    visible = open_hands or whose == seat
    # What matters about the waiting player's key is how things will stand when they forge.
    forging_in = state if whose == state.active else forging.at_next_turn(state)
    return PlayerView(
        seat=whose,
        deck_name=deck.name,
        houses=deck.houses,
        aember=player.aember,
        keys=player.keys,
        funds=forging.funds(forging_in, whose),
        key_cost=forging.key_cost(forging_in, whose),
        check=forging.may_forge(forging_in, whose),
        chains=player.chains,
        hand_size=len(player.hand),
        deck_size=len(player.deck),
        archives_size=len(player.archives),
        hand=_cards(state, player.hand, seat) if visible else None,
        archives=_cards(state, player.archives, seat) if whose == seat else None,
        discard=_cards(state, player.discard, seat),
        purged=_cards(state, player.purged, seat),
        battleline=_cards(state, player.battleline, seat),
        artifacts=_cards(state, player.artifacts, seat),
        keys_needed=derived.keys_needed(state, whose),
        haunted=derived.haunted(state, whose),
        overwhelmed=derived.overwhelmed(state, whose),
        faceup=_cards(state, (c for c in derived.faceup(state) if c.owner == whose), seat),
        token=next(iter(_cards(state, state.brought(whose, "token creature"), seat)), None),
        prophecies=_cards(state, state.brought(whose, "prophecy"), seat),
        power=next(iter(_cards(state, state.brought(whose, "archon power"), seat)), None),
    )


def _card(state: State, card: Card, seat: int | None) -> CardView:
    body = state.bodies.get(card)
    if body is None:
        view, fate = _out_of_play(card, state.zone[card]), state.foretold.get(card)
        if fate:
            return replace(view, under=(_card(state, fate, seat) if seat == card.owner else None,))
        return view
    shown, in_line = derived.face(state, card), state.zone[card] == "battleline"
    rules = [
        r for kind in derived.index(state).rules.values() for r in kind if r.covers(state, card)
    ]
    return CardView(
        ref=card.ref,
        zone=state.zone[card],
        type=derived.card_type(state, card),
        houses=_own_first(card, derived.houses(state, card)),
        icons=card.icons,
        enhancements=card.enhancements,
        traits=derived.traits(state, card),
        keywords=tuple(derived.keywords(state, card).items()),
        power=derived.power(state, card) if in_line else 0,
        armor=derived.armor(state, card) if in_line else 0,
        printed_power=shown.printed.power,
        printed_armor=shown.printed.armor,
        automated=shown.automated,
        controller=body.controller,
        exhausted=body.exhausted,
        damage=body.damage,
        armor_left=derived.armor_left(state, card) if in_line else 0,
        aember=body.aember,
        power_counters=body.power_counters,
        stunned=body.stunned,
        warded=body.warded,
        enraged=body.enraged,
        counters=body.counters,
        upgrades=_cards(state, body.upgrades, seat),
        under=tuple(
            _card(state, under, seat) if seat == body.controller or under in body.grafted else None
            for under in body.under
        ),
        gigantic=card.printed.other_half is not None,
        copy_of=shown.ref if shown is not card else None,
        influences=tuple(Influence(rule.scope.origin.ref, rule.modifier) for rule in rules),
        token=card.token,
        back=_card(state, body.back, seat) if body.back and seat == body.controller else None,
    )


@lru_cache(maxsize=4096)  # most cards in a view are such, and lie still from move to move
def _out_of_play(card: Card, zone: str) -> CardView:
    printed = card.printed
    return CardView(
        ref=card.ref,
        zone=zone,
        type=card.type,
        houses=_own_first(card, card.houses),
        icons=card.icons,
        enhancements=card.enhancements,
        traits=printed.traits,
        keywords=tuple(card.text.keywords.items()),
        power=printed.power,
        armor=printed.armor,
        printed_power=printed.power,
        printed_armor=printed.armor,
        automated=card.automated,
        gigantic=printed.other_half is not None,
        token=card.token,
    )


def _own_first(card: Card, houses: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(houses, key=lambda house: (house != card.house, house)))


def _spent(state: State, ongoing: Ongoing) -> bool:
    """Whether it only gave a permission for this turn, and that has been used."""
    if not state.allowances_used or ongoing.span.boundary != "now":
        return False
    kinds = derived.index(state).rules.values()
    rules = [
        rule
        for kind in kinds
        for rule in kind
        if rule.ongoing and rule.ongoing.serial == ongoing.serial
    ]
    return bool(rules) and all(
        rule.modifier.kind == "allowance" and legality.spent(state, rule) for rule in rules
    )


def _lasting(state: State, ongoing: Ongoing) -> LastingView:
    scope = ongoing.scope
    cards = scope.chosen if ongoing.cards is None else ongoing.cards
    if not cards and _speaks_of_it(ongoing.node):
        cards = scope.it
    refs = tuple(card.ref for card in cards if state.zone[card] not in HIDDEN)
    waiting = ongoing.span.boundary == "during"
    turn = ongoing.span.seat if waiting else None
    return LastingView(scope.this.ref, scope.you, ongoing.node, refs, scope.choice, waiting, turn)


def _speaks_of_it(node: Node) -> bool:
    """Whether a rule for players depends on the card that its effect discarded or purged."""
    rule = node.ability if isinstance(node, Lasting) else None
    if not (isinstance(rule, Constant) and isinstance(rule.target, Players)):
        return False
    return any(m.value == "its" or (m.cards and it in m.cards.walk()) for m in rule.modifiers)


def _named(state: State, card: Card, question: Question) -> CardView:
    view = _card(state, card, question.seat)
    # A lasting effect goes by the name of its source, which may since have been drawn again.
    if view.zone in HIDDEN and question.options[0].kind == "trigger":
        return replace(view, zone="resolving")
    return view


def _prompt(state: State, question: Question) -> PromptView:
    numbers = dict.fromkeys(n for option in question.options for n in option[1:3] if n is not None)
    cards = [state.cards[number] for number in numbers]
    return PromptView(
        reason=question.reason,
        source=question.source.ref if question.source else None,
        subject=question.subject.ref if question.subject else None,
        effect=question.effect,
        details=question.details,
        cards=tuple(_named(state, card, question) for card in cards),
        chosen=tuple(card.ref for card in question.chosen),
        at_most=question.at_most,
    )
