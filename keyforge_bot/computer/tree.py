"""The positions that one turn can reach, in one imagined deal of the hidden cards."""

from __future__ import annotations

import time
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from keyforge_bot.computer import candidates
from keyforge_bot.computer.evaluation import Judge
from keyforge_bot.engine import Game, Option, derived
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.options import END_TURN

Step = tuple[Option, ...]  # a move and its answers

# A move must gain something to be made, and a draw is better made while its cards can be used.
_MOVE_COST = 0.002
_DELAY_COST = 0.012
# About how many ways of answering one move's prompts are tried before guessing.
_EFFORT, _HASTY_EFFORT = 20, 2
_HASTY_ANSWERS = 4
_MAX_CHOICES_A_MOVE = 120
_MAX_ANSWERS = 200
_MAX_MOVES = 150
_SECONDS_KEPT = 1.0
# With none of these in force, nothing comes between the main step and the opponent's key.
_END_EVENTS = (
    "ready_step",
    "readied",
    "draw_step",
    "turn_end",
    "turn_start",
    "forge_step",
    "forged",
    "spent",
)
_END_RULES = ("must_choose", "cannot_choose")


class Budget:
    """Counts choices tried, so that a search is the same on any machine. Time is only a guard."""

    def __init__(self, choices: int, deadline: float | None = None) -> None:
        self.left = choices
        self.deadline = deadline
        self._overdraft = -max(choices, 600)

    @property
    def spent(self) -> bool:
        return self.left <= 0 or self.pressed or self.overdrawn

    @property
    def pressed(self) -> bool:
        """The last of the time is kept for planning again after each card that is drawn."""
        return self.deadline is not None and time.monotonic() > self.deadline - _SECONDS_KEPT

    @property
    def overdrawn(self) -> bool:
        late = self.deadline is not None and time.monotonic() > self.deadline
        return late or self.left <= self._overdraft


class Node:
    """A position between moves, with its value if the turn ended there."""

    __slots__ = ("by_move", "by_step", "chancy", "cost", "game", "kept", "steps", "value")

    def __init__(self, game: Game, steps: tuple[Step, ...], kept: Sequence[Card]) -> None:
        self.game = game
        self.steps = steps
        self.kept = kept
        self.chancy = False  # whether the way here turned on a hidden card or on chance
        self.cost = 0.0
        self.value = 0.0
        self.by_move: dict[Option, list[tuple[Step, Node]]] = {}
        self.by_step: dict[Step, Node | None] = {}


class _Way(NamedTuple):
    step: Step
    node: Node
    guessed: bool


class Tree:
    def __init__(self, game: Game, judge: Judge, budget: Budget, hasty: bool = False) -> None:
        """A `hasty` tree tries one fight for each creature, and few answers."""
        self.judge, self.budget, self.hasty = judge, budget, hasty
        self.seat, self.turn = judge.seat, game.turn
        self.root = Node(game, (), game.peek().players[self.seat].hand[:])
        self._known: dict[Hashable, Node] = {}
        self._enough = 0  # the budget left at which a move's last answers are guessed
        if game.at_rest:
            self.root.value = self._value(self.root)

    def is_open(self, node: Node) -> bool:
        """Whether more moves can follow."""
        game = node.game
        in_main = game.at_rest and game.step == "main" and game.turn == self.turn
        return in_main and len(node.steps) < _MAX_MOVES

    def ways(self, node: Node, option: Option) -> list[tuple[Step, Node]]:
        """The ways to carry an option through its prompts, best first."""
        found = node.by_move.get(option)
        if found is None:
            effort = 1 if self.budget.overdrawn else _HASTY_EFFORT if self.hasty else _EFFORT
            self._enough = self.budget.left - _MAX_CHOICES_A_MOVE
            ways = self._resolve(node, node.game, (), option, False, effort)
            found = node.by_move[option] = [(way.step, way.node) for way in ways]
            node.by_step.update(found)
        return found

    def moves(self, node: Node) -> list[Option]:
        """A move that may end the turn waits until no other gains anything."""
        moves = candidates.moves(node.game, self.hasty)
        safe = [move for move in moves if not candidates.is_gamble(node.game.peek(), move)]
        if len(safe) < len(moves):
            best = (way for move in safe for way in self.ways(node, move)[:1])
            return safe if any(after.value > node.value for _, after in best) else moves
        return moves

    def follow(self, node: Node, steps: Iterable[Step]) -> tuple[list[Step], Node]:
        """Takes those steps that still can be, then any move that gains."""
        taken: list[Step] = []
        for step in steps:
            if node is not self.root and not self.is_open(node):
                break
            if step[0] not in node.game.options:
                continue
            if candidates.is_gamble(node.game.peek(), step[0]) and step[0] not in self.moves(node):
                continue
            following = self.replay(node, step)
            if following is None:
                if not (ways := self.ways(node, step[0])):
                    continue
                step, following = ways[0]
            taken.append(step)
            node = following
        more, node = self.finish(node)
        return taken + more, node

    def finish(self, node: Node) -> tuple[list[Step], Node]:
        """Keeps taking the move that gains most. A gain is measured again only when it leads."""
        taken: list[Step] = []
        gains: dict[Option, float] = {}
        while self.is_open(node):
            best: tuple[Step, Node] | None = None
            most = 0.0
            for move in sorted(self.moves(node), key=lambda m: -gains.get(m, 1e9)):
                if best and (most >= gains.get(move, 1e9) - 1e-9 or self.budget.overdrawn):
                    break
                ways = self.ways(node, move)
                gains[move] = ways[0][1].value - node.value if ways else -1e9
                if gains[move] > most:
                    best, most = ways[0], gains[move]
            if best is None:
                break
            taken.append(best[0])
            node = best[1]
        return taken, node

    def _choose(self, game: Game, option: Option) -> Game | None:
        self.budget.left -= 1
        try:
            return game.choose(option)
        except Exception:  # a move on which a card fails is one not to make
            return None

    def reach(self, steps: Iterable[Step]) -> Node | None:
        node: Node | None = self.root
        for step in steps:
            node = node and self.replay(node, step)
        return node

    def replay(self, node: Node, step: Step) -> Node | None:
        """None if the answers no longer fit."""
        if step not in node.by_step:
            game: Game | None = node.game
            chancy = False
            for option in step:
                fits = game and option in game.options and (game is node.game or not game.at_rest)
                game = self._choose(game, option) if game and fits else None
                chancy |= bool(game and game.revealed and game.turn == self.turn)
            rests = game and game.at_rest
            node.by_step[step] = self._node(node, step, game, chancy) if game and rests else None
        return node.by_step[step]

    def _resolve(
        self, start: Node, before: Game, step: Step, option: Option, chancy: bool, effort: int
    ) -> list[_Way]:
        """The best way for each answer to the next real question."""
        game: Game | None = before
        guessed = False
        choices: Sequence[Option] = (option,)
        while len(choices) == 1 or effort <= 1 or self.budget.left < self._enough:
            guessed |= len(choices) > 1
            step += (choices[0],)
            game = self._choose(game, choices[0]) if game and len(step) < _MAX_ANSWERS else None
            if game is None:
                return []
            chancy |= game.revealed and game.turn == self.turn
            if game.at_rest:
                return [_Way(step, self._node(start, step, game, chancy), guessed)]
            choices = candidates.answers(game, self.seat)
        assert game is not None
        if self.hasty:
            asked = game.question.reason if game.question else None
            choices = choices[: 1 if asked in ("flank", "order") else _HASTY_ANSWERS]
        share = effort // len(choices)
        ways = [
            way
            for choice in choices
            for way in self._resolve(start, game, step, choice, chancy, share)[:1]
        ]
        ways.sort(key=lambda way: -way.node.value)
        if ways and ways[0].guessed and not self.hasty and effort > len(choices) / 2:
            closer = self._resolve(start, game, step, ways[0].step[len(step)], chancy, effort)
            ways[0] = max([ways[0], *closer[:1]], key=lambda way: way.node.value)
            ways[0] = ways[0]._replace(guessed=False)
        return ways

    def _node(self, parent: Node, step: Step, game: Game, chancy: bool) -> Node:
        hand = game.peek().players[self.seat].hand
        kept = hand if game.turn == self.turn else [card for card in hand if card in parent.kept]
        node = Node(game, (*parent.steps, step), kept)
        node.chancy = parent.chancy or chancy
        node.cost = parent.cost + _MOVE_COST
        if chancy and not parent.chancy:
            node.cost += _DELAY_COST * (len(parent.steps) - 4)
        node.value = self._value(node) - node.cost
        # The same moves in another order mostly come to the same thing.
        key = (frozenset(node.steps), round(node.value, 6), frozenset(game.options))
        return self._known.setdefault(key, node)

    def _value(self, node: Node) -> float:
        game: Game | None = node.game
        state = node.game.peek()
        index = derived.index(state)
        watched = index.bans if self.hasty else {*index.watchers, *index.gates, *index.bans}
        if self.is_open(node) and (
            state.ongoing
            or state.extra_turns
            or any(event in watched for event in _END_EVENTS)
            or not index.rules.keys().isdisjoint(_END_RULES)
        ):
            game = self._choose(node.game, END_TURN)
            for _ in range(_MAX_ANSWERS):
                if game is None or game.at_rest:
                    break
                game = self._choose(game, candidates.answers(game, self.seat)[0])
        return self.judge.value(game.peek() if game and game.at_rest else state, node.kept)
