"""PostgreSQL, through a pool that replaces broken connections."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Self

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from bot.errors import StorageError
from bot.storage.database import BATCH, Row, Statement, apply

_SCHEMA_LOCK = int.from_bytes(b"golf")


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        # Only the first line: the detail that follows can quote a row, seed and all.
        raise StorageError(f"PostgreSQL: {str(error).partition(chr(10))[0] or type(error).__name__}") from None


class _Session:
    def __init__(self, connection: PoolConnectionProxy[asyncpg.Record]) -> None:
        self._connection = connection

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        return await self._connection.fetch(sql, *args)

    async def execute(self, sql: str, *args: object) -> int:
        count = (await self._connection.execute(sql, *args)).rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(sql, rows)

    async def lock_schema(self) -> None:
        await self._connection.execute("SELECT pg_advisory_xact_lock($1)", _SCHEMA_LOCK)

    async def table_names(self) -> set[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        return {row["tablename"] for row in rows}


async def _no_reset(connection: object) -> None:
    """Nothing here changes a session's state, so the pool's reset query would be a wasted round trip."""


class Postgres:
    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    @classmethod
    async def open(cls, address: str) -> Self:
        try:
            with _translated():
                pool = asyncpg.create_pool(
                    address, min_size=0, max_size=10, timeout=5, command_timeout=60, reset=_no_reset
                )
                return cls(await pool)
        except ValueError:
            raise StorageError("The address should read postgresql://user:password@host:port/database.") from None

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        with _translated():
            return await self._pool.fetch(sql, *args)

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        with _translated():
            async with self._pool.acquire() as connection, connection.transaction():
                cursor = await connection.cursor(sql)
                while rows := await cursor.fetch(BATCH):
                    yield rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[_Session]:
        with _translated():
            async with self._pool.acquire() as connection, connection.transaction():
                yield _Session(connection)

    async def write(self, statements: Sequence[Statement]) -> bool:
        async with self.transaction() as session:
            return await apply(session, statements)

    async def tidy(self) -> None:
        """The server looks after its own files."""

    async def close(self) -> None:
        self._pool.terminate()
