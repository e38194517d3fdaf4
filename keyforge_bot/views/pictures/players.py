"""A player's bar: name, houses, piles, chains, Æmber and keys."""

from __future__ import annotations

from dataclasses import dataclass

from keyforge_bot.engine.view import GameView, PlayerView
from keyforge_bot.views.pictures import lettering, palette
from keyforge_bot.views.pictures.bands import Cell, Collage
from keyforge_bot.views.pictures.canvas import Canvas
from keyforge_bot.views.pictures.changes import Changes
from keyforge_bot.views.pictures.palette import Colour
from keyforge_bot.views.plights import plights
from keyforge_bot.wording import Language, say

_HEIGHT, _HEADING_HEIGHT = 84, 48
_KEYS_WIDTH = 176


@dataclass(frozen=True, slots=True)
class _Heading:
    name: str
    houses: tuple[str, ...]
    active_house: str | None
    to_play: bool
    tag: tuple[str, Colour] | None
    chains: int
    height: int = _HEADING_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        right, middle = canvas.width - 4, 26
        if self.tag:
            right -= canvas.tag(self.tag[0], right, middle, 30, self.tag[1]) + 10
        if self.chains:
            right -= canvas.text(str(self.chains), right, middle, 34, align="right") + 54
            canvas.symbol("chains", right + 30, middle, 40, palette.STEEL)

        left = 14
        if self.to_play:
            canvas.symbol("turn", left + 11, middle, 24, palette.WHITE)
            left += 30
        room = right - left - 42 * len(self.houses) - 14
        left += canvas.text(self.name, left, middle, 36, width=room) + 32
        for house in self.houses:
            if house == self.active_house:
                canvas.symbol("power", left, middle, 42, palette.WHITE)
            canvas.symbol("power", left, middle, 36, palette.house_colour(house))
            canvas.emblem(house, left, middle, 22)
            left += 42


@dataclass(frozen=True, slots=True)
class _Piles:
    words: str
    height: int = _HEIGHT - _HEADING_HEIGHT

    @property
    def width(self) -> int:
        """With its margins, and before it is narrowed to fit."""
        return lettering.width_of(self.words, 28) + 30

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.words, 14, 16, 28, palette.MUTED, width=canvas.width - 30)


@dataclass(frozen=True, slots=True)
class _Pool:
    aember: int
    gained: int
    key_cost: int
    height: int = _HEIGHT

    @property
    def width(self) -> int:
        cost = lettering.width_of(f"/{self.key_cost}", 38)
        return cost + lettering.width_of(str(self.aember), 64) + 71

    def draw(self, canvas: Canvas) -> None:
        right, y = canvas.width - 4, self.height // 2
        right -= canvas.text(f"/{self.key_cost}", right, y + 8, 38, palette.MUTED, "right") + 3
        right -= canvas.text(str(self.aember), right, y, 64, palette.AEMBER, "right") + 32
        if self.gained:
            canvas.symbol("gem", right, y - 14, 42, palette.AEMBER)
            signed = f"{self.gained:+}".replace("-", "−")
            canvas.text(signed, right, y + 24, 30, palette.CHANGE, "centre")
        else:
            canvas.symbol("gem", right, y, 48, palette.AEMBER)


@dataclass(frozen=True, slots=True)
class _Keys:
    forged: tuple[str, ...]
    new: tuple[str, ...]
    height: int = _HEIGHT

    def draw(self, canvas: Canvas) -> None:
        """A forged key is dark on a bright plate."""
        y = self.height // 2
        for index, (key, colour) in enumerate(palette.KEYS.items()):
            x, forged = 10 + 53 * index, key in self.forged
            if key in self.new:
                canvas.box(x - 3, y - 37, 53, 74, palette.CHANGE, 13)
            canvas.box(x, y - 34, 47, 68, colour if forged else palette.TABLE, 10)
            canvas.symbol(f"key_{key}", x + 23, y, 54, palette.INK if forged else palette.RULE)


@dataclass(frozen=True, slots=True)
class Bar(Collage):
    heading: _Heading
    piles: _Piles
    pool: _Pool
    keys: _Keys
    lit: bool
    height: int = _HEIGHT

    @classmethod
    def of(cls, view: GameView, seat: int, name: str, changes: Changes, lang: Language) -> Bar:
        player, playing = view.players[seat], view.winner is None
        tag = None
        if view.winner == seat:
            tag = say(lang, "picture-winner"), palette.GROWTH
        elif player.check and playing:
            tag = say(lang, "picture-check"), palette.AEMBER
        active = seat == view.active
        house = view.house if active else None
        return cls(
            _Heading(name, player.houses, house, playing and active, tag, player.chains),
            _Piles(" · ".join([*_plights(view, seat, lang), _piles(player, lang)])),
            _Pool(player.aember, changes.aember[seat], player.key_cost),
            _Keys(player.keys, tuple(key for key in player.keys if (seat, key) in changes.keys)),
            lit=active if playing else seat == view.winner,
        )

    @property
    def back(self) -> Colour:
        return palette.ACTIVE_PANEL if self.lit else palette.PANEL

    def cells(self, width: int) -> list[Cell]:
        left = width - _KEYS_WIDTH - self.pool.width
        return [
            Cell(self.heading, left, 0),
            Cell(self.piles, min(self.piles.width, left), 0, _HEADING_HEIGHT),
            Cell(self.pool, self.pool.width, left),
            Cell(self.keys, _KEYS_WIDTH, width - _KEYS_WIDTH),
        ]


def _plights(view: GameView, seat: int, lang: Language) -> list[str]:
    """They come first in a line that may be cut short."""
    player = view.players[seat]
    found = [say(lang, f"table-{plight}").upper() for plight in plights(view, seat)]
    if player.keys_needed != len(palette.KEYS):
        found.append(say(lang, "picture-keys", keys=len(player.keys), needed=player.keys_needed))
    return found


def _piles(player: PlayerView, lang: Language) -> str:
    always = {"hand": player.hand_size, "deck": player.deck_size, "discard": len(player.discard)}
    if_any = {"archives": player.archives_size, "purged": len(player.purged)}
    sizes = always | {pile: size for pile, size in if_any.items() if size}
    return " · ".join(say(lang, f"picture-{pile}", count=size) for pile, size in sizes.items())
