"""Numbered locks in PostgreSQL. They last as long as the connection that took them."""

from __future__ import annotations

from collections.abc import Mapping

import asyncpg

from bot.base.errors import StorageError
from bot.db.postgres_server import OUR_LOCKS, check_not_pooled, open_connection, translated

# Without these, the server would hold the locks of a host that lost power for two hours.
_KEEPALIVES = "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3"
_OWN_SESSION = "SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()"
_END_SESSION = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = $1 AND backend_start = $2"


class PostgresLocks:
    def __init__(self, address: str, exclusive: Mapping[int, bool], seconds: float) -> None:
        self._address = address
        self._exclusive = exclusive
        self._seconds = seconds
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None
        self._session: asyncpg.Record | None = None

    async def take(self) -> bool:
        await check_not_pooled(self._address)
        self.release()
        connection = await open_connection(self._address)
        try:
            with translated():
                if await self._take_on(connection):
                    self._connection = connection
        finally:
            if self._connection is None:
                connection.terminate()
        return self._connection is not None

    async def are_held(self) -> bool:
        if self._connection is None:
            return False
        try:
            with translated():
                await self._connection.execute("SELECT 1")
        except StorageError:
            return False
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.terminate()
        self._connection = None

    async def _take_on(self, connection: asyncpg.Connection[asyncpg.Record]) -> bool:
        await connection.execute(f"SET lock_timeout = {int(1000 * self._seconds)}; {_KEEPALIVES}")
        if self._session:
            # After a break in the network, the server may not know that our last connection is gone.
            await connection.execute(_END_SESSION, *self._session)
        self._session = await connection.fetchrow(_OWN_SESSION)
        try:
            for number, is_exclusive in self._exclusive.items():
                function = "pg_advisory_lock" if is_exclusive else "pg_advisory_lock_shared"
                await connection.execute(f"SELECT {function}($1, $2)", OUR_LOCKS, number)
        except asyncpg.LockNotAvailableError:
            return False
        return True
