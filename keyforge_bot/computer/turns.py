"""A whole turn of a hosted game, whatever goes wrong in the search."""

from __future__ import annotations

import logging
import time
from typing import Any

from keyforge_bot.cards import load_game
from keyforge_bot.computer.players import THINKING_SECONDS, make_player
from keyforge_bot.engine import Game, Option

log = logging.getLogger(__name__)

_MAX_CHOICES = 500
_PLAIN_MOVES = ("house", "play", "reap", "unstun", "end_turn")


def think(saved: dict[str, Any], level: str, seed: int) -> list[Option]:
    """Every choice of the seat that is deciding, until the other must decide."""
    game = settled = load_game(saved)
    seat = game.deciding
    made: list[Option] = []
    move: list[Option] = []
    try:
        player = make_player(level, seed, time.monotonic() + THINKING_SECONDS)
        while game.deciding == seat and len(made) + len(move) < _MAX_CHOICES:
            move.append(player.choose(game))
            game = game.choose(move[-1])
            if game.at_rest or game.deciding != seat:
                made, move, settled = made + move, [], game
    except Exception:
        log.exception("The search failed on turn %s", settled.turn)
    return made + plain_turn(settled) if settled.deciding == seat else made


def plain_turn(game: Game) -> list[Option]:
    """Plays and reaps without thought. It stops short only if a card fails on every move."""
    seat = game.deciding
    made: list[Option] = []
    while game.deciding == seat and len(made) < _MAX_CHOICES:
        moves = (_carry_out(game, option) for option in _plainest_first(game))
        found = next(filter(None, moves), None)
        if found is None:
            break
        made, game = made + found[0], found[1]
    return made


def _plainest_first(game: Game) -> list[Option]:
    if not game.at_rest:
        return sorted(game.options, key=lambda option: option.kind not in ("done", "no"))
    hand = [card.house for card in game.peek().players[game.active].hand]
    plain = [option for option in game.options if option.kind in _PLAIN_MOVES]
    return sorted(plain, key=lambda o: (_PLAIN_MOVES.index(o.kind), -hand.count(str(o.value))))


def _carry_out(game: Game, option: Option) -> tuple[list[Option], Game] | None:
    seat, move = game.deciding, [option]
    try:
        while len(move) < _MAX_CHOICES:
            game = game.choose(move[-1])
            if game.at_rest or game.deciding != seat:
                return move, game
            move.append(_plainest_first(game)[0])
    except Exception:
        log.exception("A card failed on a move of the computer's")
    return None
