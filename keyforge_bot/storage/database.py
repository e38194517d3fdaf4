"""Connections and transactions, alike on SQLite and PostgreSQL."""

from __future__ import annotations

import asyncio
import json
import sqlite3
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

from sqlalchemy import URL, exc, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from keyforge_bot.storage import postgres_options, sqlite

# Short enough that a click is still answered within Discord's three seconds.
LOCK_WAIT_SECONDS = 2.0

Trouble = Literal["full", "busy", "unreachable"]

_SQLITE_TROUBLE: dict[int, Trouble] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "busy",
    sqlite3.SQLITE_LOCKED: "busy",
    sqlite3.SQLITE_IOERR: "unreachable",
    sqlite3.SQLITE_READONLY: "unreachable",
    sqlite3.SQLITE_CANTOPEN: "unreachable",
}
# By SQLSTATE, or by its class.
_POSTGRES_TROUBLE: dict[str, Trouble] = {
    "53100": "full",
    "55P03": "busy",
    "40": "busy",
    "08": "unreachable",
    "25006": "unreachable",
    "53": "unreachable",
    "57": "unreachable",
}
_NOT_ALLOWED = "42501"
_DISTRUSTED = (
    "its certificate is not trusted. Add sslrootcert=FILE, with your provider's certificate,"
    " to the URL, and use the host name that it was made for"
)


class StorageError(Exception):
    """The database cannot be used as it is. The message tells the operator why."""


class UnavailableError(StorageError):
    """The database failed for a reason that may pass."""

    def __init__(self, trouble: Trouble, cause: BaseException) -> None:
        super().__init__(f"The database is {trouble}: {cause}")
        self.trouble = trouble


def parse_url(address: str) -> URL:
    """Reads a PostgreSQL or SQLite URL, or the path of a SQLite file."""
    if "://" not in address:
        return URL.create("sqlite+aiosqlite", database=address)
    try:
        url = make_url(address)
    except (exc.ArgumentError, ValueError):
        raise StorageError("The database's URL cannot be read.") from None
    if "@" in (url.host or ""):
        raise StorageError("The database's URL cannot be read: write an @ in its password as %40.")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+asyncpg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite+aiosqlite")
    raise StorageError("The database's URL must be postgresql://… or sqlite:///FILE.")


class Database:
    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self.file = Path(self.url.database or "") if "sqlite" in self.url.drivername else None
        self.engine = (
            _sqlite_engine(self.url, self.file) if self.file else _postgres_engine(self.url)
        )
        # SQLite has one writer. Queueing here is fair, and far quicker than its own polling.
        self._writer = asyncio.Lock()
        self._locked_out_at = float("-inf")
        self._flusher = sqlite.Flusher(self.file) if self.file else None

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with _diagnosed():
            conn = await self._connect()
            try:
                yield conn
            finally:
                # Shielding costs a turn of the event loop, and only PostgreSQL needs it.
                await (conn.close() if self.file else asyncio.shield(conn.close()))

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, which is on disk once the block has ended without an exception."""
        if self._flusher is None:
            async with self.reading() as conn:
                yield conn
                await conn.commit()
            return
        loop = asyncio.get_running_loop()
        asked = loop.time()
        async with self._writer, self.reading() as conn:
            if self._locked_out_at > asked and loop.time() - asked > LOCK_WAIT_SECONDS / 4:
                # Those queued behind a writer who timed out would each wait as long again.
                raise UnavailableError("busy", TimeoutError("another program holds its lock"))
            try:
                await conn.exec_driver_sql("BEGIN IMMEDIATE")
            except exc.OperationalError:
                self._locked_out_at = loop.time()
                raise
            yield conn
            await conn.commit()
        try:
            await self._flusher.flush()
        except OSError as error:
            raise UnavailableError("unreachable", error) from error

    async def close(self) -> None:
        async with self._writer:
            await self.engine.dispose()

    async def _connect(self) -> AsyncConnection:
        try:
            return await self.engine.connect()
        except exc.TimeoutError as error:
            raise UnavailableError("busy", error) from error
        except exc.DBAPIError as error:
            if self.file:
                raise
            raise UnavailableError(_trouble(error) or "unreachable", error.orig or error) from error
        except ssl.SSLCertVerificationError as error:
            distrust = ConnectionError(f"{_DISTRUSTED} ({error.verify_message})")
            raise UnavailableError("unreachable", distrust) from error
        except TimeoutError as error:  # it comes without words
            silence = TimeoutError(f"{self} did not answer in time")
            raise UnavailableError("unreachable", silence) from error
        except Exception as error:  # asyncpg's and the network's own errors come unwrapped
            raise UnavailableError("unreachable", error) from error


@contextmanager
def _diagnosed() -> Iterator[None]:
    try:
        yield
    except exc.DBAPIError as error:
        if trouble := _trouble(error):
            raise UnavailableError(trouble, error.orig or error) from error
        if getattr(error.orig, "sqlstate", None) == _NOT_ALLOWED:
            advice = "Make the bot's user the owner of the database."
            raise StorageError(f"PostgreSQL refuses: {error.orig}. {advice}") from error
        raise


def _trouble(error: exc.DBAPIError) -> Trouble | None:
    if error.connection_invalidated:
        return "unreachable"
    if code := getattr(error.orig, "sqlite_errorcode", None):
        return _SQLITE_TROUBLE.get(code & 0xFF)
    state = getattr(error.orig, "sqlstate", None) or ""
    return _POSTGRES_TROUBLE.get(state) or _POSTGRES_TROUBLE.get(state[:2])


def _engine(url: URL, **options: Any) -> AsyncEngine:
    # Parameters hold hands and decks, and errors are logged.
    compact = partial(json.dumps, separators=(",", ":"))
    return create_async_engine(url, hide_parameters=True, json_serializer=compact, **options)


def _sqlite_engine(url: URL, file: Path) -> AsyncEngine:
    connect = partial(sqlite.connect, file, LOCK_WAIT_SECONDS)
    return _engine(url, async_creator=connect, pool_size=6, max_overflow=0, pool_use_lifo=True)


def _postgres_engine(url: URL) -> AsyncEngine:
    try:
        arguments = postgres_options.connect_arguments(url.query)
    except ValueError as error:
        raise StorageError(f"In the database's URL, {error}.") from None
    ours = {"application_name": "keyforge-bot", "lock_timeout": f"{LOCK_WAIT_SECONDS}s"}
    arguments["server_settings"] = ours | arguments["server_settings"]
    return _engine(
        url.difference_update_query(url.query.keys() - postgres_options.LEFT_IN_URL),
        pool_size=10,
        max_overflow=0,
        pool_pre_ping=True,
        connect_args=arguments,
    )
