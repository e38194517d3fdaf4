"""The processor time of the computer's turns. Only master's guard cuts thought short."""

from __future__ import annotations

import time
from collections import defaultdict
from itertools import islice
from statistics import mean, quantiles

from keyforge_bot.computer.match import play_out, seat_players
from keyforge_bot.computer.players import LEVELS
from keyforge_bot.computer.simulation import Simulation
from keyforge_bot.decks import offered_sets

GAMES = 10


def turn_times(level: str) -> list[float]:
    times: defaultdict[tuple[int, int], float] = defaultdict(float)
    for deal in islice(Simulation(offered_sets(), (level, level)).deals(1), GAMES):
        game, began = deal.game(), time.process_time()
        for _, following in play_out(game, seat_players(deal.players, deal.seed)):
            now = time.process_time()
            times[deal.seed, game.turn] += now - began
            game, began = following, now
    return [seconds for (_, turn), seconds in times.items() if turn]


def main() -> None:
    for level in LEVELS:
        times = turn_times(level)
        print(
            f"{level}: {len(times)} turns, mean {mean(times):.2f} s, "
            f"95th percentile {quantiles(times, n=20)[-1]:.2f} s, longest {max(times):.2f} s"
        )


if __name__ == "__main__":
    main()
