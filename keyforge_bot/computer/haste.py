"""A turn played in a few milliseconds, seeing every card: for imagined games and for training."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from keyforge_bot.computer import candidates
from keyforge_bot.computer.evaluation import Judge
from keyforge_bot.computer.strengths import YIELDS, strengths
from keyforge_bot.computer.tree import Budget, Node, Tree
from keyforge_bot.engine import Game, Option, derived
from keyforge_bot.engine.card import Card
from keyforge_bot.engine.options import DONE, END_TURN, NO
from keyforge_bot.engine.rules import forging, legality
from keyforge_bot.engine.state import State

_MAX_ANSWERS = 200
# The order in which cards are played and used. Discards come last.
_PLAYS = {"artifact": 0, "creature": 1, "upgrade": 2, "action": 4}
_USES, _OTHERS, _DISCARDS = 3, 5, 6
_WORTH = {"artifact": 0.95, "creature": 1.3, "upgrade": 1.0, "action": 0.8}
_ICON = 0.4
_DECLINED = {"entrench": DONE, "mulligan": DONE, "mulligan_whole": NO}


def likely_houses(game: Game) -> list[Option]:
    """The house that promises most; every house when the game may turn on it."""
    state = game.peek()
    rival = 1 - state.active
    last = len(state.players[rival].keys) + 1 >= derived.keys_needed(state, rival)
    if last and forging.can_afford(state, rival):
        return list(game.options)
    yields = _yields(state)
    return [max(game.options, key=lambda house: yields[str(house.value)])]


def _yields(state: State) -> defaultdict[str, float]:
    """About what each house would bring, in creatures that can reap."""
    player = state.players[state.active]
    checked = forging.can_afford(state, 1 - state.active)
    yields: defaultdict[str, float] = defaultdict(float)
    for card in player.hand + player.archives:
        worth = _WORTH[card.type] + _ICON * (
            len(card.icons) + checked * strengths(card.text).denial
        )
        for house in card.houses:
            yields[house] += worth
    for card in player.battleline + player.artifacts:
        if not state.bodies[card].exhausted:
            offers = strengths(card.text)
            worth = (card.type == "creature") + sum(offers.in_play[: len(YIELDS)]) / 2
            for house in card.houses:
                yields[house] += worth + checked * offers.use_denial
    return yields


def hasty_turn(
    game: Game, judge: Judge, houses: Sequence[Option], budget: Budget
) -> tuple[Game, Sequence[Card]]:
    """From the choice of a house to the next player's, with the cards kept in hand."""
    tree = Tree(game, judge, budget, hasty=True)
    ends = [_sweep(tree, node) for house in houses for _, node in tree.ways(tree.root, house)[:1]]
    end = max(ends, key=lambda node: node.value)
    return end_turn(end.game), end.kept


def _sweep(tree: Tree, node: Node) -> Node:
    """Gives each card one chance, and makes its best move if that gains."""
    passed: set[tuple[int, int]] = set()
    while tree.is_open(node):
        state = node.game.peek()
        moves: dict[tuple[int, int], list[Option]] = {}
        for move in candidates.moves(node.game, hasty=True):
            moves.setdefault((_rank(state, move), move.card or 0), []).append(move)
        for card in sorted(moves.keys() - passed):
            afters = [after for move in moves[card] for _, after in tree.ways(node, move)[:1]]
            best = max(afters, key=lambda after: after.value, default=node)
            if best.value > node.value:
                node = best
                break
            passed.add(card)
        else:
            break
    return node


def _rank(state: State, move: Option) -> int:
    if move.kind == "play":
        return _PLAYS[state.cards[move.card or 0].type]
    if move.kind == "discard":
        return _DISCARDS
    return (
        _USES if move.kind in legality.USES and not candidates.is_gamble(state, move) else _OTHERS
    )


def end_turn(game: Game) -> Game:
    """Goes on to the next choice of a house, with no more moves and the plainest answers."""
    for _ in range(_MAX_ANSWERS):
        if question := game.question:
            declined = _DECLINED.get(question.reason)
            game = game.choose(declined or candidates.answers(game, question.seat)[0])
        elif END_TURN in game.options:
            game = game.choose(END_TURN)
        else:
            break
    return game
