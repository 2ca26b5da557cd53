"""Servers and channels that come and go, and what becomes of their tables and data."""

from typing import Protocol

from bot.base.times import DAY, now
from bot.base.venue import Shard, Venue
from bot.db.database import Database
from bot.servers import storage as guilds
from bot.servers.guild import Guild
from bot.tables import play
from bot.tables.challenges import REMEMBERED
from bot.tables.live import Step, Tables
from bot.tables.storage import challenges, matches

KEPT_AFTER_REMOVAL = 30 * DAY
KEPT_UNUSED = 365 * DAY
"""How long an unused server is kept where the bot is no member, as nothing says when its commands are removed."""


async def set_present(tables: Tables, guild_id: int, present: bool) -> None:
    await guilds.set_present(tables.database, guild_id, present)
    if not present:
        for table in await tables.get_all(await matches.open_in_guild(tables.database, guild_id)):
            await tables.change(table.id, play.void)


class Directory(Protocol):
    """What Discord says is there. Being unlisted is only a hint, so each is asked after before it counts as gone."""

    def lists_server(self, guild_id: int) -> bool: ...

    async def is_server_gone(self, guild_id: int) -> bool: ...

    async def is_channel_gone(self, venue: Venue) -> bool: ...


async def catch_up(tables: Tables, shard: Shard, directory: Directory) -> None:
    """Notice who added or removed the bot, and which of the channels for play went, while it was not listening."""
    for guild_id, had_bot in (await guilds.presence(tables.database, shard)).items():
        if directory.lists_server(guild_id):
            if not had_bot:
                await set_present(tables, guild_id, True)
        elif had_bot and await directory.is_server_gone(guild_id):
            await set_present(tables, guild_id, False)
    for guild_id, channels in (await guilds.channel_limits(tables.database, shard)).items():
        for channel_id in channels:
            if await directory.is_channel_gone(venue := Venue(guild_id, channel_id)):
                await channel_deleted(tables, venue)


async def channel_deleted(tables: Tables, venue: Venue) -> None:
    """Call off a deleted channel's tables. If it was the last channel for play, matches may start anywhere again."""

    def without_it(guild: Guild) -> Guild:
        return guild._replace(channels=tuple(channel for channel in guild.channels if channel != venue.channel_id))

    await _change_all(tables, venue, play.void)
    if venue.channel_id in (await guilds.get(tables.database, venue.guild_id)).channels:
        await guilds.change(tables.database, venue.guild_id, without_it)


async def thread_locked(tables: Tables, venue: Venue, locked: bool) -> None:
    await _change_all(tables, venue, lambda table: play.set_locked(table, locked))


async def delete_lapsed(database: Database, shard: Shard) -> None:
    """Delete the servers that removed the bot or stopped playing, closed lobbies, old lines and challenges."""
    for guild_id in await guilds.lapsed(database, shard, now() - KEPT_AFTER_REMOVAL, now() - KEPT_UNUSED):
        await guilds.delete(database, guild_id)
    await matches.delete_closed_lobbies(database, shard)
    await matches.delete_old_lines(database, now() - DAY)
    await challenges.delete_before(database, now() - REMEMBERED)


async def _change_all(tables: Tables, venue: Venue, step: Step) -> None:
    for table in await tables.in_channel(*venue):
        await tables.change(table.id, step)
