"""A person's own data: a copy of it, or its erasure in the middle of a match."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.privacy import download, storage
from bot.refusals import Refusal, RefusedError
from bot.services.tables import Tables
from bot.storage import ledger
from bot.storage.ledger import Deed
from bot.tables import play
from bot.tables.table import Table
from bot.tables.venue import Shard


@asynccontextmanager
async def one_download(tables: Tables, user_id: int, most_bytes: int) -> AsyncIterator[download.File]:
    """Yields the file to send. Meanwhile the person cannot begin another, and their erasure waits."""
    lock = tables.lock("download", user_id)
    if lock.locked():
        raise RefusedError(Refusal.TOO_FAST)
    async with lock:
        yield await download.make(tables.database, user_id, most_bytes)


async def erase(tables: Tables, shards: Sequence[Shard], user_id: int) -> list[Table]:
    """Returns this process's tables that the person was at. At another's, the next click gives up their seat."""
    async with tables.lock("download", user_id), tables.lock("puzzle", user_id):
        seated = await tables.with_person(user_id)
        ours = [table.id for table in seated if table.is_timed_by(shards)]
        for table_id in ours:
            await tables.change(table_id, lambda table: play.leave_if_seated(table, user_id))
        await storage.erase(tables.database, user_id)
        await ledger.note(tables.database, Deed.ERASED, user_id)
    tables.forget(lambda table: any(player.user_id == user_id for player in table.players + table.invited))
    await tables.database.tidy()
    return await tables.get_all(ours)
