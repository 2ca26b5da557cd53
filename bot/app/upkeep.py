"""Asks the core, and each feature, to do what has fallen due and to delete what it no longer needs."""

from bot.base.venue import Shard
from bot.daily import attempts, standing
from bot.db.database import Database
from bot.pings import storage as pings
from bot.servers import settings
from bot.tables import presence
from bot.tournaments import storage as tournaments

_PURGES = (presence.delete_lapsed, tournaments.delete_unplayed, attempts.forget_past_deals, pings.forget_old_pings)


async def keep_dates(database: Database, shard: Shard) -> None:
    """Do what falls due by the calendar: score daily rounds, and end seasons."""
    await standing.score_all(database, shard)
    await settings.end_due_seasons(database, shard)


async def purge(database: Database, shard: Shard) -> None:
    for delete in _PURGES:
        await delete(database, shard)
    await database.tidy()
