"""Servers and channels that come and go, and what becomes of their tables and data."""

from collections.abc import Callable

from bot.club.servers import Guild
from bot.services.tables import Step, Tables
from bot.storage import daily, guilds, matches
from bot.storage.database import Database
from bot.tables import play
from bot.tables.venue import Shard, Venue
from bot.times import DAY, now, today

KEPT_AFTER_REMOVAL = 30 * DAY


async def get(tables: Tables, club_id: int) -> Guild:
    return await guilds.get(tables.database, club_id)


async def set_present(tables: Tables, guild_id: int, present: bool) -> None:
    await guilds.set_present(tables.database, guild_id, present)
    if not present:
        for table in await tables.get_all(await matches.open_in_guild(tables.database, guild_id)):
            await tables.change(table.id, play.void)


async def check_presence(tables: Tables, shard: Shard, is_listed: Callable[[int], bool]) -> None:
    """Catch up on who added or removed the bot unnoticed. A server in an outage is still listed."""
    for guild_id, was_present in (await guilds.presence(tables.database, shard)).items():
        if is_listed(guild_id) != was_present:
            await set_present(tables, guild_id, not was_present)


async def channel_deleted(tables: Tables, venue: Venue) -> None:
    await _change_all(tables, venue, play.void)


async def thread_locked(tables: Tables, venue: Venue, locked: bool) -> None:
    await _change_all(tables, venue, lambda table: play.set_locked(table, locked))


async def purge(database: Database, shard: Shard) -> None:
    """Erase what is no longer needed: servers that removed the bot, closed lobbies and past days' secrets."""
    for guild_id in await guilds.removed_by(database, shard, now() - KEPT_AFTER_REMOVAL):
        await guilds.delete(database, guild_id)
    await matches.delete_closed_lobbies(database, shard)
    await daily.delete_before(database, shard, today())
    await database.tidy()


async def _change_all(tables: Tables, venue: Venue, step: Step) -> None:
    for table in await tables.in_channel(*venue):
        await tables.change(table.id, step)
