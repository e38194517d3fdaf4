"""What each seat and the spectators saw of a position, as JSON that needs no card to be read.

This makes the classes of `engine/view.py` a stored format: a new field needs a default, and a
name must not change.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from typing import Any, get_args

from keyforge_bot.engine import CardView, GameView
from keyforge_bot.engine import view as view_classes
from keyforge_bot.engine.node import Node
from keyforge_bot.wording import Language
from keyforge_bot.wording.card_text import node_text
from keyforge_bot.wording.worded import Worded

Snapshot = dict[str, Any]

_VIEWERS = {0: "first", 1: "second", None: "spectator"}
_NOT_REPLAYED = ("prompt", "options", "influences")


def snapshot(view_for: Callable[[int | None], GameView]) -> Snapshot:
    writer = _Writer()
    views = {name: writer.write(view_for(seat)) for seat, name in _VIEWERS.items()}
    return views | {"cards": writer.cards}


def seen_by(stored: Snapshot, seat: int | None, *, open_hands: bool = False) -> GameView:
    view: GameView = _read(stored[_VIEWERS[seat]], stored["cards"])
    if not open_hands:
        return view
    own = [seen_by(stored, whose).players[whose] for whose in (0, 1)]
    first, second = (
        replace(player, hand=own[player.seat].hand, archives=own[player.seat].archives)
        for player in view.players
    )
    return replace(view, players=(first, second))


class _Writer:
    """Writes a card once for all who see it alike, under a key that lasts from turn to turn."""

    def __init__(self) -> None:
        self.cards: dict[str, Any] = {}
        self._written: dict[str, CardView] = {}

    def write(self, value: Any, owner: object = None) -> Any:
        if value is None or isinstance(value, str | int):
            return value
        if isinstance(value, CardView):
            return {"card": self._key(value)}
        if isinstance(value, Node):
            source = getattr(owner, "source", None)
            return {"words": {lang: node_text(value, lang, source) for lang in get_args(Language)}}
        if type(value) is tuple:
            return [self.write(item, owner) for item in value]
        return self._object(value)

    def _key(self, card: CardView) -> str:
        key = str(card.number)
        while (written := self._written.setdefault(key, card)) is not card and written != card:
            key += "'"
        if key not in self.cards:
            self.cards[key] = self._object(card)
        return key

    def _object(self, value: Any) -> dict[str, Any]:
        kind: type = type(value)
        written = {"class": kind.__name__}
        for name, default in _defaults(kind).items():
            if (part := getattr(value, name)) != default:
                written[name] = self.write(part, value)
        return written


def _read(stored: Any, cards: dict[str, Any]) -> Any:
    match stored:
        case list():
            return tuple(_read(item, cards) for item in stored)
        case {"class": name}:
            kind = getattr(view_classes, name)
            return kind(**{n: _read(stored[n], cards) for n in _defaults(kind) if n in stored})
        case {"card": key}:
            return _read(cards[key], cards)
        case {"words": words}:
            return Worded(tuple(words.items()))
    return stored


@cache
def _defaults(kind: Any) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple that a replay shows."""
    if is_dataclass(kind):
        found = {field.name: field.default for field in fields(kind)}
    else:
        found = {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}
    return {name: default for name, default in found.items() if name not in _NOT_REPLAYED}
