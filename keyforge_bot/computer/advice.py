"""A suggested move, and what it is good for."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from keyforge_bot.cards import load_game
from keyforge_bot.computer.evaluation import WIN
from keyforge_bot.computer.mulligan import is_mulligan, set_up_answer
from keyforge_bot.computer.planning import Plan, Search
from keyforge_bot.computer.players import Master
from keyforge_bot.computer.tree import Step
from keyforge_bot.engine import CardRef, Event, Game, Option
from keyforge_bot.engine.derived import keys_needed
from keyforge_bot.engine.options import END_TURN
from keyforge_bot.engine.rules import forging

_REASONS = 2
_USES = ("reap", "fight", "action")


class Reason(NamedTuple):
    kind: str
    amount: int = 0
    cards: tuple[CardRef, ...] = ()


@dataclass(frozen=True)
class Advice:
    move: Step  # with its answers, as far as they can be known
    reasons: tuple[Reason, ...]
    then: tuple[Option, ...] = ()  # the next moves, until one turns on a hidden card
    # Of the whole turn: win, stop, stop-last, check, last-check, long-shot or lost.
    aim: str | None = None


def advise(saved: dict[str, Any], seconds: float | None = None) -> Advice:
    deadline = None if seconds is None else time.monotonic() + seconds
    game = load_game(saved)
    seat = game.deciding
    assert seat is not None
    if game.turn == 0:
        return _mulligan(game.imagine(seat, 0), seat)
    search, plan = Master(0, deadline).plan(game, [])
    if plan is None or not plan.steps:
        return Advice((game.options[-1],), (Reason("nothing" if game.at_rest else "best"),))
    start = search.tree.root.game
    move, events, certain = _foreseen(start, plan.steps[0], seat)
    if game.at_rest and game.step == "house":
        reasons = list(_house_reasons(game, plan.steps, seat))
    else:
        reasons = list(_move_reasons(start, move, events, seat))
    then = [step[0] for step in plan.steps[1:]] if certain else []
    for count in range(2, len(then) + 2):
        node = search.tree.reach(plan.steps[:count])
        if node is None or node.chancy:
            del then[count - 1 :]
            break
    aim = _aim(search, plan)
    if aim in ("long-shot", "lost"):
        reasons = [Reason(aim)]
    usual = Reason("prepares" if then and game.at_rest else "best")
    return Advice(move, tuple(reasons[:_REASONS]) or (usual,), tuple(then), aim)


def _mulligan(game: Game, seat: int) -> Advice:
    if not is_mulligan(game):
        return Advice((set_up_answer(game),), (Reason("best"),))
    move: list[Option] = []
    while is_mulligan(game) and game.deciding == seat:
        move.append(set_up_answer(game))
        game = game.choose(move[-1])
    keeps = move[0].kind in ("done", "no")
    return Advice(tuple(move), (Reason("keep" if keeps else "redraw"),))


def _foreseen(game: Game, step: Step, seat: int) -> tuple[Step, list[Event], bool]:
    """The step and its events, up to the first that chance or a hidden card has a say in."""
    events: list[Event] = []
    for at, option in enumerate(step, 1):
        game = game.choose(option)
        if game.revealed:
            for event in game.events:
                hidden = event.kind in ("reveal", "discard", "move", "play", "enter", "end_turn")
                if hidden and not (event.card and event.card.number == step[0].card):
                    break
                events.append(event)
            return step[:at], events, False
        events += game.events
    return step, events, True


def _house_reasons(game: Game, steps: Sequence[Step], seat: int) -> Iterator[Reason]:
    player = game.peek().players[seat]
    held = {card.number for card in player.hand + player.archives}
    in_play = {card.number for card in player.battleline + player.artifacts}
    plays = {move.card for move, *_ in steps if move.kind == "play"} & held
    uses = {move.card for move, *_ in steps if move.kind in _USES} & in_play
    if plays:
        yield Reason("plays", len(plays))
    if uses:
        yield Reason("uses", len(uses))


def _move_reasons(game: Game, move: Step, events: list[Event], seat: int) -> Iterator[Reason]:
    """The weightiest first."""
    state = game.peek()
    enemies = {card.number for card, body in state.bodies.items() if body.controller != seat}

    def hit(*kinds: str) -> tuple[CardRef, ...]:
        cards = (e.card for e in events if e.kind in kinds or e.value in kinds)
        return tuple(dict.fromkeys(card for card in cards if card and card.number in enemies))

    totals: Counter[str] = Counter()
    for event in events:
        theirs = event.kind in ("capture", "lose")
        if event.seat == (1 - seat if theirs else seat):
            totals[event.kind] += event.amount if event.kind not in ("draw", "forge") else 1
    if totals["forge"]:
        yield Reason("forge")
    if removed := hit("destroy", "move", "control"):
        yield Reason("removes", cards=removed)
    for kind in ("steal", "capture", "lose", "gain", "draw"):
        if totals[kind]:
            yield Reason(kind, totals[kind])
    if weakened := tuple(card for card in hit("damage", "stun") if card not in removed):
        yield Reason("weakens", cards=weakened)
    kind, card = move[0].kind, state.cards.get(move[0].card or 0)
    if kind == "play" and card and card.type != "action":
        yield Reason(card.type)
    elif kind in ("discard", "unstun"):
        yield Reason(kind)
    elif kind == "play" and not any(e.kind == "lasting" for e in events):
        yield Reason("discard")


def _aim(search: Search, plan: Plan) -> str | None:
    """Told only if the turn is sure to get there."""
    seat, end = search.tree.seat, plan.end.game
    before = search.tree.root.game.peek()
    if plan.long_shot:
        return "long-shot"
    if plan.end.chancy:
        return "lost" if plan.value < -WIN / 2 else None
    if end.winner == seat:
        return "win"
    threatened, their_keys = forging.can_afford(before, 1 - seat), before.players[1 - seat].keys
    if END_TURN in end.options and end.turn == before.turn:
        end = end.choose(END_TURN)
    if end.over:
        return "lost" if end.winner != seat else "win"
    if end.turn == before.turn:
        return None
    after = end.peek()
    if threatened and end.at_rest and after.players[1 - seat].keys == their_keys:
        return "stop-last" if len(their_keys) + 1 == keys_needed(after, 1 - seat) else "stop"
    if forging.can_afford(after, seat):
        return (
            "last-check"
            if len(after.players[seat].keys) + 1 == keys_needed(after, seat)
            else "check"
        )
    return None
