"""The network: the log-odds of winning, from a survey and both hands.

Each card has a short vector, the sum of its features'. Vectors are added up by role and by house,
and go with the survey's numbers through two small layers. `scripts/master/fit.py` is the same
calculation in PyTorch.
"""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from keyforge_bot.computer.learned.features import added_features, printed_features
from keyforge_bot.computer.learned.survey import HOUSE_SLOTS, Role, Survey
from keyforge_bot.engine.card import Card

Array = NDArray[np.float64]


class Part(NamedTuple):
    """Some numbers of a card's vector, and the factor on their sum where it is an input."""

    role: Role
    numbers: slice
    factor: float


# In the order of the inputs. These are followed by the best house's yield, then the mean one's.
POOLED = (
    Part(Role.LISTED, slice(22, 24), 1 / 4),
    Part(Role.TO_DRAW, slice(20, 22), 2),
    Part(Role.HELD, slice(0, 6), 1 / 2),
    Part(Role.IN_PLAY, slice(6, 12), 1 / 2),
    Part(Role.STURDY, slice(6, 12), 1 / 10),
    Part(Role.LASTING, slice(12, 14), 1),
)
# What a card adds to the yield of a turn in its house.
BY_HOUSE = (Part(Role.HELD, slice(14, 17), 1), Part(Role.USABLE, slice(17, 20), 1))
VECTOR, YIELD = 24, 3
BARRED, LEAST_YIELD = 30.0, -2.0

_HOUSES = 2 * HOUSE_SLOTS * YIELD
_OVER_HOUSES = np.kron(np.eye(2), np.tile(np.eye(YIELD), (HOUSE_SLOTS, 1)))


class Network:
    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self.features = {str(name): at for at, name in enumerate(saved["features"])}
            arrays: dict[str, Array] = {
                name: saved[name].astype(np.float64) for name in saved if name != "features"
            }
        self._cards = arrays["cards"]
        # The first two units skip the layers: one counts always, and one by how near the end is.
        first = np.vstack([arrays["skip_weight"], arrays["l1_weight"]]).T
        self._units = first.shape[1]
        inputs = sum(part.numbers.stop - part.numbers.start for part in POOLED) + 2 * YIELD
        self._numbers = first[: -2 * inputs].copy()
        self._sides = first[-2 * inputs :].reshape(2, inputs, -1)
        self._best = self._sides[:, -2 * YIELD : -YIELD].reshape(2 * YIELD, -1) / 2
        self._bias = np.concatenate([arrays["skip_bias"], arrays["l1_bias"]])
        self._bias -= 2 * self._best.sum(0)
        self._second, self._second_bias = arrays["l2_weight"].T.copy(), arrays["l2_bias"]
        self._last = arrays["l3_weight"][0]
        self._printed: dict[str, Array] = {}
        self.effects = lru_cache(maxsize=2)(self._effects)

    def _effects(self, cards: tuple[Card, ...], houses: tuple[str, ...]) -> Array:
        """For each cell of a survey, what it adds to the first layer and to each house's yield."""
        vectors = np.array([self._vector(card) for card in cards])
        belongs = np.zeros((len(cards), HOUSE_SLOTS, 1))
        belongs[:, : len(houses), 0] = [[h in card.houses for h in houses] for card in cards]
        effects = np.zeros((2, len(Role), len(cards), self._units + _HOUSES))
        for side, weights in enumerate(self._sides):
            at = 0
            for role, numbers, factor in POOLED:
                part = vectors[:, numbers] * factor
                effects[side, role, :, : self._units] = part @ weights[at : at + part.shape[1]]
                at += part.shape[1]
            at = self._units + side * _HOUSES // 2
            for role, numbers, _ in BY_HOUSE:
                yields = belongs * vectors[:, None, numbers]
                effects[side, role, :, : self._units] += yields.mean(1) @ weights[-YIELD:]
                effects[side, role, :, at : at + _HOUSES // 2] = yields.reshape(len(cards), -1)
        return effects.reshape(-1, effects.shape[-1])

    def _vector(self, card: Card) -> Array:
        vector = self._printed.get(card.id)
        if vector is None:
            features = printed_features(card.printed, card.text)
            known = [name for name in features if name in self.features]
            rows = self._cards[[self.features[name] for name in known]]
            vector = np.array([features[name] for name in known]) @ rows
            if card.automated:  # the print of any other comes with its deck
                self._printed[card.id] = vector
        for name in added_features(card.enhancements):
            vector = vector + self._cards[self.features[name]]
        return vector

    def log_odds(self, seen: Survey, effects: Array, unlisted: Array) -> Array:
        """One for each row of `unlisted`, the summed effects of what the survey leaves out."""
        sums = unlisted + np.array(seen.amounts, np.float64) @ effects.take(seen.cells, 0)
        yields = sums[:, self._units :]
        if any(seen.barred):
            yields[:, _HOUSES // 2 :] -= BARRED * np.repeat(seen.barred, YIELD)
        best = np.maximum(np.log(np.exp(yields) @ _OVER_HOUSES), LEAST_YIELD)
        first = sums[:, : self._units] + best @ self._best
        first += np.array(seen.numbers, np.float64) @ self._numbers + self._bias
        second = _silu(_silu(first[:, 2:]) @ self._second + self._second_bias)
        result: Array = first[:, 0] + first[:, 1] * (seen.numbers[0] - 0.5) + second @ self._last
        return result


def _silu(values: Array) -> Array:
    half = values / 2
    result: Array = half + half * np.tanh(half)
    return result


@cache
def trained_network() -> Network:
    with as_file(files(__package__).joinpath("network.npz")) as path:
        return Network(path)
