"""Text as masks, fitted to a width. Each glyph is rendered once: FreeType is slow."""

from __future__ import annotations

import threading
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

# Lettering is narrowed down to this share of its width before any of it is cut.
_NARROWEST = 0.72
_FREETYPE = threading.Lock()  # a font face serves one thread at a time


class _Glyph(NamedTuple):
    mask: Image.Image
    advance: float


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int) -> _Glyph:
    """Capitals are centred on the mask's height; it has a margin of `size // 8` each side."""
    with _FREETYPE:
        font = _font(size)
        advance = font.getlength(character)
        mask = Image.new("L", (round(advance) + 2 * (size // 8), round(size * 1.3)))
        origin = (size // 8, round(size * 0.98))
        ImageDraw.Draw(mask).text(origin, character, fill=255, font=font, anchor="ls")
    return _Glyph(mask, advance)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int) -> int:
    return round(sum(_glyph(character, size).advance for character in text))


@lru_cache(maxsize=384)  # some 3 MB
def line(text: str, size: int, width: int | None = None) -> Image.Image:
    """One line, narrowed and then cut short if it is wider than `width`."""
    if width is not None and width_of(text, size) * _NARROWEST > width:
        text = _head(text, size, width, "…")
    margins = 2 * (size // 8)
    mask = Image.new("L", (width_of(text, size) + margins, round(size * 1.3)))
    x = 0.0
    for character in text:
        glyph = _glyph(character, size)
        mask.paste(255, (round(x), 0), glyph.mask)
        x += glyph.advance
    if width is not None and mask.width > width + margins:
        return mask.resize((max(width, 1) + margins, mask.height), Image.Resampling.BICUBIC)
    return mask


def _head(text: str, size: int, width: int, mark: str) -> str:
    while text and width_of(text + mark, size) * _NARROWEST > width:
        text = text[:-1]
    return text.rstrip() + mark


@lru_cache(maxsize=1024)
def wrap(text: str, size: int, width: int, most: int) -> tuple[str, ...]:
    """At most `most` lines. Lines are narrowed a little if that saves one."""
    lines: list[str] = []
    for allowed, narrowing in ((1, 1.0), (2, 1.0), (2, 0.8), (most, 0.9), (most, _NARROWEST)):
        lines = _break(text, size, width, narrowing)
        if len(lines) <= min(allowed, most):
            return tuple(lines)
    return (*lines[: most - 1], " ".join(lines[most - 1 :]))


def _break(text: str, size: int, width: int, narrowing: float) -> list[str]:
    lines: list[str] = []
    for word in text.replace("-", "- ").split():
        if lines:
            joined = lines[-1] + ("" if lines[-1].endswith("-") else " ") + word
            if width_of(joined, size) * narrowing <= width:
                lines[-1] = joined
                continue
        if width_of(word, size) * _NARROWEST > width:
            middle = len(word) // 2
            lines.append(word[:middle] + "-")
            word = word[middle:]
        lines.append(word)
    return lines


def drawable(text: str) -> str:
    """What the font can show of a user's text: styled letters made plain, the rest left out."""
    missing = _glyph("\uffff", 16).mask.tobytes()
    kept = (
        character
        if unicodedata.category(character)[0] not in "CM"
        and _glyph(character, 16).mask.tobytes() != missing
        else " " * character.isspace()
        for character in unicodedata.normalize("NFKC", text[:100])
    )
    return " ".join("".join(kept).split())
