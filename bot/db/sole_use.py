"""Keeping a second process from serving the same servers. The locks go with their process, even when it is killed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Protocol

from bot.base.errors import StorageError
from bot.db.connect import is_postgres, postgres_module
from bot.db.sqlite_file import check_writable
from bot.db.sqlite_locks import SQLiteLocks

log = logging.getLogger(__name__)

WAIT_SECONDS = 1.0
WATCH_SECONDS = 1.0


class Locks(Protocol):
    async def take(self) -> bool:
        """Take the locks. False if another process has one of them."""

    async def are_held(self) -> bool: ...

    def release(self) -> None: ...


@asynccontextmanager
async def sole_use(address: str, shard_ids: Sequence[int] | None) -> AsyncIterator[Locks]:
    """Lock the whole database or, given shard ids, share lock 0 and lock only those shards."""
    exclusive = {0: not shard_ids} | {shard_id + 1: True for shard_id in shard_ids or ()}
    locks = await (_wait_for_postgres if is_postgres(address) else _lock_sqlite)(address, exclusive)
    try:
        yield locks
    finally:
        locks.release()


async def _wait_for_postgres(address: str, exclusive: Mapping[int, bool]) -> Locks:
    """Wait for PostgreSQL's locks, since a platform starts the new copy before it stops the old one."""
    locks: Locks = postgres_module("postgres_locks").PostgresLocks(address, exclusive, WAIT_SECONDS)
    if not await locks.take():
        log.warning("Golf is already running on this PostgreSQL database, so this copy waits for that one to stop")
        while not await locks.take():  # Each try waits on the server.
            continue
    return locks


async def _lock_sqlite(address: str, exclusive: Mapping[int, bool]) -> Locks:
    path = Path(address).resolve()  # noqa: ASYNC240
    check_writable(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    locks = SQLiteLocks(path, exclusive, WAIT_SECONDS)
    if not await locks.take():
        locks.release()
        raise StorageError(f"Golf is already running on {path}, and only one may use it. Stop the other first.")
    return locks


async def keep(locks: Locks) -> None:
    """Take the locks again when they lapse, as at a restart of PostgreSQL. Raises if another process was first."""
    while True:
        if not await locks.are_held():
            await _take_again(locks)
        await asyncio.sleep(WATCH_SECONDS)


async def _take_again(locks: Locks) -> None:
    try:
        is_taken = await locks.take()
    except StorageError:
        return  # Nobody else can take them either, until the database is back.
    if not is_taken:
        raise StorageError("Another Golf has taken over this database, so this one has stopped.")
    log.info("The locks on the database had lapsed, and are held again")
