"""A picture as full-width bands, each drawn and compressed once.

A move changes few bands of a board, and compressing is most of the work. Pillow can only write a
whole picture, so the PNG is put together here from the bands' own deflate blocks.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from PIL import Image

from keyforge_bot.views.pictures.canvas import PALETTE, Canvas

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class Band(Protocol):
    """A value that holds all that it draws, so that equal bands look alike."""

    @property
    def height(self) -> int: ...

    def draw(self, canvas: Canvas) -> None: ...

    def __hash__(self) -> int: ...


class Strip(NamedTuple):
    """A band of cells side by side. A move changes few of them, so each too is drawn once."""

    cells: tuple[Band, ...]
    step: int  # the width of each
    left: int | None  # None: they are centred

    @property
    def height(self) -> int:
        return self.cells[0].height


class _Packed(NamedTuple):
    blocks: bytes
    checksum: int
    size: int
    height: int


def png(bands: Sequence[Band | Strip], width: int) -> bytes:
    parts = [_packed(band, width) for band in bands]
    header = struct.pack(">IIBBBBB", width, sum(part.height for part in parts), 8, 3, 0, 0, 0)
    blocks = [_ZLIB_HEADER, *(part.blocks for part in parts), _LAST_BLOCK, _checksum(parts)]
    chunks = {b"IHDR": header, b"PLTE": PALETTE, b"IDAT": b"".join(blocks), b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


@lru_cache(maxsize=1536)  # some 8 MB: the boards of about a hundred games in progress
def _packed(band: Band | Strip, width: int) -> _Packed:
    # The extra column is zeros: each row of a PNG starts with the number of its filter.
    rows = _indexed(band, width).crop((-1, 0, width, band.height)).tobytes()
    packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    blocks = packer.compress(rows) + packer.flush(zlib.Z_FULL_FLUSH)
    return _Packed(blocks, zlib.adler32(rows), len(rows), band.height)


def _indexed(band: Band | Strip, width: int) -> Image.Image:
    if isinstance(band, Strip):
        strip = Image.new("P", (width, band.height), _table_colour())
        left = (width - len(band.cells) * band.step) // 2 if band.left is None else band.left
        for at, cell in enumerate(band.cells):
            pixels = zlib.decompress(_cell(cell, band.step))
            image = Image.frombuffer("P", (band.step, band.height), pixels, "raw", "P", 0, 1)
            strip.paste(image, (left + at * band.step, 0))
        return strip
    canvas = Canvas(width, band.height)
    band.draw(canvas)
    return canvas.indexed()


@lru_cache(maxsize=2048)  # some 5 MB
def _cell(cell: Band, width: int) -> bytes:
    return zlib.compress(_indexed(cell, width).tobytes(), 1)


@cache
def _table_colour() -> int:
    return Canvas(1, 1).indexed().tobytes()[0]


def _checksum(parts: Sequence[_Packed]) -> bytes:
    """The Adler-32 of all the rows, from that of each part."""
    low, high = 1, 0
    for part in parts:
        high = (high + (part.checksum >> 16) + part.size * (low - 1)) % _ADLER_BASE
        low = (low + (part.checksum & 0xFFFF) - 1) % _ADLER_BASE
    return struct.pack(">HH", high, low)


def _chunk(kind: bytes, data: bytes) -> bytes:
    check = zlib.crc32(data, zlib.crc32(kind))
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)
