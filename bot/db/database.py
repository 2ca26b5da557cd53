"""What a database must offer. Queries number their parameters: $1, $2."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Protocol

ON_SHARD = "(guild_id >> 22) % $1 = $2"

Row = Any
"""A sqlite3.Row or an asyncpg.Record: both are read by name or by position."""

Statement = tuple[str, Sequence[object]]


BATCH = 5000


class Reader(Protocol):
    async def fetch(self, sql: str, *args: object) -> Sequence[Row]: ...


class Session(Reader, Protocol):
    """One transaction."""

    async def execute(self, sql: str, *args: object) -> int:
        """Run a statement, and return how many rows changed."""

    async def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...

    async def lock_schema(self) -> None:
        """Wait for any other process that is migrating."""

    async def table_names(self) -> set[str]: ...


class Database(Reader, Protocol):
    @property
    def file(self) -> Path | None:
        """The SQLite file, or None for PostgreSQL."""

    def transaction(self) -> AbstractAsyncContextManager[Session]: ...

    async def write(self, statements: Sequence[Statement]) -> bool:
        """Do `apply` in a transaction of its own, by the quickest way. This is the path of every move."""

    def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        """A query's rows, in batches."""

    async def size(self) -> int:
        """The database's size in bytes."""

    async def tidy(self) -> None:
        """Clear erased data out of the files that lie beside the database."""

    async def close(self) -> None: ...


async def apply(session: Session, statements: Sequence[Statement]) -> bool:
    """Run the first statement and, only if it changed a row, the rest. Returns whether it did."""
    (guard, guard_args), *rest = statements
    if changed := bool(await session.execute(guard, *guard_args)):
        for sql, args in rest:
            await session.execute(sql, *args)
    return changed


def insert(table: str, columns: Sequence[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders(len(columns))})"


def upsert(table: str, key: str, columns: Sequence[str]) -> str:
    assignments = ", ".join(f"{name} = excluded.{name}" for name in columns)
    return f"{insert(table, (key, *columns))} ON CONFLICT ({key}) DO UPDATE SET {assignments}"


def update(table: str, columns: Mapping[str, object], **where: object) -> Statement:
    conditions = " AND ".join(f"{name} = ${n}" for n, name in enumerate(where, 1))
    assignments = ", ".join(f"{name} = ${n}" for n, name in enumerate(columns, len(where) + 1))
    return f"UPDATE {table} SET {assignments} WHERE {conditions}", (*where.values(), *columns.values())


def placeholders(count: int, first: int = 1) -> str:
    return ", ".join(f"${n}" for n in range(first, first + count))
