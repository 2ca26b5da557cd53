"""Reaching a PostgreSQL server, and what to say when that fails."""

from __future__ import annotations

import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from bot.base.errors import AddressError, StorageError, UnavailableError
from bot.db.postgres_address import connect_arguments

OUR_LOCKS = int.from_bytes(b"golf")

_POOLED = (
    "This address is a pooler in transaction mode, such as PgBouncer, through which Golf cannot hold its locks. "
    "Use the database's direct address, or a pooler in session mode."
)
_POOLER_ROUNDS = 3

_TEMPORARY = (
    OSError,
    asyncpg.CannotConnectNowError,
    asyncpg.ConnectionDoesNotExistError,
    asyncpg.TooManyConnectionsError,
)
_UNKNOWN_PART = (asyncpg.UndefinedObjectError, asyncpg.CantChangeRuntimeParamError, asyncpg.InvalidParameterValueError)
_WRONG_LOGIN = (asyncpg.InvalidAuthorizationSpecificationError, asyncpg.InvalidCatalogNameError)


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except (asyncpg.DuplicatePreparedStatementError, asyncpg.InvalidSQLStatementNameError):
        raise AddressError(_POOLED) from None
    except _TEMPORARY as error:
        raise UnavailableError(_cause(error)) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise StorageError(_cause(error)) from None


def _cause(error: Exception) -> str:
    first_line = str(error).partition("\n")[0]  # The detail that follows can quote a row, seed and all.
    return f"PostgreSQL: {first_line or type(error).__name__}"


@contextmanager
def opening() -> Iterator[None]:
    """Explain a failure to connect. A wrong address, unlike a PostgreSQL that is down, is not tried again."""
    with translated():
        try:
            yield
        except ssl.SSLCertVerificationError as error:
            raise AddressError(
                f"PostgreSQL's certificate is not trusted: {error.verify_message}. In the address, give its "
                "authority's file as sslrootcert=FILE. Or, to connect without checking it, use sslmode=require, and "
                "take out any channel_binding and sslrootcert."
            ) from None
        except OSError as error:
            is_bad_file = isinstance(error, ssl.SSLError) and getattr(error, "library", "") in ("X509", "PEM")
            if is_bad_file or "rejected SSL upgrade" in str(error):
                raise AddressError(f"{_cause(error)}. Check the parts of the address that begin with ssl.") from None
            raise
        except _UNKNOWN_PART as error:
            raise AddressError(f"{_cause(error)}. Take that part out of the address.") from None
        except (*_WRONG_LOGIN, asyncpg.ClientConfigurationError) as error:
            raise AddressError(f"{_cause(error)}. Check the address.") from None
        except ValueError:
            raise AddressError("The address should read postgresql://user:password@host:port/database.") from None


async def open_connection(address: str) -> asyncpg.Connection[asyncpg.Record]:
    """Connect outside the pool. It keeps no prepared statements, which a pooler would hand to the next client."""
    with opening():
        connection: asyncpg.Connection[asyncpg.Record] = await asyncpg.connect(
            **connect_arguments(address), command_timeout=10, statement_cache_size=0
        )
    return connection


@asynccontextmanager
async def connected(address: str) -> AsyncIterator[asyncpg.Connection[asyncpg.Record]]:
    connection = await open_connection(address)
    try:
        with translated():
            yield connection
    finally:
        connection.terminate()


async def check_not_pooled(address: str) -> None:
    """Raise unless two connections each keep a backend process to themselves, from one transaction to the next."""
    async with connected(address) as first, connected(address) as second:
        seen = [(await _process_of(first), await _process_of(second)) for _ in range(_POOLER_ROUNDS)]
    is_shared = any(mine == theirs for mine, theirs in seen)
    if is_shared or len(set(seen)) > 1:
        raise AddressError(_POOLED)


async def _process_of(connection: asyncpg.Connection[asyncpg.Record]) -> int:
    async with connection.transaction():
        return int(await connection.fetchval("SELECT pg_backend_pid()"))
