"""The players, by name. Those that think do so only about games that `Game.imagine` made."""

from __future__ import annotations

import time
from random import Random
from typing import Protocol

from keyforge_bot.computer import candidates
from keyforge_bot.computer.evaluation import Judge, Judging
from keyforge_bot.computer.mulligan import is_mulligan, set_up_answer
from keyforge_bot.computer.planning import Depth, Plan, Search
from keyforge_bot.computer.replies import after_replies
from keyforge_bot.computer.tree import Budget, Step, Tree
from keyforge_bot.engine import Game, Option
from keyforge_bot.engine.options import DONE, END_TURN, NO

LEVELS = ("easy", "normal", "hard", "master")
PLAYERS = ("random", "greedy", *LEVELS)

NORMAL = Depth(choices=0, deals=1)
HARD = Depth(choices=1500, deals=4, replies=900, replies_from=0.72)
MASTER = Depth(choices=1500, deals=4, replies=2600)
# Searching stops here, and the turn is finished on first guesses: within 3 s in all.
THINKING_SECONDS = 2.5
_LOOK_AHEAD = 2000


class Player(Protocol):
    def choose(self, game: Game) -> Option:
        """One of the game's options, for the seat that is deciding."""


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def choose(self, game: Game) -> Option:
        return self.random.choice(game.options)


class Thinker:
    """Decides on some steps, and takes them until it learns something new."""

    def __init__(self, seed: int, deadline: float | None = None, judging: Judging = Judge) -> None:
        self.random = Random(seed)
        self.deadline = deadline
        self.judging = judging
        self.turn = -1
        self.steps: list[Step] = []
        self._taken = 0  # how many options of the first step

    def choose(self, game: Game) -> Option:
        seat = game.deciding
        assert seat is not None
        if game.turn == 0:
            imagined = game.imagine(seat, 0)
            return self.mulligan(imagined) if is_mulligan(game) else set_up_answer(imagined)
        if game.turn != self.turn:
            self.turn, self.steps, self._taken = game.turn, [], 0
            self.begin_turn()
        if not self.steps or game.revealed or self.steps[0][self._taken] not in game.options:
            if len(game.options) == 1:
                self.steps, self._taken = [], 0
                return game.options[0]
            begun = self.steps[1:] if self._taken else self.steps
            self.steps, self._taken = self.think(game, seat, begun) or [(game.options[-1],)], 0
        option = self.steps[0][self._taken]
        self._taken += 1
        if self._taken == len(self.steps[0]):
            self.steps, self._taken = self.steps[1:], 0
        return option

    def mulligan(self, game: Game) -> Option:
        return set_up_answer(game)

    def begin_turn(self) -> None:
        """Called before the first choice of each turn."""

    def think(self, game: Game, seat: int, begun: list[Step]) -> list[Step]:
        raise NotImplementedError


class Greedy(Thinker):
    """Takes the house with most to play and use, then always the move that gains most at once."""

    def think(self, game: Game, seat: int, begun: list[Step]) -> list[Step]:
        imagined = game.imagine(seat, self.random.getrandbits(32))
        judge = self.judging(imagined.peek(), seat)
        tree = Tree(imagined, judge, Budget(_LOOK_AHEAD, self.deadline))
        root = tree.root
        if not game.at_rest:
            options = list(candidates.answers(imagined, seat))
        elif game.step == "house":
            options = [self.house(imagined, seat)]
        else:
            options = self.moves(imagined)
        ways = [way for option in options for way in tree.ways(root, option)[:1]]
        if tree.is_open(root):
            ways = [way for way in ways if way[1].value > root.value]
        return [max(ways, key=lambda way: way[1].value)[0]] if ways else []

    def house(self, game: Game, seat: int) -> Option:
        return max(game.options, key=lambda option: candidates.usable(game, seat, option))

    def moves(self, game: Game) -> list[Option]:
        return candidates.moves(game)


class Easy(Greedy):
    """A beginner: keeps any hand, is careless about houses, overlooks fights, never discards."""

    def mulligan(self, game: Game) -> Option:
        return DONE if DONE in game.options else NO

    def house(self, game: Game, seat: int) -> Option:
        odds = [candidates.usable(game, seat, option) ** 2 + 0.01 for option in game.options]
        return self.random.choices(game.options, odds)[0]

    def moves(self, game: Game) -> list[Option]:
        playable = {option.card for option in game.options if option.kind == "play"}
        return [
            option
            for option in candidates.moves(game)
            if not (option.kind == "discard" and option.card in playable)
            and (option.kind != "fight" or self.random.random() < 0.3)
        ]


class Planner(Thinker):
    """Plans the whole turn, and plans again when a card is drawn or shown."""

    def __init__(
        self,
        depth: Depth,
        seed: int,
        deadline: float | None = None,
        judging: Judging = Judge,
    ) -> None:
        super().__init__(seed, deadline, judging)
        self.depth = depth
        self._allowed, self._replies = depth.choices, depth.replies

    def begin_turn(self) -> None:
        self._allowed, self._replies = self.depth.choices, self.depth.replies

    def plan(self, game: Game, begun: list[Step]) -> tuple[Search, Plan | None]:
        budget = Budget(self._allowed, self.deadline)
        thorough = self._allowed > self.depth.choices // 8 and not budget.pressed
        deals = self.depth.deals if thorough else 1
        search = Search(game, self.random.getrandbits(32), deals, budget, self.judging)
        plan = search.best(begun)
        # What is left of the turn is a smaller problem, and the turn's thought must be bounded.
        self._allowed = max(budget.left, self._allowed // 3)
        if plan and self._replies > 0 and search.judge.late >= self.depth.replies_from:
            # Past the house, a plan may be made again and again, and must leave some for then.
            allowed = self._replies if game.step == "house" else self._replies // 2
            budget = Budget(allowed, self.deadline)
            plan = after_replies(search, plan, game, self.random.getrandbits(32), budget)
            self._replies -= allowed - budget.left
        return search, plan

    def think(self, game: Game, seat: int, begun: list[Step]) -> list[Step]:
        _, plan = self.plan(game, begun)
        if plan is None:
            return []
        ends = plan.end.game.step == "main" and plan.end.game.turn == game.turn
        return [*plan.steps, (END_TURN,)] if ends else list(plan.steps)


class Master(Planner):
    """Judges by the network. With no deadline given, it sets itself one each turn."""

    def __init__(self, seed: int, deadline: float | None = None) -> None:
        from keyforge_bot.computer.learned.judge import LearnedJudge  # only workers load NumPy

        super().__init__(MASTER, seed, deadline, LearnedJudge)
        self._own_clock = deadline is None

    def begin_turn(self) -> None:
        super().begin_turn()
        if self._own_clock:
            self.deadline = time.monotonic() + THINKING_SECONDS


def make_player(name: str, seed: int = 0, deadline: float | None = None) -> Player:
    """`deadline`, by `time.monotonic`, cuts thought short. Without it, play is repeatable,
    but for master's longest turns: it keeps a clock of its own.
    """
    if name == "random":
        return RandomPlayer(seed)
    if name in ("greedy", "easy"):
        return (Greedy if name == "greedy" else Easy)(seed, deadline)
    if name == "master":
        return Master(seed, deadline)
    return Planner({"normal": NORMAL, "hard": HARD}[name], seed, deadline)
