"""Asks the core, and each feature, to delete what it no longer needs."""

from bot.calls import storage as calls
from bot.daily import attempts
from bot.services import servers
from bot.storage.database import Database
from bot.tables.venue import Shard
from bot.tournaments import storage as tournaments

_PURGES = (servers.delete_lapsed, tournaments.delete_unplayed, attempts.forget_past_deals, calls.forget_old_calls)


async def purge(database: Database, shard: Shard) -> None:
    for delete in _PURGES:
        await delete(database, shard)
    await database.tidy()
