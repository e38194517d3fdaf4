"""Settles a close call between turns by playing out the next two, on many deals."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import exp, sqrt
from statistics import fmean, pvariance

from keyforge_bot.computer.evaluation import WIN, Judge
from keyforge_bot.computer.haste import end_turn, hasty_turn, likely_houses
from keyforge_bot.computer.planning import Plan, Search
from keyforge_bot.computer.tree import Budget, Tree
from keyforge_bot.engine import Game

# How far behind a rival may be, in chances of winning: of another house, and of the same.
_OTHER_HOUSE, _SAME_HOUSE = 0.09, 0.04
_FURTHEST = 1.0  # and in log-odds
_RIVALS = 2
_TURNS = 2  # my own next turn shows what the cards that I keep are worth
_DECIDED = 3.5  # log-odds past which no call is worth the time
_MOST_DEALS, _FEWEST_DEALS = 30, 4
# The first verdict weighs as much as so many deals, and never less than this share.
_VERDICT_DEALS, _VERDICT_SHARE = 3, 0.3
_DOUBT = 1.5  # standard errors by which a plan must trail to be dropped


def after_replies(search: Search, best: Plan, game: Game, seed: int, budget: Budget) -> Plan:
    if best.long_shot or abs(best.value) > _DECIDED:
        return best
    chances: dict[Plan, list[float]] = {plan: [] for plan in (best, *_rivals(best, search.rated))}
    for deal in range(1, _MOST_DEALS + 1):
        if len(chances) == 1 or budget.spent:
            break
        try:
            found = [_answered(search, plan, game, seed + deal, budget) for plan in chances]
        except Exception:  # a card fails in that deal, which then says nothing
            continue
        if budget.overdrawn:  # these answers were cut short
            break
        for results, chance in zip(chances.values(), found, strict=True):
            results.append(chance)
        if deal >= _FEWEST_DEALS:
            chances = _contenders(chances)
    return max(chances, key=lambda plan: _estimate(plan, chances[plan]))


def _rivals(best: Plan, plans: Sequence[Plan]) -> list[Plan]:
    """The best turn of each other house, then one that ends otherwise in the same house."""
    found: dict[str | None, Plan] = {}
    for plan in sorted(plans, key=lambda plan: -plan.value):
        if best.value - plan.value > _FURTHEST:
            break
        house = _house(plan)
        margin = _SAME_HOUSE if house == _house(best) else _OTHER_HOUSE
        close = _chance(best.value) - _chance(plan.value) < margin
        if close and house not in found and _outcome(plan) != _outcome(best):
            found[house] = plan
    return sorted(found.values(), key=lambda plan: _house(plan) == _house(best))[:_RIVALS]


def _house(plan: Plan) -> str | None:
    first = plan.steps[0][0] if plan.steps else None
    return str(first.value) if first and first.kind == "house" else None


def _outcome(plan: Plan) -> Hashable:
    state = plan.end.game.peek()
    pools = tuple(player.aember for player in state.players)
    return pools, frozenset(state.bodies), frozenset(plan.end.kept)


def _answered(search: Search, plan: Plan, game: Game, seed: int, budget: Budget) -> float:
    """The chance of winning after this turn, the opponent's and my next, in one deal."""
    seat = search.judge.seat
    if plan.end.chancy or plan.end.game.turn != game.turn:
        tree = Tree(game.imagine(seat, seed), search.judge, budget, hasty=True)
        end = tree.follow(tree.root, plan.steps)[1].game
    else:
        end = plan.end.game.imagine(seat, seed)
    end = end_turn(end)
    for _ in range(_TURNS):
        if end.over:
            return end.winner == seat
        start = end.peek()
        end, kept = hasty_turn(end, Judge(start, start.active), likely_houses(end), budget)
    chance = _chance(search.judging(start, start.active).knowing(end.peek(), kept))
    return chance if start.active == seat else 1 - chance


def _contenders(chances: dict[Plan, list[float]]) -> dict[Plan, list[float]]:
    estimates = {plan: _estimate(plan, results) for plan, results in chances.items()}
    leader = max(estimates, key=estimates.__getitem__)

    def contends(plan: Plan) -> bool:
        gaps = [one - other for one, other in zip(chances[leader], chances[plan], strict=True)]
        error = sqrt(pvariance(gaps) / len(gaps))
        return estimates[leader] - estimates[plan] < _DOUBT * error

    return {plan: each for plan, each in chances.items() if plan is leader or contends(plan)}


def _estimate(plan: Plan, results: Sequence[float]) -> float:
    first = _chance(plan.value)
    trust = (1 - _VERDICT_SHARE) * len(results) / (len(results) + _VERDICT_DEALS)
    return first + trust * (fmean(results) - first) if results else first


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-max(log_odds, -WIN)))
