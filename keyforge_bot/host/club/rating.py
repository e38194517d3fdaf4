"""Skill ratings on openskill, and the handicap that follows a deck's results."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from openskill.models import PlackettLuce

from keyforge_bot.engine.state import MAX_CHAINS

_MODEL = PlackettLuce()
_START = 1000
_POINTS_PER_MU = 40
PROVISIONAL_GAMES = 5  # with fewer, a player is listed below the established ones

FIRST_HANDICAP = 4


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        return round(_START + _POINTS_PER_MU * (self.mu - _MODEL.mu))

    @property
    def margin(self) -> int:
        return round(_POINTS_PER_MU * self.sigma)


def rate(winner: Rating, loser: Rating) -> tuple[Rating, Rating]:
    [won], [lost] = _MODEL.rate([[_MODEL.rating(*winner)], [_MODEL.rating(*loser)]])
    return Rating(won.mu, won.sigma), Rating(lost.mu, lost.sigma)


def handicap(results: Iterable[bool]) -> int:
    """A deck's chains after these wins and losses, oldest first.

    Two straight wins give an unchained deck 4 chains and a chained one 1 more; two straight
    losses take 1 off. Either change starts a new count.
    """
    chains, previous = 0, None
    for won in results:
        if won != previous:
            previous = won
            continue
        previous = None
        if won:
            chains = min(chains + 1, MAX_CHAINS) if chains else FIRST_HANDICAP
        else:
            chains = max(chains - 1, 0)
    return chains
