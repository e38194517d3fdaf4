"""The strongest player. Only the processes that think import it, since it needs NumPy."""

from __future__ import annotations

import time

from keyforge_bot.computer.learned.judge import LearnedJudge
from keyforge_bot.computer.planning import Depth, Plan, Search
from keyforge_bot.computer.players import THINKING_SECONDS, Planner
from keyforge_bot.computer.replies import after_replies
from keyforge_bot.computer.tree import Budget, Step
from keyforge_bot.engine import Game

MASTER = Depth(choices=1500, deals=4)
_REPLY_CHOICES = 2400


class Master(Planner):
    """Plans as hard does, by the learned evaluation, and looks at the opponent's answer."""

    def __init__(self, seed: int, deadline: float | None = None) -> None:
        super().__init__(MASTER, seed, deadline, LearnedJudge)
        self._own_clock = deadline is None
        self._replies = _REPLY_CHOICES

    def begin_turn(self) -> None:
        super().begin_turn()
        self._replies = _REPLY_CHOICES
        if self._own_clock:
            self.deadline = time.monotonic() + THINKING_SECONDS

    def plan(self, game: Game, begun: list[Step]) -> tuple[Search, Plan | None]:
        search, plan = super().plan(game, begun)
        if plan is None or self._replies <= 0:
            return search, plan
        # A plan that draws a card will be made again, and needs some thought left for then.
        allowed = self._replies if game.step == "house" else self._replies // 2
        budget = Budget(allowed, self.deadline)
        plan = after_replies(search, plan, game, self.random.getrandbits(32), budget)
        self._replies -= allowed - budget.left
        return search, plan
