"""Text for Discord: what users typed stays text, and nothing outgrows its place."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import Literal

_ZERO_WIDTH_SPACE = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|^[-+]|(?<=\d)[.)](?= )")
_MARKED = re.compile(r"\\(.)|\*\*")
# A backslash does not stop a mention, a link or an emoji name; an invisible space does.
_LIVE = re.compile(r"@|:(?=//|\w+:)|(?<=discord)\.(?=gg|com)|(?<=www)\.", re.IGNORECASE)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """A user's text on one line, for places without markdown: labels, choices, thread names."""
    text = " ".join(_DIRECTION_CONTROLS.sub("", text).split())
    text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cs"))
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        # Without isolation, a right-to-left name reorders the numbers beside it.
        return f"{_ISOLATE}{text}{_END_ISOLATE}"
    return text


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    """A user's text on one line, for places with markdown: no format, link or mention."""
    text = _LIVE.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", plain(text))
    return _MARKUP.sub(r"\\\g<0>", text)


def unmarked(text: str) -> str:
    """Markdown that we wrote, for a place that would show its asterisks and backslashes."""
    return _MARKED.sub(r"\1", text).replace(_ZERO_WIDTH_SPACE, "")


def length(text: str) -> int:
    """The length in UTF-16 units, the stricter of the ways in which Discord counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def shorten(text: str, limit: int) -> str:
    """`text`, ending in an ellipsis if it had to be cut. For labels; page anything longer."""
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\ ") + "…"


def pages(lines: Iterable[str], limit: int) -> list[str]:
    """The lines joined into as few texts of at most `limit` as hold all of them."""
    texts: list[str] = []
    for line in lines:
        for piece in _pieces(line, limit):
            if texts and length(texts[-1]) + 1 + length(piece) <= limit:
                texts[-1] += "\n" + piece
            else:
                texts.append(piece)
    return texts


def _pieces(line: str, limit: int) -> Iterable[str]:
    while length(line) > limit:
        head = line[:limit]
        while length(head) > limit:
            head = head[:-1]
        cut = head.rfind(" ") + 1 or len(head)
        yield line[:cut].rstrip()
        line = line[cut:]
    yield line


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def timestamp(moment: datetime | float, style: Literal["R", "f", "d", "t"] = "R") -> str:
    """A time that each reader sees in their own zone; by default "in 3 days"."""
    seconds = moment.timestamp() if isinstance(moment, datetime) else moment
    return f"<t:{int(seconds)}:{style}>"


def link(guild_id: int | None, channel_id: int, message_id: int | None = None) -> str:
    url = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{url}/{message_id}" if message_id else url
