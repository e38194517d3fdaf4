"""Tunes the computer's evaluation by self-play.

    python scripts/tune_computer.py play games.jsonl --games 2000 --seed 1000
    python scripts/tune_computer.py fit games.jsonl
    python scripts/tune_computer.py compare old-weights.json --games 400

`play` adds games to a file. `fit` learns from them, by TD(lambda), the chance of winning at the
end of each turn, and rewrites weights.json. `compare` plays the new weights against others.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import astuple
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import typer

from keyforge_bot.cards.facts import ALL_SETS
from keyforge_bot.computer import evaluation
from keyforge_bot.computer.evaluation import FEATURES, Judge, tuned_weights
from keyforge_bot.computer.match import play_out, seat_players
from keyforge_bot.computer.odds import interval
from keyforge_bot.computer.players import NORMAL, Planner
from keyforge_bot.computer.simulation import Deal, Simulation
from keyforge_bot.engine import IllegalMoveError, Option

WEIGHTS = Path(evaluation.__file__).with_name("weights.json")
EVERY_SET = ",".join(ALL_SETS)
LAMBDA = 0.6
ROUNDS = 12
FLOOR = 0.5  # of its present value, below which one fit does not take a weight
HELD_OUT = 8  # one game in this many

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)
Turns = tuple[Any, bool]  # a row of features for each turn, and whether the last one's player won


@app.command()
def play(
    file: Path,
    games: int = 2000,
    seed: int = 1000,
    sets: str = EVERY_SET,
    players: str = "normal,normal",
) -> None:
    """Add games to FILE."""
    first, second = players.split(",")
    deals = Simulation(tuple(sets.split(",")), (first, second)).deals(seed)
    with file.open("a") as out:
        for deal in islice(deals, games):
            played = list(play_out(deal.game(), seat_players(deal.players, deal.seed)))
            record = [astuple(deal), [choice for choice, _ in played], played[-1][1].winner]
            print(json.dumps(record), file=out, flush=True)


@app.command()
def fit(file: Path, caution: float = 0.35, output: Path = WEIGHTS) -> None:
    """Fit the weights. Each is drawn towards its present value: it may move by about CAUTION
    times its size before the games must argue for more.
    """
    games = list(_games(file))
    start = np.array([tuned_weights()[name] for name in FEATURES]).T.ravel()
    freedom = caution * np.abs(start) + 0.005
    held_out = games[::HELD_OUT]
    trial = _learn([g for at, g in enumerate(games) if at % HELD_OUT], start, freedom)
    print(f"{len(games)} games, {sum(len(rows) for rows, _ in games)} turns")
    print(f"Log-loss held out: {_loss(held_out, start):.4f} -> {_loss(held_out, trial):.4f}")
    early, late = _learn(games, start, freedom).reshape(2, -1)
    lines = [f' "{n}": [{a:.3f}, {b:.3f}]' for n, a, b in zip(FEATURES, early, late, strict=True)]
    output.write_text("{\n" + ",\n".join(lines) + "\n}\n")


@app.command()
def compare(other: Path, games: int = 400, seed: int = 2000, sets: str = EVERY_SET) -> None:
    """Play normal with the present weights against normal with those in OTHER."""
    judges = {"ours": Judge, "other": partial(Judge, weights=json.loads(other.read_text()))}
    wins = 0
    for deal in islice(Simulation(tuple(sets.split(",")), ("ours", "other")).deals(seed), games):
        first, second = (Planner(NORMAL, deal.seed, judging=judges[n]) for n in deal.players)
        *_, (_, end) = play_out(deal.game(), (first, second))
        wins += end.winner == deal.players.index("ours")
    low, high = interval(wins, games)
    print(f"The present weights won {wins} of {games} (95%: {low:.1%} to {high:.1%})")


def _games(file: Path) -> Iterator[Turns]:
    for line in file.read_text().splitlines():
        deal, choices, *_ = json.loads(line)
        try:
            turns = _replay(Deal(*deal), [Option(*choice) for choice in choices])
        except IllegalMoveError:  # a card has changed since
            continue
        if turns:
            yield turns


def _replay(deal: Deal, choices: list[Option]) -> Turns | None:
    game, rows, seat = deal.game(), [], 0
    judge, turn, kept = None, 0, []
    for choice in choices:
        if game.at_rest:
            state = game.peek()
            if game.turn != turn:
                if judge:
                    features, seat = np.array(judge.features(state, kept)), judge.seat
                    rows.append(
                        np.concatenate([features * (1 - judge.late), features * judge.late])
                    )
                judge, turn = Judge(state, game.active), game.turn
            kept = [c for c in state.players[game.active].hand if c.number != choice.card]
        game = game.choose(choice)
    return (np.array(rows), game.winner == seat) if rows and game.over else None


def _chance(rows: Any, weights: Any) -> Any:
    return 1 / (1 + np.exp(-rows @ weights))


def _targets(turns: Turns, weights: Any, decay: float) -> Any:
    """What each turn's chance should have been, judging by the turns after it."""
    rows, won = turns
    chances, targets = _chance(rows, weights), np.empty(len(rows))
    targets[-1] = won
    for at in range(len(rows) - 2, -1, -1):
        targets[at] = 1 - ((1 - decay) * chances[at + 1] + decay * targets[at + 1])
    return targets


def _learn(games: list[Turns], start: Any, freedom: Any) -> Any:
    """Newton steps of a logistic regression, on targets that are renewed at each step."""
    rows, weights = np.concatenate([rows for rows, _ in games]), start
    pull = np.diag(1 / freedom**2) + _tie(freedom)
    # Features overlap, so a fit can predict well with a sign that would be foolish to play by.
    signed = np.array([name != "tempo" for name in FEATURES] * 2)
    free = np.ones(len(start), bool)
    for _ in range(ROUNDS):
        targets = np.concatenate([_targets(turns, weights, LAMBDA) for turns in games])
        chances = _chance(rows, weights)
        spread = chances * (1 - chances)
        # These targets scatter far less than wins and losses, but neighbouring ones move together.
        trust = (1 - LAMBDA) * np.mean(spread) / np.mean((targets - chances) ** 2)
        slope = trust * rows.T @ (targets - chances) - pull @ (weights - start)
        curve = trust * (rows.T * spread) @ rows + pull
        weights = weights.copy()
        weights[free] += np.linalg.solve(curve[np.ix_(free, free)], slope[free])
        shrunk = signed & (weights * start < FLOOR * start**2)
        weights[shrunk] = FLOOR * start[shrunk]
        free &= ~shrunk
    return weights


def _tie(freedom: Any) -> Any:
    """Makes the weights of my_x and their_x move together, so that even trades look even."""
    names = [(phase, name) for phase in (0, 1) for name in FEATURES]
    tie = np.zeros((len(names), len(names)))
    for mine, (phase, name) in enumerate(names):
        if name.startswith("my_"):
            pair = [mine, names.index((phase, name.replace("my_", "their_")))]
            tie[np.ix_(pair, pair)] = (4 / freedom[mine]) ** 2
    return tie


def _loss(games: list[Turns], weights: Any) -> float:
    chances = np.concatenate([_chance(rows, weights) for rows, _ in games])
    won = np.concatenate([_targets(turns, weights, 1.0) for turns in games])
    return float(-np.log(np.where(won > 0.5, chances, 1 - chances)).mean())


if __name__ == "__main__":
    app()
