"""Finding a whole turn: a first plan for each house, then one change at a time while it helps."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from keyforge_bot.computer import candidates
from keyforge_bot.computer.evaluation import WIN, Judge, Judging
from keyforge_bot.computer.tree import Budget, Node, Step, Tree
from keyforge_bot.engine import Game, Option
from keyforge_bot.engine.options import NO, YES

# A house whose first plan is this far behind is not worth improving.
_HOPELESS = 1.2
# In an average over deals, a win counts for this much, so that luck does not drown the rest.
_CERTAIN = 5.0
_ANSWERS_TRIED = 3
# An out may be one card of the deck, so a lost position is tried on many more deals.
_LONG_SHOT_DEALS, _LONG_SHOTS, _LONG_SHOT_CHOICES = 40, 6, 3000


@dataclass(frozen=True)
class Depth:
    choices: int  # how many may be tried in improving a plan
    deals: int  # how many deals of the hidden cards a plan is tried on, if it touches any
    replies: int = 0  # choices in a turn for playing out what follows a close call…
    replies_from: float = 0  # …once the game is this late: see `lateness`


class Plan(NamedTuple):
    steps: tuple[Step, ...]
    value: float
    end: Node  # in the first deal
    long_shot: bool = False  # only a lucky card can save the game


class Search:
    def __init__(
        self, game: Game, seed: int, deals: int, budget: Budget, judging: Judging = Judge
    ) -> None:
        seat = game.deciding
        assert seat is not None
        self.budget, self.judging, self._game, self._seed = budget, judging, game, seed
        self._deals = (game.imagine(seat, seed + deal) for deal in range(deals))
        first = next(self._deals)
        self.judge = judging(first.peek(), seat)
        self.tree = Tree(first, self.judge, budget)
        self._others: list[Tree] = []
        self.rated: list[Plan] = []  # every whole turn that was tried

    def best(self, begun: Sequence[Step] = ()) -> Plan | None:
        """`begun` is what is left of an earlier plan. None: every way fails."""
        plans = [
            self._rate(*self.tree.follow(node, begun), head) for head, node in self._openings()
        ]
        plans.sort(key=lambda plan: -plan.value)
        for at, plan in enumerate(plans):
            leader = max(other.value for other in plans)
            if plan.value > leader - _HOPELESS or plan.value < -WIN / 2:
                plans[at] = self._improve(plan, self.budget.left // 3 if plans[at + 1 :] else 0)
        if not plans:
            return None
        best = self._prune(max(plans, key=lambda plan: plan.value))
        in_danger = best.value < (-_CERTAIN if best.end.chancy else -WIN / 2)
        return self._best_chance(plans) or best if in_danger else best

    def _best_chance(self, plans: Sequence[Plan]) -> Plan | None:
        """When the game is about to be lost: the plan that most deals would save, if any would."""
        tree, starts = self.tree, []
        for plan in plans:
            head = plan.steps[: 0 if tree.is_open(tree.root) else 1]
            if (node := tree.reach(head)) and tree.is_open(node):
                ways = (way for move in tree.moves(node) for way in tree.ways(node, move)[:1])
                starts += [(*head, step) for step, after in ways if after.chancy]
        starts = [*(plan.steps for plan in plans if plan.end.chancy), *starts][:_LONG_SHOTS]
        saved = dict.fromkeys(starts, 0)
        budget = Budget(_LONG_SHOT_CHOICES, self.budget.deadline)
        for deal in range(_LONG_SHOT_DEALS if starts else 0):
            if budget.spent:
                break
            tree = Tree(
                self._game.imagine(self.tree.seat, self._seed - 1 - deal), self.judge, budget
            )
            for steps in saved:
                saved[steps] += tree.follow(tree.root, steps)[1].value > -WIN / 2
        if not any(saved.values()):
            return None
        taken, end = self.tree.follow(self.tree.root, max(saved, key=saved.__getitem__))
        return Plan(tuple(taken), end.value, end, long_shot=True)

    def _prune(self, plan: Plan) -> Plan:
        """Leaves out moves that a change made harmful after the search had passed them."""
        tree = self.tree
        at = 0 if tree.is_open(tree.root) else 1
        while at < len(plan.steps) and not self.budget.overdrawn:
            head = plan.steps[:at]
            node = tree.reach(head)
            if node is None or not tree.is_open(node):
                break
            rival = self._rate(*tree.follow(node, plan.steps[at + 1 :]), head, plan.value)
            if rival.value > plan.value + 1e-6:
                plan = rival
            else:
                at += 1
        return plan

    def _openings(self) -> Iterator[tuple[tuple[Step, ...], Node]]:
        """The ways to reach the main step."""
        root = self.tree.root
        game = root.game
        if self.tree.is_open(root):
            yield (), root
        elif game.at_rest:
            archives = game.peek().players[self.tree.seat].archives
            for house in game.options:
                for step, node in self.tree.ways(root, house)[:1]:
                    yield (step,), node
                    if archives and step[1:] in ((YES,), (NO,)) and not self.budget.spent:
                        other = (house, NO if step[1] == YES else YES)
                        if also := self.tree.replay(root, other):
                            yield (other,), also
        else:
            answers = candidates.answers(game, self.tree.seat)
            ways = [way for answer in answers for way in self.tree.ways(root, answer)[:1]]
            for step, node in sorted(ways, key=lambda way: -way[1].value)[:_ANSWERS_TRIED]:
                yield (step,), node

    def _rate(
        self, tail: Sequence[Step], end: Node, head: Sequence[Step], to_beat: float = -1e9
    ) -> Plan:
        steps, values = (*head, *tail), [end.value]
        if end.chancy and not self.budget.overdrawn and end.value > to_beat - _HOPELESS:
            self._others += [Tree(deal, self.judge, self.budget) for deal in self._deals]
            values += [tree.follow(tree.root, steps)[1].value for tree in self._others]
        if max(values) - min(values) > WIN / 2:
            values = [max(min(value, _CERTAIN), -2 * _CERTAIN) for value in values]
        self.rated.append(Plan(steps, sum(values) / len(values), end))
        return self.rated[-1]

    def _improve(self, plan: Plan, reserve: int) -> Plan:
        tree = self.tree
        opening = 0 if tree.is_open(tree.root) else 1
        tried: set[tuple[Step, ...]] = {plan.steps}
        improved = True
        while improved:
            improved, at = False, opening
            while at <= len(plan.steps):
                node = tree.reach(plan.steps[:at])
                if node is None or not tree.is_open(node):
                    break
                head, rest = plan.steps[:at], plan.steps[at:]
                for change, after, remaining in self._changes(node, rest):
                    if self.budget.spent or self.budget.left <= reserve:
                        return plan
                    tail, end = tree.follow(after, remaining)
                    steps = (*head, *change, *tail)
                    if steps not in tried and end is not plan.end:
                        tried.add(steps)
                        rival = self._rate(tail, end, (*head, *change), plan.value)
                        if rival.value > plan.value + 1e-6:
                            plan, improved = rival, True
                at += 1
        return plan

    def _changes(
        self, node: Node, rest: tuple[Step, ...]
    ) -> Iterator[tuple[tuple[Step, ...], Node, tuple[Step, ...]]]:
        """Other things to do here: the steps, where they lead, and what is then left to follow."""
        tree = self.tree
        if rest:
            yield (), node, rest[1:]
        for move in tree.moves(node):
            remaining = _without(rest, move)
            for step, after in tree.ways(node, move)[:_ANSWERS_TRIED]:
                if rest and step == rest[0]:
                    continue
                yield (step,), after, remaining
                if second := self._second_blow(step, after):
                    yield (step, second[0]), second[1], remaining

    def _second_blow(self, step: Step, node: Node) -> tuple[Step, Node] | None:
        """A fight that finishes off a creature which this step aimed at."""
        if not self.tree.is_open(node):
            return None
        aimed = {option.target or option.card for option in step}
        fights = [o for o in node.game.options if o.kind == "fight" and o.target in aimed]
        kills = [
            (blow, after)
            for fight in fights[:4]
            for blow, after in self.tree.ways(node, fight)[:1]
            if (state := after.game.peek()).cards[fight.target or 0] not in state.bodies
        ]
        return max(kills, key=lambda kill: kill[1].value, default=None)


def _without(steps: tuple[Step, ...], move: Option) -> tuple[Step, ...]:
    at = next((at for at, step in enumerate(steps) if step[0] == move), len(steps))
    return steps[:at] + steps[at + 1 :]
