"""The network's verdict, averaged over the hands that the two players may hold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import log
from random import Random

import numpy as np

from keyforge_bot.computer.evaluation import Judge, impatience
from keyforge_bot.computer.learned.network import Array, Network, trained_network
from keyforge_bot.computer.learned.survey import Role, Surveyor
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.state import HIDDEN, State

# The rest of a verdict is the weighted sum's. The two err differently, and play best together.
SHARE = 0.55
_HANDS = 16
_MOST_CARDS = 16  # that are imagined in one hand
_SURE = 9.0  # log-odds


class LearnedJudge(Judge):
    def __init__(
        self, state: State, seat: int, network: Network | None = None, share: float = SHARE
    ) -> None:
        super().__init__(state, seat)
        self._share = share
        self._network = network or trained_network()
        self._surveyor = surveyor = Surveyor(state, seat)
        self._effects = self._network.effects(surveyor.cards, surveyor.houses)
        cells, amounts = surveyor.constant()
        self._constant: Array = np.array(amounts) @ self._effects[cells]
        self._impatience = impatience(state)
        them = state.players[1 - seat]
        self._unseen, self._held = frozenset(surveyor.their_pool), len(them.hand + them.archives)
        self._kept_back = kept_back(state, 1 - seat, surveyor.their_pool)

    @cached_property
    def _my_draws(self) -> Array:
        return self._deals(0, self._surveyor.my_pool, (), 0) + self._constant

    @cached_property
    def _their_hands(self) -> Array:
        return self._deals(1, self._surveyor.their_pool, *self._kept_back)

    def value(self, state: State, kept: Sequence[Card]) -> float:
        plain = super().value(state, kept)
        if self.winner(state) is not None:
            return plain
        seen = self._surveyor.survey(state, kept)
        hands = self._my_draws[max(min(seen.draws, _MOST_CARDS), 0)] + self._their_hand(state)
        odds = np.exp(self._network.log_odds(seen, self._effects, hands))
        losing = 1 / (1 + odds)
        value = log(float(odds @ losing) / float(losing.sum()))
        if abs(value) > _SURE:  # never as good as a win, and yet more is still better
            value = (_SURE + (1 - _SURE / abs(value))) * (1 if value > 0 else -1)
        return plain + self._share * (value - self._impatience * len(kept) - plain)

    def knowing(self, state: State, kept: Sequence[Card]) -> float:
        plain = super().value(state, kept)
        if self.winner(state) is not None:
            return plain
        me, them = state.players[self.seat], state.players[1 - self.seat]
        hands = self._constant + self._sum(them.hand + them.archives)
        seen = self._surveyor.survey(state, me.hand)
        value = float(self._network.log_odds(seen, self._effects, hands[None])[0])
        return plain + self._share * (value - plain)

    def _their_hand(self, state: State) -> Array:
        """The imagined hands, with what has been seen to join them or to leave them."""
        them = state.players[1 - self.seat]
        held = them.hand + them.archives
        joined = [card for card in held if card not in self._unseen]
        hidden = len(held) - len(joined)
        hands: Array = self._their_hands[min(hidden, _MOST_CARDS)]
        if hidden < self._held:
            left = [c for c in self._surveyor.their_pool if state.zone[c] not in HIDDEN]
            if len(left) == self._held - hidden:
                hands = hands + self._worth_above_average(left)
        return hands + self._sum(joined) if joined else hands

    def _worth_above_average(self, lost: Sequence[Card]) -> Array:
        pool = self._surveyor.their_pool
        return self._sum(pool) * len(lost) / len(pool) - self._sum(lost)

    def _sum(self, cards: Sequence[Card], side: int = 1) -> Array:
        total: Array = self._effects[self._surveyor.cells(Role.HELD, cards, side)].sum(0)
        return total

    def _deals(
        self, side: int, pool: Sequence[Card], likelier: Sequence[Card], first: int
    ) -> Array:
        """The sums of some hands of each size, of which the `first` cards are `likelier` ones."""
        sums = np.zeros((_MOST_CARDS + 1, _HANDS, self._effects.shape[1]))
        if not pool:
            return sums
        cells = dict(zip(pool, self._surveyor.cells(Role.HELD, pool, side), strict=True))
        random, orders = Random(side), []
        for _ in range(_HANDS):
            order = random.sample(likelier, first)
            rest = [card for card in pool if card not in order]
            order += random.sample(rest, min(len(rest), _MOST_CARDS - first))
            orders.append([cells[card] for card in (order * _MOST_CARDS)[:_MOST_CARDS]])
        cards = self._effects[np.array(orders).T]
        # So few hands are lucky or unlucky as a whole, unless they are moved to the true mean.
        early = self._sum(likelier, side) / max(len(likelier), 1)
        late = (self._sum(pool, side) - first * early) / max(len(pool) - first, 1)
        means = np.array([early] * first + [late] * (_MOST_CARDS - first))
        sums[1:] = (cards + (means - cards.mean(1))[:, None]).cumsum(0)
        return sums


def kept_back(state: State, seat: int, unseen: Sequence[Card]) -> tuple[list[Card], int]:
    """Which cards a player may have kept through their last turn, and how many of them.

    Players seldom keep a card of the house that they chose.
    """
    player = state.players[seat]
    house = next((deed.value for deed in player.last_turn if deed.kind == "house"), None)
    if house is None or state.turn <= 2:
        return [], 0
    spent = sum(d.kind in ("play", "discard") and d.seat == seat for d in player.last_turn)
    others = [card for card in unseen if house not in card.houses]
    return others, max(min(len(player.hand) - spent, len(others), _MOST_CARDS), 0)
