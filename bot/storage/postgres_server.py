"""Reaching a PostgreSQL server, and what to say when that fails."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from bot.errors import StorageError, UnavailableError

OUR_LOCKS = int.from_bytes(b"golf")

_POOLED = (
    "This address is a pooler in transaction mode, such as PgBouncer, through which Golf cannot hold its locks. "
    "Use the database's direct address, or a pooler in session mode."
)
_POOLER_ROUNDS = 3


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except (asyncpg.DuplicatePreparedStatementError, asyncpg.InvalidSQLStatementNameError):
        raise StorageError(_POOLED) from None
    except (OSError, asyncpg.CannotConnectNowError, asyncpg.ConnectionDoesNotExistError) as error:
        raise UnavailableError(_cause(error)) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise StorageError(_cause(error)) from None


def _cause(error: Exception) -> str:
    first_line = str(error).partition("\n")[0]  # The detail that follows can quote a row, seed and all.
    return f"PostgreSQL: {first_line or type(error).__name__}"


@contextmanager
def opening() -> Iterator[None]:
    try:
        with translated():
            yield
    except ValueError:
        raise StorageError("The address should read postgresql://user:password@host:port/database.") from None


async def open_connection(address: str) -> asyncpg.Connection[asyncpg.Record]:
    """One outside the pool. It keeps no prepared statements, which a pooler would hand on to the next client."""
    with opening():
        return await asyncpg.connect(address, timeout=5, command_timeout=10, statement_cache_size=0)


@asynccontextmanager
async def connected(address: str) -> AsyncIterator[asyncpg.Connection[asyncpg.Record]]:
    connection = await open_connection(address)
    try:
        with translated():
            yield connection
    finally:
        connection.terminate()


async def check_not_pooled(address: str) -> None:
    """Two connections must each keep a server process to themselves, from one transaction to the next."""
    async with connected(address) as first, connected(address) as second:
        seen = [(await _process_of(first), await _process_of(second)) for _ in range(_POOLER_ROUNDS)]
    is_shared = any(mine == theirs for mine, theirs in seen)
    if is_shared or len(set(seen)) > 1:
        raise StorageError(_POOLED)


async def _process_of(connection: asyncpg.Connection[asyncpg.Record]) -> int:
    async with connection.transaction():
        return int(await connection.fetchval("SELECT pg_backend_pid()"))
