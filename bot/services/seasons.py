"""Seasons that end by themselves."""

from bot.days import UTC
from bot.storage import guilds
from bot.storage.database import Database
from bot.tables.venue import Shard
from bot.times import now


async def end_those_due(database: Database, shard: Shard) -> None:
    """After a long outage only one ends, and the next runs to its usual date."""
    for guild_id in await guilds.with_timed_seasons(database, shard, by_day=UTC.today() + 1):
        guild = await guilds.get(database, guild_id)
        if guild.season_ends_at and guild.season_ends_at <= now():
            following = guild.with_season_months(guild.season_months)
            await guilds.end_timed_season(database, guild_id, guild, following.next_season_day)
