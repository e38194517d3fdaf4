"""What `storage/sqlite.py` takes for granted in aiosqlite, SQLAlchemy and SQLite."""

import os

import aiosqlite
import pytest

from keyforge_bot.storage.database import Database

COUNT_TO = (
    "WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ?) SELECT i FROM n"
)


@pytest.fixture
async def database(tmp_path):
    database = Database(str(tmp_path / "some.db"))
    yield database
    await database.close()


@pytest.fixture
def trips(monkeypatch):
    made, trip = [], aiosqlite.Connection._execute

    def counted(self, *call, **named):
        made.append(call)
        return trip(self, *call, **named)

    monkeypatch.setattr(aiosqlite.Connection, "_execute", counted)
    return made


async def test_a_statement_takes_one_trip_to_the_thread(database, trips):
    async with database.reading() as conn:
        trips.clear()
        assert (await conn.exec_driver_sql(COUNT_TO, (2,))).scalars().all() == [1, 2]
        assert len(trips) == 1


@pytest.mark.parametrize(("count", "expected"), [(10, 0), (10_000, 1)])
async def test_only_a_long_read_leaves_the_event_loop(database, trips, count, expected):
    async with database.reading() as conn:
        for _ in range(30):  # SQLite counts a statement's instructions over all its runs
            trips.clear()
            found = await conn.exec_driver_sql(f"SELECT max(i) FROM ({COUNT_TO})", (count,))
            assert (found.scalar(), len(trips)) == (count, expected)


@pytest.mark.parametrize(
    ("write", "expected"),
    [
        ("INSERT INTO t (id, n) VALUES (?, 1)", 0),
        ("UPDATE t SET n=2 WHERE t.id = ?", 0),
        ("UPDATE t SET n=2 WHERE t.n = ?", 1),
        ("INSERT INTO t (id, n) VALUES (?, 1), (2, 2)", 1),
        ("INSERT INTO t (n) SELECT n FROM t WHERE t.id = ?", 1),
        ("DELETE FROM t WHERE t.id = ?", 1),
    ],
)
async def test_only_a_write_of_one_row_stays_on_the_event_loop(database, trips, write, expected):
    async with database.writing() as conn:
        await conn.exec_driver_sql("CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER)")
        trips.clear()
        await conn.exec_driver_sql(write, (1,))
        assert len(trips) == expected


async def test_a_long_read_leaves_its_transaction_whole(database):
    async with database.writing() as conn:
        await conn.exec_driver_sql("CREATE TABLE keys AS SELECT 'red' AS colour")
        await conn.exec_driver_sql(f"SELECT max(i) FROM ({COUNT_TO})", (10_000,))
        await conn.exec_driver_sql("INSERT INTO keys VALUES ('blue')")
    async with database.reading() as conn:
        assert (await conn.exec_driver_sql("SELECT * FROM keys")).scalars().all() == ["red", "blue"]


@pytest.mark.parametrize("count", [499, 500, 501, 1700])
@pytest.mark.parametrize("query", [COUNT_TO, f"SELECT i FROM ({COUNT_TO})"])
async def test_no_row_is_lost_between_trips(database, query, count):
    async with database.reading() as conn:
        found = (await conn.exec_driver_sql(query, (count,))).scalars().all()
    assert found == list(range(1, count + 1))


async def test_a_commit_is_flushed_in_the_file_that_holds_it(database, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(file.read()))
    async with database.writing() as conn:
        await conn.exec_driver_sql("CREATE TABLE keys AS SELECT 'a forged key'")
    assert b"a forged key" in flushed[-1]


async def test_a_reader_leaves_no_transaction_to_the_next(database):
    async with database.writing() as conn:
        await conn.exec_driver_sql("CREATE TABLE keys AS SELECT 'red' AS colour")
    async with database.reading() as conn:
        await conn.exec_driver_sql("BEGIN")
        await conn.exec_driver_sql("INSERT INTO keys VALUES ('blue')")
    async with database.reading() as conn:
        assert (await conn.exec_driver_sql("SELECT * FROM keys")).scalars().all() == ["red"]


async def test_closing_leaves_no_connection_open(database):
    async with database.reading(), database.writing() as conn:
        await conn.exec_driver_sql("CREATE TABLE keys AS SELECT 'red' AS colour")
    await database.close()
    # SQLite removes its log as the last connection closes.
    assert [file.name for file in database.file.parent.iterdir()] == ["some.db"]


async def test_a_read_that_comes_after_closing_gives_its_connection_back(database):
    await database.close()
    async with database.reading() as conn:
        await conn.exec_driver_sql("SELECT 1")
    assert database.engine.pool.checkedout() == 0
