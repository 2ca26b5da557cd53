"""SQLite: one connection that writes, and one that reads without holding it up."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from bot.storage.database import BATCH, Row, StorageError
from bot.storage.schema import check_ours, check_version

BUSY_SECONDS = 2.0
_TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table'"


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


def _numbered(sql: str) -> str:
    return sql.replace("$", "?")


class _Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        return list(await self._connection.execute_fetchall(_numbered(sql), args))

    async def execute(self, sql: str, *args: object) -> int:
        return (await self._connection.execute(_numbered(sql), args)).rowcount

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(_numbered(sql), rows)

    async def lock_schema(self) -> None:
        await self._connection.execute("BEGIN IMMEDIATE")

    async def table_names(self) -> set[str]:
        return {row["name"] for row in await self.fetch(_TABLE_NAMES)}


class SQLite:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(_prepare, path)
        async with AsyncExitStack() as on_failure:
            with _translated():
                # A transaction begins with its first write, which saves a trip to the connection's thread.
                writer = aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level="IMMEDIATE")
                await on_failure.enter_async_context(writer)
                await writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                reader = await aiosqlite.connect(path, timeout=BUSY_SECONDS)
            on_failure.pop_all()
        writer.row_factory = reader.row_factory = sqlite3.Row
        return cls(writer, reader)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        with _translated():
            return await _Session(self._reader).fetch(sql, *args)

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        with _translated():
            async with self._reader.execute(sql) as cursor:
                while rows := list(await cursor.fetchmany(BATCH)):
                    yield rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[_Session]:
        async with self._writing:
            with _translated():
                try:
                    yield _Session(self._writer)
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _prepare(path: Path) -> None:
    """Look at an existing file without writing to it, or make a new one that only its owner can read."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds the seeds of matches in progress.
        with _read_only(path) as connection:
            if check_ours({name for (name,) in connection.execute(_TABLE_NAMES)}):
                check_version(connection.execute("SELECT version FROM golf_schema").fetchone()[0])
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{path} cannot be opened as a Golf database: {error}.") from error


def backup(source: Path, target: Path) -> None:
    """Copy a database, even one in use, as it stood at one instant."""
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Set GOLF_DATABASE, or run this where the bot runs.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name.")
    _prepare(source)
    draft = target.with_name(target.name + ".partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}.") from error
    try:
        with _translated(), _read_only(source) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the copy is one file.
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise StorageError(f"The database is damaged: {verdict}")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
