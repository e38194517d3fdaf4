"""The board: two players facing each other, laid out as bands from top to bottom.

A phone shows it about 300 pixels wide, so it is as flat as its content allows. Past five
creatures a side it grows wider, and past ten a battleline wraps.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from keyforge_bot.engine.events import Event
from keyforge_bot.engine.view import GameView
from keyforge_bot.views.pictures import bands, lettering, palette
from keyforge_bot.views.pictures.bands import Band, Cell, Collage, side_by_side
from keyforge_bot.views.pictures.canvas import Canvas, player_labels
from keyforge_bot.views.pictures.cards import (
    BADGE_COLOURS,
    MARK_COLOURS,
    PILL_HEIGHT,
    STAT_COLOURS,
    TILE_WIDTH,
    Pill,
    Tile,
)
from keyforge_bot.views.pictures.changes import Changes
from keyforge_bot.views.pictures.players import Bar
from keyforge_bot.wording import Language, say
from keyforge_bot.wording.names import card_name, house_name

_GAP = 8
_MARGIN = 12
_FEWEST_COLUMNS, _MOST_COLUMNS = 5, 10
_LEGEND_SIZE, _LEGEND_HEIGHT = 25, 32
_LEGEND_COLOURS = {
    **STAT_COLOURS,
    **BADGE_COLOURS,
    "chains": palette.STEEL,
    **MARK_COLOURS,
    "upgrade": palette.VIOLET,
    "prophecy": palette.WHITE,
    "archonpower": palette.WHITE,
    "gone": palette.CHANGE,
}

T = TypeVar("T")


def draw_board(
    view: GameView, players: tuple[str, str], lang: Language, events: Sequence[Event] = ()
) -> bytes:
    """The public side of `view`, with its seat at the bottom and what `events` did picked out."""
    longest = max(len(player.battleline) for player in view.players)
    columns = math.ceil(longest / math.ceil(longest / _MOST_COLUMNS)) if longest else 0
    columns = max(columns, _FEWEST_COLUMNS)
    width = columns * (TILE_WIDTH + _GAP) - _GAP + 2 * _MARGIN
    names, changes = player_labels(players, lang), Changes.of(events)
    shown = {"gone"} if changes.destroyed else set()

    def side(seat: int) -> tuple[Band, list[Band], list[Band]]:
        player = view.players[seat]
        beside = [card for card in player.prophecies if card.zone == "prophecy"]
        beside += filter(None, [player.power])
        tiles = [Tile.of(card, changes, lang) for card in player.battleline]
        pills = [Pill.of(card, changes, lang) for card in (*player.artifacts, *beside)]
        shown.update(symbol for cards in (tiles, pills) for c in cards for symbol in c.symbols)
        shown.update(["chains"] if player.chains else [])
        rows = _flow(pills, lambda pill: pill.width + _GAP, width)
        bar = Bar.of(view, seat, names[seat], changes, lang)
        return bar, [_Artifacts(row) for row in rows], _battleline(tiles, columns, lang)

    far_bar, far_artifacts, far_line = side(1 - (view.seat or 0))
    near_bar, near_artifacts, near_line = side(view.seat or 0)
    legend = [_Meaning(s, say(lang, f"picture-legend.{s}")) for s in _LEGEND_COLOURS if s in shown]
    return bands.png(
        [
            *(far_bar, *far_artifacts, *far_line),
            _Middle.of(view, names, changes, lang),
            *(*near_line, *near_artifacts, near_bar),
            *(_Legend(row) for row in _flow(legend, lambda meaning: meaning.width, width)),
        ],
        width,
    )


def _battleline(tiles: list[Tile], columns: int, lang: Language) -> list[Band]:
    if not tiles:
        return [_Remark(say(lang, "picture-no-creatures"))]
    rows = (tiles[start : start + columns] for start in range(0, len(tiles), columns))
    centred = len(tiles) <= columns
    return [_Creatures(tuple(row), centred, max(t.height for t in row) + 22) for row in rows]


def _flow(items: Iterable[T], width_of: Callable[[T], int], width: int) -> list[tuple[T, ...]]:
    rows: list[list[T]] = []
    room = 0
    for item in items:
        if width_of(item) > room:
            rows.append([])
            room = width - _MARGIN
        rows[-1].append(item)
        room -= width_of(item)
    return [tuple(row) for row in rows]


@dataclass(frozen=True, slots=True)
class _Creatures(Collage):
    tiles: tuple[Tile, ...]
    centred: bool
    height: int

    def cells(self, width: int) -> Iterator[Cell]:
        widths = [TILE_WIDTH + _GAP] * len(self.tiles)
        left = (width - sum(widths)) // 2 if self.centred else _MARGIN - _GAP // 2
        return side_by_side((_Creature(tile, self.height) for tile in self.tiles), widths, left)


class _Creature(NamedTuple):
    tile: Tile
    height: int

    def draw(self, canvas: Canvas) -> None:
        self.tile.draw(canvas, _GAP // 2, 17, self.height - 22)


@dataclass(frozen=True, slots=True)
class _Artifacts(Collage):
    pills: tuple[Pill, ...]
    height: int = PILL_HEIGHT + _GAP

    def cells(self, width: int) -> Iterator[Cell]:
        widths = [pill.width + _GAP for pill in self.pills]
        artifacts = (_Artifact(pill, self.height) for pill in self.pills)
        return side_by_side(artifacts, widths, (width - sum(widths)) // 2)


class _Artifact(NamedTuple):
    pill: Pill
    height: int

    def draw(self, canvas: Canvas) -> None:
        self.pill.draw(canvas, _GAP // 2, _GAP // 2)


@dataclass(frozen=True, slots=True)
class _Remark:
    words: str
    height: int = 56

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, canvas.width // 2, self.height // 2, 30, palette.MUTED, "centre")


@dataclass(frozen=True, slots=True)
class _Middle:
    turn: str
    tide: str
    destroyed: str
    height: int = 38

    @classmethod
    def of(
        cls, view: GameView, names: tuple[str, str], changes: Changes, lang: Language
    ) -> _Middle:
        turn = say(lang, "picture-turn", turn=view.turn)
        if view.house and view.winner is None:
            turn += f" · {house_name(view.house, lang)}"
        tide = say(lang, "picture-tide-neutral") if view.has_tide else ""
        if view.tide is not None:
            tide = say(lang, "picture-tide-high", player=names[view.tide])
        return cls(turn, tide, ", ".join(card_name(card, lang) for card in changes.destroyed))

    def draw(self, canvas: Canvas) -> None:
        y = self.height // 2
        left = _MARGIN + canvas.text(self.turn, _MARGIN + 2, y, 30) + 18
        right = canvas.width - _MARGIN
        if self.tide:
            right -= canvas.text(self.tide, right, y, 28, palette.WATER, "right", 250) + 52
            canvas.symbol("tide", right + 30, y, 30, palette.WATER)
        if self.destroyed:
            room = right - left - 34
            right -= canvas.text(self.destroyed, right, y, 28, palette.CHANGE, "right", room) + 40
            canvas.symbol("gone", right + 24, y, 20, palette.CHANGE)
        if right - left > 20:
            canvas.box(left, y - 1, right - left, 3, palette.RULE)


class _Meaning(NamedTuple):
    symbol: str
    words: str
    height: int = _LEGEND_HEIGHT

    @property
    def width(self) -> int:
        return lettering.width_of(self.words, _LEGEND_SIZE) + 40

    def draw(self, canvas: Canvas) -> None:
        canvas.symbol(self.symbol, 11, 16, 22, _LEGEND_COLOURS[self.symbol])
        canvas.text(self.words, 26, 15, _LEGEND_SIZE, palette.MUTED)


@dataclass(frozen=True, slots=True)
class _Legend(Collage):
    """Names the symbols that are on the board now."""

    meanings: tuple[_Meaning, ...]
    height: int = _LEGEND_HEIGHT

    def cells(self, width: int) -> Iterator[Cell]:
        widths = [meaning.width for meaning in self.meanings]
        return side_by_side(self.meanings, widths, (width + _GAP - sum(widths)) // 2)
