"""Asks the core, and each feature, to do what has fallen due and to delete what it no longer needs."""

from bot.calls import storage as calls
from bot.daily import attempts, standing
from bot.services import seasons, servers
from bot.storage.database import Database
from bot.tables.venue import Shard
from bot.tournaments import storage as tournaments

_PURGES = (servers.delete_lapsed, tournaments.delete_unplayed, attempts.forget_past_deals, calls.forget_old_calls)


async def keep_dates(database: Database, shard: Shard) -> None:
    """What falls due by the calendar."""
    await standing.score_all(database, shard)
    await seasons.end_those_due(database, shard)


async def purge(database: Database, shard: Shard) -> None:
    for delete in _PURGES:
        await delete(database, shard)
    await database.tidy()
