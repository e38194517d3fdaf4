"""Plays quick games for `fit.py` to learn from, and adds them to a file.

    python scripts/master/play.py games.pickle --games 10000 --seed 1600

One player judges as master does, and the other by the weighted sum alone, or by `--against`
another network. Each deal is played from both sides, so the score compares the two.
"""

from __future__ import annotations

import pickle
import zlib
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import typer

from keyforge_bot.cards.facts import ALL_SETS
from keyforge_bot.computer import candidates
from keyforge_bot.computer.evaluation import Judge, Judging
from keyforge_bot.computer.haste import end_turn, hasty_turn, likely_houses
from keyforge_bot.computer.learned.judge import LearnedJudge
from keyforge_bot.computer.learned.network import Network
from keyforge_bot.computer.learned.survey import Role, Surveyor
from keyforge_bot.computer.odds import interval
from keyforge_bot.computer.simulation import Deal, Simulation
from keyforge_bot.computer.tree import Budget
from keyforge_bot.engine import Game, Option

LAST_TURN = 50
FEWER_CARDS = 2  # a house with so many fewer to play and use than the fullest is still tried


def main(file: Path, games: int = 10_000, seed: int = 1600, against: Path | None = None) -> None:
    other = partial(LearnedJudge, network=Network(against)) if against else Judge
    judgings = {"ours": LearnedJudge, "other": other}
    wins = finished = 0
    with file.open("ab") as out:
        for deal in islice(Simulation(ALL_SETS, ("ours", "other")).deals(seed), games):
            record = play(deal, [judgings[name] for name in deal.players])
            pickle.dump(zlib.compress(pickle.dumps(record), 1), out)
            finished += record["winner"] is not None
            wins += record["winner"] == deal.players.index("ours")
    low, high = interval(wins, finished)
    print(f"The present network won {wins} of {finished} (95%: {low:.1%} to {high:.1%})")


def play(deal: Deal, judgings: list[Judging]) -> dict[str, Any]:
    game, turns = end_turn(deal.game()), []
    while not game.over and game.turn < LAST_TURN:
        state, seat = game.peek(), game.active
        surveyor = Surveyor(state, seat)
        game, _ = hasty_turn(game, judgings[seat](state, seat), houses(game), Budget(0))
        if not game.over:
            turns.append(seen(surveyor, game))
    seats, numbers, table, barred = map(np.stack, zip(*turns, strict=True))
    return {
        "cards": [(card.id, card.house, card.enhancements) for card in surveyor.cards],
        "houses": surveyor.houses,
        "winner": game.winner,
        "seats": seats,
        "numbers": numbers,
        "table": table,
        "barred": barred,
    }


def houses(game: Game) -> list[Option]:
    if len(urgent := likely_houses(game)) > 1:
        return urgent
    counts = {house: candidates.usable(game, game.active, house) for house in game.options}
    return [house for house in counts if counts[house] >= max(counts.values()) - FEWER_CARDS]


def seen(surveyor: Surveyor, game: Game) -> tuple[Any, ...]:
    """The end of a turn, with both hands as they really are."""
    state, seat = game.peek(), surveyor.seat
    survey, them = surveyor.survey(state, state.players[seat].hand), state.players[1 - seat]
    more = surveyor.cells(Role.HELD, them.hand + them.archives, 1) + surveyor.constant()[0]
    size = 2 * len(Role) * len(surveyor.cards)
    table = np.bincount(survey.cells + more, survey.amounts + [1] * len(more), size)
    table = table.clip(0, 255).astype(np.uint8).reshape(2, len(Role), -1)
    return seat, np.array(survey.numbers, np.float16), table, np.array(survey.barred, np.uint8)


if __name__ == "__main__":
    typer.run(main)
