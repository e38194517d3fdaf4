"""What may be played, used and attacked, and the list of legal moves."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from keyforge_bot.engine import derived
from keyforge_bot.engine.ability import Offered, PlayAsCopy, PlayOn, PlayOnlyIf
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.derived import Rule, card_rules, keyword, player_rules
from keyforge_bot.engine.node import Happening, Scope
from keyforge_bot.engine.options import END_TURN, RAISE_TIDE, Option
from keyforge_bot.engine.rules import prophecies
from keyforge_bot.engine.rules.triggers import forbidden
from keyforge_bot.engine.state import State
from keyforge_bot.engine.words import FLANKS, How, Way

RULE_OF_SIX = 6
USES: tuple[Way, ...] = ("reap", "fight", "action")
_STEP_DEEDS = ("play", "use", "discard")


@cache
def _option(kind: str, card: int) -> Option:
    return Option(kind, card)


@cache
def _fight(attacker: int, defender: int) -> Option:
    return Option("fight", attacker, defender)


def used_up(state: State, name: str) -> bool:
    """The rule of six."""
    history = state.history
    if len(history) < RULE_OF_SIX:
        return False
    return sum(d.value == name and d.kind in ("play", "use") for d in history) >= RULE_OF_SIX


def other_halves(state: State, card: Card, among: Sequence[Card] = ()) -> list[Card]:
    """The halves that can enter play with this one.

    They are in the same hand, purged with it, under the same card, or `among` the cards of the
    same instruction.
    """
    zone = state.zone[card]
    pile = state.players[card.owner].pile(zone) if zone in ("hand", "purged") else among
    if zone == "under":
        pile = next((body.under for body in state.bodies.values() if card in body.under), ())
    return [c for c in pile if c.id == card.printed.other_half and state.zone[c] == zone]


def hosts(state: State, seat: int, card: Card) -> Sequence[Card]:
    for ability in card.text.play_rules:
        if isinstance(ability, PlayOn):
            return ability.cards.find(state, Scope(card, seat, card))
    return state.creatures()


def models(state: State, seat: int, card: Card, copying: PlayAsCopy) -> list[Card]:
    """What a card can be played as a copy of. An action must be playable itself."""
    found = copying.cards.find(state, Scope(card, seat, card))
    return [
        model
        for model in found
        if card.type != "action" or (model.id != card.id and play_types(state, seat, model))
    ]


def _banned(state: State, seat: int, card: Card, card_type: str) -> bool:
    rules = derived.index(state).rules
    if "played" in derived.index(state).bans:
        state.seen_as = (card, card_type)
        banned = forbidden(state, Happening("played", seat, card))
        state.seen_as = None
        if banned:
            return True
    # A lone creature would stand on both flanks.
    lone = card_type == "creature" and not state.players[seat].battleline
    if lone and any(forbidden(state, Happening("placed", seat, card, how=f)) for f in FLANKS):
        return True
    if "play_limit" in rules:
        played = [d for d in state.history if d.kind == "play" and d.seat == seat]
        for rule in player_rules(state, "play_limit", seat):
            counted = [d for d in played if not rule.modifier.value or d.type == card_type]
            if len(counted) >= rule.amount(state):
                return True
    return False


def alpha_blocked(state: State, card: Card) -> bool:
    return "alpha" in card.text.keywords and any(
        deed.kind in _STEP_DEEDS for deed in state.history[state.main_began :]
    )


def play_types(state: State, seat: int, card: Card, among: Sequence[Card] = ()) -> Sequence[str]:
    """The types that the card can be played as, whatever its house: none if it cannot be."""
    if alpha_blocked(state, card) or used_up(state, card.printed.name):
        return ()
    if card.printed.other_half and not other_halves(state, card, among):
        return ()
    for ability in card.text.play_rules:
        if isinstance(ability, PlayOnlyIf) and not ability.when.met(state, Scope(card, seat, card)):
            return ()
        copies = isinstance(ability, PlayAsCopy) and card.type == "creature"
        if copies and isinstance(ability, PlayAsCopy) and not models(state, seat, card, ability):
            return ()
    types = (card.type, "upgrade") if card.text.plays_as_upgrade else (card.type,)
    return [
        card_type
        for card_type in types
        if (card_type != "upgrade" or hosts(state, seat, card))
        and not _banned(state, seat, card, card_type)
    ]


def allowances(state: State, way: How, card: Card) -> list[Rule]:
    """The permissions, not yet used up, that let this card be played, or used in this way."""
    return [
        rule
        for rule in player_rules(state, "allowance", state.active)
        if way in rule.modifier.how and rule.concerns(state, card) and not spent(state, rule)
    ]


def spent(state: State, allowance: Rule) -> bool:
    limit = allowance.amount(state)
    return bool(limit) and state.allowances_used.count(allowance.key) >= limit


def _allowed_as_upgrade(state: State, card: Card) -> bool:
    state.seen_as = (card, "upgrade")
    allowed = allowances(state, "play", card)
    state.seen_as = None
    return bool(allowed) and "upgrade" in play_types(state, state.active, card)


def first_turn_spent(state: State) -> bool:
    return state.turn == 1 and state.from_hand > 0


def house_allows(state: State, card: Card) -> Sequence[Way]:
    """The uses that the active house, and effects that stand in for it, open to a card."""
    if state.house in derived.houses(state, card) or keyword(state, card, "versatile"):
        return USES
    rules = card_rules(state, "usable", card)
    return [way for way in USES if any(way in rule.modifier.how for rule in rules)] if rules else ()


def defenders(state: State, attacker: Card, seat: int, open_line: list[Card] | None) -> list[Card]:
    found, line = derived.index(state), state.players[1 - seat].battleline
    if "ignores" not in found.rules or not derived.ignores(state, attacker, "taunt"):
        line = unguarded(state, line) if open_line is None else open_line
    if "fought" in found.bans:
        return [c for c in line if not forbidden(state, Happening("fought", seat, attacker, c))]
    return line


def unguarded(state: State, line: list[Card]) -> list[Card]:
    taunts = [at for at, card in enumerate(line) if keyword(state, card, "taunt")]
    if not taunts:
        return line
    guarded = {at + step for at in taunts for step in (-1, 1)}.difference(taunts)
    return [card for at, card in enumerate(line) if at not in guarded]


def use_options(
    state: State,
    card: Card,
    seat: int,
    allowed: Sequence[str],
    open_line: list[Card] | None = None,
) -> list[Option]:
    """The ways in which `seat` can use a card now. Omni abilities come with "omni" or "action"."""
    body, bans = state.bodies[card], derived.index(state).bans
    if body.exhausted or used_up(state, derived.name(state, card)):
        return []
    if "used" in bans:
        barred = [way for way in USES if forbidden(state, Happening("used", seat, card, how=way))]
        allowed = [way for way in allowed if ("action" if way == "omni" else way) not in barred]
    number, options = card.number, []
    acts = ("action" in allowed and has_action(state, card)) or (
        ("action" in allowed or "omni" in allowed) and derived.own_abilities(state, card, "omni")
    )
    if state.zone[card] == "battleline":
        if body.stunned:
            usable = acts or any(use in allowed for use in USES)
            return [_option("unstun", number)] if usable else []
        if "fight" in allowed:
            options = [_fight(number, c.number) for c in defenders(state, card, seat, open_line)]
            if options and (body.enraged or derived.counts_as(state, card, "enraged")):
                return options
        if "reap" in allowed and not (
            "reaped" in bans and forbidden(state, Happening("reaped", seat, card))
        ):
            options.insert(0, _option("reap", number))
    if acts:
        options.append(_option("action", number))
    return options


def offers(state: State) -> dict[Card, tuple[Offered, Scope]]:
    found = {}
    for standing in derived.index(state).offers:
        ability, scope = standing.ability, standing.scope.branch()
        assert isinstance(ability, Offered)
        if (
            scope.you == state.active
            and standing.in_force(state)
            and ability.when.met(state, scope)
        ):
            found[scope.this] = ability, scope
    return found


def has_action(state: State, card: Card) -> bool:
    # A manual artifact may well have one, and the players resolve it.
    manual = not card.automated and card.type == "artifact"
    return manual or bool(derived.own_abilities(state, card, "action"))


def house_options(state: State) -> list[str]:
    seat = state.active
    found = dict.fromkeys(state.decks[seat].houses)
    for card, body in state.bodies.items():
        if body.controller == seat:
            found.update(dict.fromkeys(sorted(derived.houses(state, card))))
    for rule in player_rules(state, "cannot_choose", seat):
        for house in derived.named_houses(state, rule):
            found.pop(house, None)
    musts = [
        house
        for rule in player_rules(state, "must_choose", seat)
        for house in derived.named_houses(state, rule)
    ]
    return [house for house in found if house in musts] or list(found)


def moves(state: State) -> tuple[Option, ...]:
    if state.step == "house":
        return tuple(Option("house", value=house) for house in house_options(state))
    if state.step != "main":
        return ()
    seat, house = state.active, state.house
    player = state.players[seat]
    found = derived.index(state)
    permitted = "allowance" in found.rules
    spent = first_turn_spent(state)
    options: list[Option] = []
    for card in player.hand:
        in_house = house in card.houses and not spent
        if in_house or (permitted and allowances(state, "play", card)):
            if play_types(state, seat, card):
                options.append(_option("play", card.number))
        elif permitted and card.text.plays_as_upgrade and _allowed_as_upgrade(state, card):
            options.append(_option("play", card.number))
        if in_house and not (
            "discarded" in found.bans
            and forbidden(state, Happening("discarded", seat, card, how="choice"))
        ):
            options.append(_option("discard", card.number))
    open_line = None
    for card in player.battleline + player.artifacts:
        if state.bodies[card].exhausted:
            continue
        uses = house_allows(state, card)
        if permitted:
            uses = [way for way in USES if way in uses or allowances(state, way, card)]
        if uses and open_line is None:
            open_line = unguarded(state, state.players[1 - seat].battleline)
        if uses or derived.own_abilities(state, card, "omni"):
            options += use_options(state, card, seat, (*uses, "omni"), open_line)
    if state.outside:
        options += [_option("prophecy", side.number) for side in prophecies.available(state, seat)]
    if found.offers:
        options += [_option("offered", card.number) for card in offers(state)]
    if state.has_tide and state.tide != seat and not forbidden(state, Happening("tide", seat)):
        options.append(RAISE_TIDE)
    options.append(END_TURN)
    return tuple(options)
