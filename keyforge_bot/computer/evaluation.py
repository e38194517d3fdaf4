"""How good a position is for the player whose turn is ending, in log-odds of winning.

It is a weighted sum of features. Each has an early and a late weight, mixed by how near the end
was when the search began, so that no move can gain by changing the mix.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp, log
from operator import mul

from keyforge_bot.computer.strengths import IN_PLAY, is_hindrance, stops_keys, strengths
from keyforge_bot.engine import derived
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.rules import forging, legality
from keyforge_bot.engine.state import State

Weights = Mapping[str, Sequence[float]]  # a feature's early and late weight

_RACE = (
    "tempo",
    "keys",
    "my_aember",
    "their_aember",
    "spare_aember",
    "surcharge",
    "check",
    "check_exposed",
    "last_check",
    "last_check_exposed",
    "they_near",
    "they_near_unanswered",
    "they_near_last",
    "they_near_last_unanswered",
)
_LINE = ("creatures", "health", "power", "armor", "idle", "warded", "captive", "guarded")
_CARDS = (
    "artifacts",
    "my_reach",
    "their_reach",
    "cards",
    "chains",
    "kept",
    "kept_aember",
    "kept_denial",
    "kept_removal",
    "tide",
    "hindered",
    "blocked",
    "foretold",
    "haunted",
    "entrenched",
    "extra_turns",
)
POSITION = (*_RACE, *(f"{who}_{name}" for who in ("my", "their") for name in _LINE), *_CARDS)
FEATURES = (*POSITION, *IN_PLAY)

WIN = 20.0
_HAND = 6
# In a game that drags on, holding cards costs more each turn, which breaks a stand-off.
_LONG_GAME = 36
_IMPATIENCE = 0.02
_SURVIVAL = 0.8  # of my creatures, through the opponent's turn


@cache
def tuned_weights() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath("weights.json").read_text())
    return weights


def lateness(state: State) -> float:
    """From 0 at the start to 1 when a player holds the Æmber for their last key."""
    ahead = max(forging.KEY_COST * len(p.keys) + p.aember for p in state.players)
    return min(ahead / (3 * forging.KEY_COST), 1.0)


def impatience(state: State) -> float:
    """What each card kept in hand costs, beyond its weight."""
    return _IMPATIENCE * max(state.turn - _LONG_GAME, 0)


class Judge:
    """Evaluates for one seat the positions that follow from one position.

    Of hidden cards it reads only which are unseen, never where they lie.
    """

    def __init__(self, state: State, seat: int, weights: Weights | None = None) -> None:
        self.seat = seat
        self.late = late = lateness(state)
        table = weights or tuned_weights()
        mixed = [table[name][0] * (1 - late) + table[name][1] * late for name in FEATURES]
        self._position, self._in_play = mixed[: len(POSITION)], mixed[len(POSITION) :]
        self._position[POSITION.index("kept")] -= impatience(state)
        self._turn = state.turn
        self._last = [derived.keys_needed(state, each) - 1 for each in (0, 1)]
        own = [card.text for card in state.cards.values() if card.owner == seat]
        self._haunting = min(sum(strengths(text).haunting for text in own), 8)
        self._entrenches = any("entrench" in card.text.keywords for card in state.cards.values())
        self._worth: dict[Card, float] = {}
        me, them = state.players[seat], state.players[1 - seat]
        self._my_shares = _shares(me.deck + (me.discard if len(me.deck) < _HAND else []))
        unseen = them.deck + them.hand + them.archives
        self._their_shares = _shares(unseen)
        deniers = sum(strengths(card.text).denial > 0 for card in unseen)
        self._they_hold_denial = 1 - (1 - deniers / max(len(unseen), 1)) ** len(them.hand)

    def value(self, state: State, kept: Sequence[Card]) -> float:
        """`kept` is the hand before the draw step. A turn in progress is taken to end here."""
        total = sum(map(mul, self._position, self._features(state, kept)))
        worth, seat = self._worth, self.seat
        for card, body in state.bodies.items():
            shown = state.copies.get(card, card)
            if shown not in worth:
                worth[shown] = sum(map(mul, self._in_play, strengths(shown.text).in_play))
            side = state.bodies[body.host].controller if body.host else body.controller
            total += worth[shown] if side == seat else -worth[shown]
        winner = self.winner(state)
        # A lost position is still played as well as it can be.
        return total if winner is None else total + (WIN if winner == seat else -WIN)

    def knowing(self, state: State, kept: Sequence[Card]) -> float:
        """The value at the end of a turn in an imagined game, where both hands may be read."""
        return self.value(state, kept)

    def features(self, state: State, kept: Sequence[Card]) -> list[float]:
        """In the order of FEATURES."""
        offered = [0.0] * len(IN_PLAY)
        for card, body in state.bodies.items():
            side = state.bodies[body.host].controller if body.host else body.controller
            for at, amount in enumerate(strengths(derived.face(state, card).text).in_play):
                offered[at] += amount if side == self.seat else -amount
        return [*self._features(state, kept), *offered]

    def winner(self, state: State) -> int | None:
        """Who has won, or will if the turn ends here."""
        rival = 1 - self.seat
        waiting = state.winner is None and state.active == self.seat != state.next_seat
        if (
            waiting
            and len(state.players[rival].keys) == self._last[rival]
            and forging.can_afford(state, rival)
        ):
            return rival
        return state.winner

    def _features(self, state: State, kept: Sequence[Card]) -> tuple[float, ...]:
        seat, rival = self.seat, 1 - self.seat
        me, them = state.players[seat], state.players[rival]
        ended = state.active != seat
        index = derived.index(state)
        rules = index.rules
        my_line, my_users, my_denial = _line(state, seat, ended)
        their_line, their_users, their_denial = _line(state, rival, True)

        held = [strengths(card.text) for card in (*kept, *me.archives)]
        kept_denial = sum(card.denial for card in held)
        draws = max(_HAND - len(kept) - -(-me.chains // 6), 0)
        mine = {house: draws * share for house, share in self._my_shares.items()}
        for card in (*kept, *me.archives):
            for house in card.houses:
                mine[house] = mine.get(house, 0) + 1
        for house, count in my_users.items():
            mine[house] = mine.get(house, 0) + _SURVIVAL * count
        their_cards = len(them.hand) + len(them.archives)
        theirs = {house: their_cards * share for house, share in self._their_shares.items()}
        for house, count in their_users.items():
            theirs[house] = theirs.get(house, 0) + count
        if ended and ("must_choose" in rules or "cannot_choose" in rules):
            theirs = {house: theirs.get(house, 0) for house in legality.house_options(state)}
        their_reach = _soft_max(theirs)

        threat = 1 - (1 - self._they_hold_denial) * exp(-their_denial)
        answer = 1 - exp(-0.6 * (kept_denial + my_denial))
        return (
            *self._race(state, ended, 0.6 * their_reach, threat, answer),
            *my_line,
            *their_line,
            len(me.artifacts) - len(them.artifacts),
            _soft_max(mine),
            their_reach,
            len(held) + draws - their_cards,
            burden(me.chains) - burden(them.chains),
            len(kept),
            sum(len(card.icons) for card in (*kept, *me.archives)) + sum(c.aember for c in held),
            min(kept_denial, 4),
            min(sum(card.removal for card in held), 3),
            0 if state.tide is None else _tide(state, kept) * (1 if state.tide == seat else -1),
            hindered(state, rival) - hindered(state, seat) if state.ongoing else 0,
            blocked(state, rival) - blocked(state, seat) if "played" in index.bans else 0,
            _foretold(state, seat) if state.foretold else 0,
            self._haunting * min(len(me.discard) / derived.HAUNTED_AT, 1) ** 2,
            _entrenched(state, seat) if ended and self._entrenches else 0,
            state.extra_turns.count(seat) + (state.turn > self._turn and not ended),
        )

    def _race(
        self, state: State, ended: bool, income: float, threat: float, answer: float
    ) -> tuple[float, ...]:
        seat, rival = self.seat, 1 - self.seat
        keys = len(state.players[seat].keys)
        funds, cost = forging.funds(state, seat), forging.key_cost(state, seat)
        their_keys, their_funds, their_cost = after_forging(state, rival, ended)
        last, their_last = keys >= self._last[seat], their_keys >= self._last[rival]
        spare = max(funds - cost, 0) if last else 0
        their_spare = max(their_funds - their_cost, 0) if their_last else 0
        check = funds >= cost
        exposed = threat / (1 + 0.5 * (funds - cost)) if check else 0
        near = 1 / (1 + exp(min(their_cost - 0.5 - their_funds - income, 30)))
        return (
            1,
            keys - their_keys,
            funds - spare,
            their_funds - their_spare,
            log(1 + spare) - log(1 + their_spare),
            lasting_cost(state, seat) - their_cost,
            *((0, 0, check, exposed) if last else (check, exposed, 0, 0)),
            *((0, 0) if their_last else ()),
            near,
            near * (1 - answer),
            *(() if their_last else (0, 0)),
        )


Judging = Callable[[State, int], Judge]  # makes the judge of a position, for a seat


def _line(
    state: State, seat: int, readied: bool
) -> tuple[tuple[float, ...], dict[str, int], float]:
    """A side's `_LINE` features, its usable cards by house, and the Æmber that they can deny."""
    player = state.players[seat]
    line, bodies = player.battleline, state.bodies
    plain = not derived.index(state).rules
    users: dict[str, int] = {}
    health = powers = armor = warded = captive = 0
    idle = denial = 0.0
    for card in line:
        body = bodies[card]
        if plain and not state.copies:
            power = card.printed.power + body.power_counters
            armor += card.printed.armor
        else:
            power = derived.power(state, card)
            armor += derived.armor(state, card)
        powers += power if power < 10 else 10
        health += min(power - body.damage, 8)
        warded += body.warded
        captive += body.aember
        if body.stunned or (readied and body.exhausted):
            idle += 1
        else:
            idle += 0.4 * body.enraged
            for house in card.houses:
                users[house] = users.get(house, 0) + 1
            denial += strengths(card.text).use_denial
    for card in player.artifacts:
        if "action" in card.text.own:
            users[card.house] = users.get(card.house, 0) + 1
        denial += strengths(card.text).use_denial
    if captive and not plain:
        captive -= sum(bodies[card].aember for card in forging.purses(state, seat) if card in line)
    guarded = 0
    if any("taunt" in card.text.keywords for card in line):
        guarded = len(line) - len(legality.unguarded(state, line))
    return (len(line), health, powers, armor, idle, warded, captive, guarded), users, max(denial, 0)


def after_forging(state: State, seat: int, ended: bool) -> tuple[int, int, int]:
    """The next player's keys, funds and key cost, once their forge step has come."""
    keys, funds = len(state.players[seat].keys), forging.funds(state, seat)
    cost = lasting_cost(state, seat)
    return (keys + 1, funds - cost, cost) if not ended and funds >= cost else (keys, funds, cost)


def lasting_cost(state: State, seat: int) -> int:
    """The cost of a key, without what ends with a turn."""
    rules = derived.player_rules(state, "key_cost", seat)
    return max(forging.KEY_COST + sum(r.amount(state) for r in rules if not r.ongoing), 0)


def burden(chains: int) -> int:
    """Each further six chains cost one more card a turn."""
    return chains if chains <= 6 else sum(range(chains, 0, -6))


def _tide(state: State, kept: Sequence[Card]) -> float:
    """How much the tide matters."""
    return min(0.2 + 0.25 * sum(strengths(c.text).tidal for c in (*state.bodies, *kept)), 1.5)


def _foretold(state: State, seat: int) -> float:
    """What a player's prophecies threaten, less the opponent's, whose fates are hidden."""
    return sum(
        strengths(side.text).omen * (strengths(card.text).fate if side.owner == seat else -1)
        for side, card in state.foretold.items()
    )


def _entrenched(state: State, seat: int) -> int:
    """The creatures that were left exhausted for what they then do."""
    line = state.players[seat].battleline
    return sum(state.bodies[card].exhausted and "entrench" in card.text.keywords for card in line)


def hindered(state: State, seat: int) -> int:
    """How many lasting effects hold this player back."""
    line = state.players[seat].battleline
    return sum(
        rule.binds(state, seat) or any(rule.covers(state, card) for card in line)
        for kind, rules in derived.index(state).rules.items()
        for rule in rules
        if rule.ongoing
        and (seat == state.active or not state.ends_with_turn(rule.ongoing))
        and kind != "key_cost"
        and not stops_keys(rule.modifier)
        and is_hindrance(rule.modifier)
    )


def blocked(state: State, seat: int) -> float:
    """The share of their next cards that a player may not play."""
    player = state.players[seat]
    cards = player.deck + player.hand + player.archives
    rules = [
        rule
        for rule in derived.index(state).bans.get("played", ())
        if rule.binds(state, seat)
        and (not rule.ongoing or seat == state.active or not state.ends_with_turn(rule.ongoing))
    ]
    if not rules or not cards:
        return 0
    return sum(any(rule.concerns(state, card) for rule in rules) for card in cards) / len(cards)


def _shares(cards: Sequence[Card]) -> dict[str, float]:
    counts = Counter(card.house for card in cards)
    return {house: counts[house] / len(cards) for house in sorted(counts)}


def _soft_max(counts: Mapping[str, float]) -> float:
    """About the largest that one of these will turn out to be."""
    return log(sum([exp(count) for count in counts.values()]) or 1)
