"""Keeping a second process from serving the same servers. The locks go with their process, even when it is killed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Protocol

from bot.errors import StorageError
from bot.storage.connect import is_postgres, postgres_module
from bot.storage.sqlite_file import check_log_is_its_own, check_writable, prepare
from bot.storage.sqlite_locks import SQLiteLocks

log = logging.getLogger(__name__)

WAIT_SECONDS = 1.0
WATCH_SECONDS = 1.0


class Locks(Protocol):
    async def take(self) -> bool:
        """False if another process has one of them."""

    async def are_held(self) -> bool: ...

    def release(self) -> None: ...


@asynccontextmanager
async def sole_use(address: str, shard_ids: Sequence[int] | None) -> AsyncIterator[Locks]:
    """With no ids, a process has the database to itself. With ids, it shares lock 0 and has those shards to itself."""
    exclusive = {0: not shard_ids} | {shard_id + 1: True for shard_id in shard_ids or ()}
    locks: Locks
    if is_postgres(address):
        name = "this PostgreSQL database"
        locks = postgres_module("postgres_locks").PostgresLocks(address, exclusive, WAIT_SECONDS)
    else:
        path = Path(address).resolve()  # noqa: ASYNC240
        check_writable(path)
        check_log_is_its_own(path)
        prepare(path)
        name = str(path)
        locks = SQLiteLocks(path, exclusive, WAIT_SECONDS)
    try:
        if not await locks.take():
            raise StorageError(
                f"Golf is already running on {name}, and two would answer every command twice. Stop the other first."
            )
        yield locks
    finally:
        locks.release()


async def keep(locks: Locks) -> None:
    """Takes them again when they lapse, as at a restart of PostgreSQL. Raises if another process got there first."""
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        if await locks.are_held():
            continue
        try:
            is_taken = await locks.take()
        except StorageError:
            continue  # Nobody else can take them either, until the database is back.
        if not is_taken:
            raise StorageError("Another Golf has taken over this database, so this one has stopped.")
        log.info("The locks on the database had lapsed, and are held again")
