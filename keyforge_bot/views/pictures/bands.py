"""A picture as full-width bands, each drawn and compressed once.

A move changes few bands of a board, and compressing is most of the work. Pillow can only write a
whole picture, so the PNG is put together here from the bands' own deflate blocks.
"""

from __future__ import annotations

import struct
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from isal import isal_zlib as zlib  # seven times as fast as Python's own, on a board
from PIL import Image

from keyforge_bot.views.pictures import palette
from keyforge_bot.views.pictures.canvas import PALETTE, Canvas
from keyforge_bot.views.pictures.palette import Colour

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


class Drawing(Protocol):
    """A value that holds all that it draws, so that equal ones look alike."""

    @property
    def height(self) -> int: ...

    def draw(self, canvas: Canvas) -> None: ...

    def __hash__(self) -> int: ...


class Cell(NamedTuple):
    drawing: Drawing
    width: int
    x: int
    y: int = 0


class Collage(ABC):
    """A band of cells that do not overlap. A move changes few, so each too is drawn once."""

    __slots__ = ()
    height: int

    @property
    def back(self) -> Colour:
        return palette.TABLE

    @abstractmethod
    def cells(self, width: int) -> Iterable[Cell]: ...


Band = Drawing | Collage


def side_by_side(drawings: Iterable[Drawing], widths: Iterable[int], x: int) -> Iterator[Cell]:
    for drawing, width in zip(drawings, widths, strict=True):
        yield Cell(drawing, width, x)
        x += width


class _Packed(NamedTuple):
    blocks: bytes
    checksum: int
    size: int
    height: int


def png(bands: Sequence[Band], width: int) -> bytes:
    parts = [_packed(band, width) for band in bands]
    header = struct.pack(">IIBBBBB", width, sum(part.height for part in parts), 8, 3, 0, 0, 0)
    blocks = [_ZLIB_HEADER, *(part.blocks for part in parts), _LAST_BLOCK, _checksum(parts)]
    chunks = {b"IHDR": header, b"PLTE": PALETTE, b"IDAT": b"".join(blocks), b"IEND": b""}
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


@lru_cache(maxsize=768)  # some 5 MB: the boards of about sixty games in progress
def _packed(band: Band, width: int) -> _Packed:
    rows = _rows(band, width)
    packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS)
    blocks = packer.compress(rows) + packer.flush(zlib.Z_FULL_FLUSH)
    return _Packed(blocks, zlib.adler32(rows), len(rows), band.height)


def _rows(band: Band, width: int) -> bytes:
    """With a first column of zeros: each row of a PNG starts with the number of its filter."""
    if not isinstance(band, Collage):
        return _drawn(band, width, palette.TABLE).crop((-1, 0, width, band.height)).tobytes()
    image = Image.new("L", (1 + width, band.height), _index_of(band.back))
    for drawing, cell_width, x, y in band.cells(width):
        pixels = zlib.decompress(_pixels(drawing, cell_width, band.back))
        image.paste(Image.frombytes("L", (cell_width, drawing.height), pixels), (1 + x, y))
    image.paste(0, (0, 0, 1, band.height))
    return image.tobytes()


def _drawn(drawing: Drawing, width: int, back: Colour) -> Image.Image:
    canvas = Canvas(width, drawing.height, back)
    drawing.draw(canvas)
    return canvas.indexed()


@lru_cache(maxsize=2048, typed=True)  # some 5 MB
def _pixels(drawing: Drawing, width: int, back: Colour) -> bytes:
    packed = zlib.compress(_drawn(drawing, width, back).tobytes(), 1)
    # It is the stub of a larger buffer. Kept as it is, it would leave a hole in the heap.
    return bytes(memoryview(packed))


@cache
def _index_of(colour: Colour) -> int:
    return Canvas(1, 1, colour).indexed().tobytes()[0]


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
