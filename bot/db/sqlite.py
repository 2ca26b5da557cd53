"""SQLite: one connection that writes, and one that reads without holding it up."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Self

import aiosqlite
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_fixed

from bot.db.database import BATCH, Row, Statement
from bot.db.sqlite_file import TABLE_NAMES, delete_old_copies, prepare, translated

BUSY_SECONDS = 2.0


def _numbered(sql: str) -> str:
    return sql.replace("$", "?")


class _Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        sql = sql.replace("STRING_AGG(", "GROUP_CONCAT(")  # SQLite knows the first name only from version 3.44.
        return list(await self._connection.execute_fetchall(_numbered(sql), args))

    async def execute(self, sql: str, *args: object) -> int:
        return (await self._connection.execute(_numbered(sql), args)).rowcount

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(_numbered(sql), rows)

    async def lock_schema(self) -> None:
        await self._connection.execute("BEGIN IMMEDIATE")

    async def table_names(self) -> set[str]:
        return {row["name"] for row in await self.fetch(TABLE_NAMES)}


@retry(
    retry=retry_if_exception_type(sqlite3.OperationalError),
    wait=wait_fixed(0.5),
    stop=stop_after_attempt(2),
    reraise=True,
)
def _switch_to_a_log(connection: sqlite3.Connection) -> None:
    """Turn on the write-ahead log. It is retried, as this pragma does not wait for another process doing the same."""
    connection.execute("PRAGMA journal_mode = WAL")


def _connect_to_write(path: Path) -> sqlite3.Connection:
    """Open the connection that writes. A transaction on it begins with its first write."""
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
    _switch_to_a_log(connection)
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    return connection


class _Writer(aiosqlite.Connection):
    async def commit_together(self, writes: Sequence[Sequence[Statement]]) -> list[bool]:
        """`apply` each write, with one trip to the connection's thread and one wait for the disk."""

        def in_thread(connection: sqlite3.Connection) -> list[bool]:
            applied = []
            with connection:
                for (guard, guard_args), *rest in writes:
                    applied.append(bool(connection.execute(_numbered(guard), guard_args).rowcount))
                    for sql, args in rest if applied[-1] else ():
                        connection.execute(_numbered(sql), args)
            return applied

        return await self._execute(in_thread, self._conn)  # type: ignore[no-any-return, no-untyped-call]


class SQLite:
    def __init__(self, writer: _Writer, reader: aiosqlite.Connection, path: Path) -> None:
        self._writer = writer
        self._reader = reader
        self.file = path
        self._writing = asyncio.Lock()
        self._waiting: list[Sequence[Statement]] = []
        self._next_commit: asyncio.Task[list[bool]] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(prepare, path)
        async with AsyncExitStack() as on_failure:
            with translated():
                writer = _Writer(lambda: _connect_to_write(path), BATCH)
                await on_failure.enter_async_context(writer)
                reader = await aiosqlite.connect(path, timeout=BUSY_SECONDS)
            on_failure.pop_all()
        writer.row_factory = reader.row_factory = sqlite3.Row
        return cls(writer, reader, path)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        with translated():
            return await _Session(self._reader).fetch(sql, *args)

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        with translated():
            async with self._reader.execute(sql) as cursor:
                while rows := list(await cursor.fetchmany(BATCH)):
                    yield rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[_Session]:
        async with self._writing:
            with translated():
                try:
                    yield _Session(self._writer)
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def write(self, statements: Sequence[Statement]) -> bool:
        """Commit statements. Those that arrive during one commit share the next, so each costs less under load."""
        if self._next_commit is None:
            self._next_commit = asyncio.create_task(self._commit_waiting())
        index = len(self._waiting)
        self._waiting.append(statements)
        return (await asyncio.shield(self._next_commit))[index]

    async def _commit_waiting(self) -> list[bool]:
        async with self._writing:
            writes = self._waiting
            self._waiting = []
            self._next_commit = None
            with translated():
                return await self._writer.commit_together(writes)

    async def size(self) -> int:
        [(size,)] = await self.fetch("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
        return int(size)

    async def tidy(self) -> None:
        """Empty the log of old pages, unless a long reader puts that off until next time, and delete old copies."""
        async with self._writing:
            with translated():
                await self._writer.executescript(
                    f"""PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE);
                        PRAGMA busy_timeout = {int(1000 * BUSY_SECONDS)}"""
                )
        await asyncio.to_thread(delete_old_copies, self.file)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
