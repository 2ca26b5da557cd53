"""PostgreSQL, through a pool that replaces broken connections."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from typing import Self

import asyncpg
from asyncpg.pool import PoolConnectionProxy

from bot.db.database import BATCH, Row, Statement, apply
from bot.db.postgres_address import connect_arguments
from bot.db.postgres_server import OUR_LOCKS, check_not_pooled, connected, opening, translated
from bot.db.schema import check_ours

_TABLE_NAMES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"


async def schema_version(address: str) -> int:
    """Read the schema number, changing nothing. It is 0 for an empty database."""
    await check_not_pooled(address)
    async with connected(address) as connection:
        if not check_ours({row["tablename"] for row in await connection.fetch(_TABLE_NAMES)}):
            return 0
        return int(await connection.fetchval("SELECT version FROM golf_schema"))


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
        await self._connection.execute("SELECT pg_advisory_xact_lock($1)", OUR_LOCKS)

    async def table_names(self) -> set[str]:
        return {row["tablename"] for row in await self.fetch(_TABLE_NAMES)}


async def _plan_each_query(connection: asyncpg.Connection[asyncpg.Record]) -> None:
    """Plan each query for its own arguments. A plan for the average server makes a large board 40 times slower."""
    await connection.execute("SET plan_cache_mode = force_custom_plan")


async def _no_reset(connection: object) -> None:
    """Skip the pool's reset, a wasted round trip since no query changes a session's state."""


class Postgres:
    file = None

    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    @classmethod
    async def open(cls, address: str) -> Self:
        with opening():
            pool = asyncpg.create_pool(
                **connect_arguments(address),
                min_size=0,
                max_size=10,
                command_timeout=60,
                init=_plan_each_query,
                reset=_no_reset,
            )
            await (await pool).execute("SELECT 1")  # So that a wrong address is named now.
        return cls(pool)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        with translated():
            return await self._pool.fetch(sql, *args)

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        with translated():
            async with self._pool.acquire() as connection, connection.transaction():
                cursor = await connection.cursor(sql)
                while rows := await cursor.fetch(BATCH):
                    yield rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[_Session]:
        with translated():
            async with self._pool.acquire() as connection, connection.transaction():
                yield _Session(connection)

    async def write(self, statements: Sequence[Statement]) -> bool:
        async with self.transaction() as session:
            return await apply(session, statements)

    async def size(self) -> int:
        [(size,)] = await self.fetch("SELECT pg_database_size(current_database())")
        return int(size)

    async def tidy(self) -> None:
        """Do nothing, as PostgreSQL looks after its own files."""

    async def close(self) -> None:
        self._pool.terminate()
