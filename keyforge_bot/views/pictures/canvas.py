"""A sheet to draw on, with smooth shapes and lettering."""

from __future__ import annotations

import io
import threading
from functools import lru_cache
from typing import Literal

from PIL import Image

from keyforge_bot.views.pictures import lettering, palette, symbols
from keyforge_bot.views.pictures.palette import Colour
from keyforge_bot.wording import Language, say

Align = Literal["left", "centre", "right"]

# A palette makes the file small and quick to write; a fixed one saves searching for it.
PALETTE = bytes(channel for colour in palette.every_colour() for channel in colour)
# Pillow remembers on the swatch which entry is nearest to each colour that it has met.
_SWATCH = Image.new("P", (1, 1))
_SWATCH.putpalette(PALETTE)
_SWATCH_IN_USE = threading.Lock()


class Canvas:
    """Boxes go by their top left corner; text and symbols by the middle of their height."""

    def __init__(self, width: int, height: int, back: Colour = palette.TABLE) -> None:
        self.image = Image.new("RGB", (width, height), back)
        self.width = width

    def box(self, x: int, y: int, width: int, height: int, colour: Colour, radius: int = 0) -> None:
        right, bottom = x + width, y + height
        self.image.paste(colour, (x, y + radius, right, bottom - radius))
        if radius:
            self.image.paste(colour, (x + radius, y, right - radius, y + radius))
            self.image.paste(colour, (x + radius, bottom - radius, right - radius, bottom))
            places = ((a, b) for b in (y, bottom - radius) for a in (x, right - radius))
            for place, corner in zip(places, symbols.corners(radius), strict=True):
                self.image.paste(colour, place, corner)

    def symbol(self, name: str, x: int, y: int, size: int, colour: Colour) -> None:
        """Draws a symbol centred on the point."""
        self.image.paste(colour, (x - size // 2, y - size // 2), symbols.symbol(name, size))

    def text(
        self,
        text: str,
        x: int,
        y: int,
        size: int,
        colour: Colour = palette.WHITE,
        align: Align = "left",
        width: int | None = None,
    ) -> int:
        """Draws one line and returns its width."""
        mask = lettering.line(text, size, width)
        margin = size // 8
        drawn = mask.width - 2 * margin
        left = x - {"left": 0, "centre": drawn // 2, "right": drawn}[align]
        self.image.paste(colour, (left - margin, y - mask.height // 2), mask)
        return drawn

    def tag(self, text: str, x: int, y: int, size: int, colour: Colour) -> int:
        """Draws dark words on a pill that ends at `x`, and returns its width."""
        width, height = lettering.width_of(text, size) + 18, size + 2
        self.box(x - width, y - height // 2, width, height, colour, height // 2)
        self.text(text, x - width // 2, y, size, palette.INK, "centre")
        return width

    def emblem(self, house: str, x: int, y: int, size: int, colour: Colour = palette.WHITE) -> None:
        if symbols.has_symbol(house):
            self.symbol(house, x, y, size, colour)
        else:
            self.text(house[:2].title(), x, y, size, colour, "centre")

    def indexed(self) -> Image.Image:
        with _SWATCH_IN_USE:
            return self.image.quantize(palette=_SWATCH, dither=Image.Dither.NONE)

    def png(self) -> bytes:
        file = io.BytesIO()
        self.indexed().save(file, "PNG", compress_level=3)
        return file.getvalue()


@lru_cache(maxsize=1024)
def player_labels(players: tuple[str, str], lang: Language) -> tuple[str, str]:
    """The names as we can draw them. One with no letter in our font goes by its seat."""
    first, second = (
        label if any(map(str.isalnum, label)) else say(lang, "picture-player", seat=seat + 1)
        for seat, label in enumerate(map(lettering.drawable, players))
    )
    return (f"{first} (1)", f"{second} (2)") if first == second else (first, second)
