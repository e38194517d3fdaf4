"""A position as numbers, taken when a turn has ended or as if it ended here.

Both are made to read the same, so that a search need not end the turn to judge it.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from keyforge_bot.computer.evaluation import after_forging, blocked, burden, hindered, lasting_cost
from keyforge_bot.engine import derived
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.rules import forging, legality, zones
from keyforge_bot.engine.state import State


class Role(IntEnum):
    """What a card can be to a player. Each has a row of amounts for me, and later one for them."""

    TO_DRAW = 0
    HELD = 1
    IN_PLAY = 2
    USABLE = 3
    STURDY = 4  # in play, times the damage that it would take to destroy
    LASTING = 5  # or under a prophecy, or an upgrade on the enemy's creature
    LISTED = 6


HOUSE_SLOTS = 6
MAX_HEALTH = 8

_ROLES = len(Role)
_MARGINS = (-5, -4, -3, -2, -1, 0, 1, 2, 3, 5)
_STEPS = {m: tuple(float(m >= step) for step in _MARGINS) for m in range(-6, 6)}
_NO_STEPS = (0.0,) * len(_MARGINS)
_NO_HOUSE_BARRED = (0.0,) * HOUSE_SLOTS


class Survey(NamedTuple):
    numbers: list[float]  # the first is how near the end is
    cells: list[int]  # of a table with a row for each side's role, and a column for each card
    amounts: list[int]
    barred: Sequence[float]  # the houses that they may not choose
    draws: int


class Surveyor:
    """Surveys for one seat the positions that follow from one position."""

    def __init__(self, state: State, seat: int) -> None:
        self.seat = seat
        self.cards = tuple(card for card in state.cards.values() if card not in state.tokens)
        self.columns = {card: at for at, card in enumerate(self.cards)}
        houses = dict.fromkeys(house for deck in state.decks for house in deck.houses)
        self.houses = tuple(houses)[:HOUSE_SLOTS]
        me, them = state.players[seat], state.players[1 - seat]
        self.my_pool = _in_order(me.deck + (me.discard if len(me.deck) < zones.HAND_SIZE else []))
        self.their_pool = _in_order(them.deck + them.hand + them.archives)
        self._turn = state.turn
        self._needed = [derived.keys_needed(state, each) for each in (0, 1)]
        self._rows = [
            [(side * _ROLES + role) * len(self.cards) for role in Role] for side in (0, 1)
        ]

    def constant(self) -> tuple[list[int], list[float]]:
        """The cells and amounts that every survey leaves out, since no move changes them."""
        cells: list[int] = []
        amounts: list[float] = []
        for side, pool in enumerate((self.my_pool, self.their_pool)):
            listed = [card for card in self.cards if (card.owner != self.seat) == side]
            cells += self.cells(Role.LISTED, listed, side) + self.cells(Role.TO_DRAW, pool, side)
            amounts += [1] * len(listed) + [1 / len(pool) for _ in pool]
        return cells, amounts

    def cells(self, role: Role, cards: Sequence[Card], side: int = 0) -> list[int]:
        row = self._rows[side][role]
        return [row + self.column(card) for card in cards]

    def column(self, card: Card) -> int:
        if card not in self.columns:  # a token stands in its reference card's column
            self.columns[card] = next(
                at for at, c in enumerate(self.cards) if (c.id, c.owner) == (card.id, card.owner)
            )
        return self.columns[card]

    def survey(self, state: State, kept: Sequence[Card]) -> Survey:
        """Of the hands it lists only `kept`, and my archives."""
        seat, rival = self.seat, 1 - self.seat
        me, them = state.players[seat], state.players[rival]
        ended = state.turn > self._turn
        rules = derived.index(state).rules
        draws, deck, discard, chains = _after_drawing(state, seat, kept, ended)

        cells = self.cells(Role.HELD, (*kept, *me.archives))
        for ongoing in state.ongoing:
            side = ongoing.scope.you != seat
            cells += self.cells(Role.LASTING, (derived.face(state, ongoing.scope.origin),), side)
        for card in state.outside:
            if card.type == "archon power" or card in state.foretold:
                cells += self.cells(Role.IN_PLAY, (card,), card.owner != seat)
            if card.owner == seat and card in state.foretold:
                cells += self.cells(Role.LASTING, (state.foretold[card],))
        amounts = [1] * len(cells)
        my_board = self._board(state, seat, ended, cells, amounts)
        their_board = self._board(state, rival, True, cells, amounts)

        funds, cost = forging.funds(state, seat), forging.key_cost(state, seat)
        their_keys, their_funds, their_cost = after_forging(state, rival, ended)
        my_race = _race(self._needed[seat] - len(me.keys), funds, cost)
        their_race = _race(self._needed[rival] - their_keys, their_funds, their_cost)

        barred: Sequence[float] = _NO_HOUSE_BARRED
        if ended and state.active == rival and ("must_choose" in rules or "cannot_choose" in rules):
            allowed = legality.house_options(state)
            barred = [float(house not in allowed) for house in self.houses]
            barred += [0.0] * (HOUSE_SLOTS - len(barred))
        banning = "played" in derived.index(state).bans
        numbers = [
            max(my_race[0], their_race[0]),
            *my_race,
            *their_race,
            *my_board,
            *their_board,
            *_piles(len(kept) + draws, len(me.archives), deck, discard, chains),
            *_piles(
                len(them.hand), len(them.archives), len(them.deck), len(them.discard), them.chains
            ),
            lasting_cost(state, seat) - forging.KEY_COST,
            state.tide == seat,
            state.tide == rival,
            hindered(state, seat) if state.ongoing else 0,
            hindered(state, rival) if state.ongoing else 0,
            blocked(state, seat) if banning else 0,
            blocked(state, rival) if banning else 0,
            state.extra_turns.count(seat) + (ended and state.active == seat),
        ]
        return Survey(numbers, cells, amounts, barred, draws)

    def _board(
        self, state: State, seat: int, readied: bool, cells: list[int], amounts: list[int]
    ) -> tuple[float, ...]:
        """Adds a side's cards to `cells` and `amounts`, and sums up its battleline."""
        player, bodies = state.players[seat], state.bodies
        _, _, in_play, usable, sturdy, lasting, _ = self._rows[seat != self.seat]
        plain = not derived.index(state).rules and not state.copies
        line = player.battleline
        taunts = any("taunt" in card.text.keywords for card in line)
        exposed = legality.unguarded(state, line) if taunts else line
        healths = powers = armors = strongest = frail = stunned = exhausted = 0
        enraged = warded = captive = loose = entrenched = 0
        for card in line:
            body = bodies[card]
            if plain:
                power, armor = card.printed.power + body.power_counters, card.printed.armor
            else:
                power, armor = derived.power(state, card), derived.armor(state, card)
            health = min(power - body.damage, MAX_HEALTH)
            healths += health
            powers += min(power, 10)
            armors += min(armor, 5)
            warded += body.warded
            enraged += body.enraged
            captive += body.aember
            health += armor + 3 * body.warded + 2 * (card not in exposed)
            health = max(min(health, MAX_HEALTH), 0)
            frail += health <= 2
            loose += body.aember * (health <= 3)
            column = self.column(derived.face(state, card))
            cells += (in_play + column, sturdy + column)
            amounts += (1, health)
            if readied and body.exhausted:
                exhausted += 1
                entrenched += "entrench" in card.text.keywords
            elif body.stunned:
                stunned += 1
            else:
                cells.append(usable + column)
                amounts.append(1)
                strongest = max(strongest, power)
        for card in player.artifacts:
            column = self.column(card)
            cells += (in_play + column, usable + column)
            amounts += (1, not (readied and bodies[card].exhausted))
        for card in (*line, *player.artifacts):
            for upgrade in bodies[card].upgrades:
                cells.append((in_play if upgrade.owner == seat else lasting) + self.column(upgrade))
                amounts.append(1)
        if captive and not plain:
            captive -= sum(bodies[c].aember for c in forging.purses(state, seat) if c in line)
        return (
            min(len(line), 14) / 3,
            not line,
            min(healths, 60) / 12,
            min(powers, 70) / 12,
            min(armors, 12) / 3,
            min(strongest, 10) / 4,
            *[min(n, 8) / 2 for n in (frail, stunned, exhausted, enraged, warded, entrenched)],
            min(captive, 15) / 3,
            min(loose, 8) / 3,
            min(len(line) - len(exposed), 6) / 2,
            min(len(player.artifacts), 8) / 2,
            min(sum([bodies[card].aember for card in player.artifacts]), 8) / 3,
        )


def _in_order(cards: Sequence[Card]) -> list[Card]:
    """Where hidden cards lie must not show."""
    return sorted(cards, key=lambda card: card.number)


def _after_drawing(
    state: State, seat: int, kept: Sequence[Card], ended: bool
) -> tuple[int, int, int, int]:
    """The cards drawn at the end of the turn, and then the deck, discard pile and chains."""
    me = state.players[seat]
    deck, discard = len(me.deck), len(me.discard)
    if ended:
        return len(me.hand) - len(kept), deck, discard, me.chains
    more = sum(rule.amount(state) for rule in derived.player_rules(state, "hand_size", seat))
    wanted = zones.HAND_SIZE + more - len(kept)
    draws = min(max(wanted + -me.chains // zones.CHAINS_PER_CARD, 0), deck + discard)
    if draws > deck:
        deck, discard = deck + discard, 0
    return draws, deck - draws, discard, max(me.chains - (wanted > 0), 0)


def _race(keys_left: int, funds: int, cost: int) -> tuple[float, ...]:
    """The first is the share of the race that has been run."""
    last, margin = keys_left <= 1, funds - cost
    steps = _STEPS[max(min(margin, 5), -6)]
    to_go = max(forging.KEY_COST * (keys_left - 1) - margin, 0)
    return (
        max(1 - to_go / (derived.KEYS_TO_WIN * forging.KEY_COST), 0),
        keys_left - 2,
        last,
        min(funds, 24) / 4,
        min(max(margin, 0), 18) / 4 * last,
        max(min(cost - forging.KEY_COST, 10), -6) / 2,
        *((*_NO_STEPS, *steps) if last else (*steps, *_NO_STEPS)),
    )


def _piles(hand: int, archives: int, deck: int, discard: int, chains: int) -> tuple[float, ...]:
    return (
        (min(hand, 14) - zones.HAND_SIZE) / 2,
        min(archives, 12) / 3,
        deck / 15 - 1,
        deck < zones.HAND_SIZE,
        min(discard / derived.HAUNTED_AT, 1),
        discard >= derived.HAUNTED_AT,
        burden(chains) / 4,
    )
