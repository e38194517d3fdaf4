"""SQLite for many players at once: few trips to its thread, and shared waits for the disk.

This module holds all use of aiosqlite's private names. `benchmarks/storage.py` measures their gain.
"""

from __future__ import annotations

import asyncio
import os
import re
import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, Self

import aiosqlite
from aiosqlite.context import contextmanager

_ROWS_AT_ONCE = 500
# In instructions of SQLite's virtual machine.
_QUICK_READ, _LOOK_EVERY = 3000, 1000
_ONE_ROW = re.compile(
    r"INSERT INTO \w+ \([^)]*\) VALUES \([^)]*\)( ON CONFLICT .*)?"
    r"|UPDATE (?P<table>\w+) SET [^()]* WHERE (?P=table)\.id = \?"
)


class Flusher:
    """Puts commits on disk as `synchronous=FULL` would, but outside the write lock.

    The next writer need not wait for the disk, and one flush serves all who committed before it.
    """

    def __init__(self, file: Path) -> None:
        self._log = f"{file.resolve()}-wal"
        self._turn = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "flush")  # never queued behind drawing
        self._committed = self._flushed = 0

    async def flush(self) -> None:
        self._committed = ticket = self._committed + 1
        async with self._turn:
            if self._flushed < ticket:
                covered = self._committed
                await asyncio.get_running_loop().run_in_executor(self._thread, self._sync)
                self._flushed = covered

    def _sync(self) -> None:
        # SQLite removes the log only once it has flushed the contents into the database.
        with suppress(FileNotFoundError), open(self._log, "r+b", buffering=0) as log:
            os.fsync(log)


@lru_cache(maxsize=256)
def _writes_one_row(sql: str) -> bool:
    """A write cannot be given up as a long read is: that would undo its whole transaction."""
    return "SELECT" not in sql and bool(_ONE_ROW.fullmatch(sql))


class _Cursor(aiosqlite.Cursor):
    """At most one trip a statement. aiosqlite's own makes four: open, execute, fetch and close."""

    _rows: list[Any]
    _exhausted = True

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> Self:
        def run() -> list[Any]:
            return self._cursor.execute(sql, tuple(parameters or ())).fetchmany(_ROWS_AT_ONCE)

        self._exhausted = False
        rows = None
        if sql.startswith("SELECT"):
            rows = self._if_quick(run)
        elif self._cursor.connection.in_transaction and _writes_one_row(sql):
            rows = run()  # the lock is held, and the disk is not written until the commit
        if rows is None:
            rows = await self._execute(run)  # type: ignore[no-untyped-call]
        self._rows, self._exhausted = rows, len(rows) < _ROWS_AT_ONCE
        return self

    def _if_quick(self, read: Callable[[], list[Any]]) -> list[Any] | None:
        """Reads on the event loop, and gives up as soon as that proves long.

        The trip costs more than most reads, and with a write-ahead log they wait for no writer.
        """
        conn, done = self._cursor.connection, count(_LOOK_EVERY, _LOOK_EVERY)
        conn.set_progress_handler(lambda: next(done) >= _QUICK_READ, _LOOK_EVERY)
        try:
            return read()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            conn.set_progress_handler(None, 0)

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        size = size or self.arraysize
        if len(self._rows) < size and not self._exhausted:
            self._rows += await super().fetchmany(size)
        rows, self._rows = self._rows[:size], self._rows[size:]
        return rows

    async def fetchall(self) -> list[Any]:
        rows, self._rows = self._rows, []
        return rows if self._exhausted else [*rows, *await super().fetchall()]

    async def close(self) -> None:
        if not self._exhausted:  # otherwise it holds nothing
            await super().close()


class _Connection(aiosqlite.Connection):
    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor())

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()


async def connect(file: Path, lock_wait: float) -> aiosqlite.Connection:
    """Transactions are begun by hand, so that a writer can take its lock from the start."""

    def prepared() -> sqlite3.Connection:
        conn = sqlite3.connect(file, lock_wait, isolation_level=None, check_same_thread=False)
        # Of two processes that find a new file, one is turned away while the other sets this.
        with suppress(sqlite3.OperationalError):
            conn.execute("PRAGMA journal_mode=WAL")
        for pragma in ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
            conn.execute(f"PRAGMA {pragma}")
        return conn

    connection = _Connection(prepared, _ROWS_AT_ONCE)
    connection._thread.daemon = True  # one left open must not keep the process alive
    try:
        return await connection
    except sqlite3.Error:
        await asyncio.to_thread(connection._thread.join)  # it must not outlive the event loop
        raise
