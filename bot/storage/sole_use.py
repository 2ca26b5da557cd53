"""Keeping a second process from serving the same servers. The locks go with their process, even when it is killed."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path

from bot.errors import StorageError
from bot.storage.connect import is_postgres, postgres_module
from bot.storage.sqlite_file import check_writable, prepare, translated

WAIT_SECONDS = 1.0


@asynccontextmanager
async def sole_use(address: str, shard_ids: Sequence[int] | None) -> AsyncIterator[None]:
    """With no ids, a process has the database to itself. With ids, it shares lock 0 and has those shards to itself."""
    exclusive = {0: not shard_ids} | {shard_id + 1: True for shard_id in shard_ids or ()}
    if is_postgres(address):
        async with postgres_module().holding(address, exclusive, WAIT_SECONDS) as is_held:
            _check(is_held, "this PostgreSQL database")
            yield
    else:
        path = Path(address).resolve()  # noqa: ASYNC240
        check_writable(path)
        prepare(path)
        with ExitStack() as held:
            _check(all(_lock_file(held, path, *lock) for lock in exclusive.items()), str(path))
            yield


def _check(is_held: bool, database: str) -> None:
    if not is_held:
        raise StorageError(
            f"Golf is already running on {database}, and two would answer every command twice. Stop the other first."
        )


def _lock_file(held: ExitStack, database: Path, number: int, is_exclusive: bool) -> bool:
    """An empty database beside the real one serves as a lock, since SQLite knows how to take one on any system."""
    with translated():
        lock = held.enter_context(closing(sqlite3.connect(f"{database}-lock{number or ''}", timeout=WAIT_SECONDS)))
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE" if is_exclusive else "BEGIN")
            lock.execute("SELECT * FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return False
    return True
