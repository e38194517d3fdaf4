"""The positions lately played, kept loaded: a click would spend a tenth of its time on that."""

from __future__ import annotations

from keyforge_bot.storage.records import GameRecord

_KEPT = 100


class RecentGames:
    """The row is still read each time, and a position is reused only if its bytes are the same."""

    def __init__(self) -> None:
        self._records: dict[int, GameRecord] = {}

    def keep(self, record: GameRecord) -> None:
        earlier = self._records.pop(record.id, None)
        if earlier:
            record.reuse(earlier)
        if not record.over:
            self._records[record.id] = record
        if len(self._records) > _KEPT:
            del self._records[next(iter(self._records))]
