"""Choosing a clubhouse and a role, and telling the clubhouse its news."""

import hashlib
from typing import Protocol

from bot.base.caller import Caller
from bot.base.venue import Shard
from bot.clubhouse import champion, storage
from bot.clubhouse.news import Clubhouse, DayPlayed, News, Welcome, next_post_at
from bot.clubhouse.untold import untold
from bot.db.database import Database
from bot.pings import service as pings
from bot.pings.reach import Finder
from bot.servers import storage as guilds
from bot.tables.live import Tables


class Herald(champion.Roles, Protocol):
    def finder(self, guild_id: int, channel_id: int) -> Finder: ...

    async def post(self, guild_id: int, channel_id: int, news: News, nonce: int) -> None:
        """Post a piece of news. Raises if it should be told again later. Discord drops a repeat of a nonce."""


async def settings(database: Database, caller: Caller) -> Clubhouse:
    caller.require_manager()
    return await storage.get(database, caller.guild_id)


async def set_channel(tables: Tables, caller: Caller, channel_id: int | None) -> None:
    async with tables.lock("clubhouse", caller.guild_id):
        clubhouse = await settings(tables.database, caller)
        if not clubhouse.channel_id:
            clubhouse = clubhouse.up_to_date(await guilds.get(tables.database, caller.guild_id))
        await storage.save(tables.database, caller.guild_id, clubhouse._replace(channel_id=channel_id))


async def channel_of(database: Database, guild_id: int) -> int | None:
    return (await storage.get(database, guild_id)).channel_id


async def welcome(database: Database, guild_id: int) -> Welcome:
    return Welcome(next_post_at(await guilds.calendar(database, guild_id)))


async def set_role(tables: Tables, caller: Caller, role_id: int | None, herald: Herald, is_ours: bool = False) -> None:
    """Choose the champion's role. Whoever holds the old one gets the new one instead."""
    async with tables.lock("clubhouse", caller.guild_id):
        clubhouse = await settings(tables.database, caller)
        made_role_id = role_id if is_ours else clubhouse.made_role_id
        clubhouse = clubhouse._replace(role_id=role_id, made_role_id=made_role_id)
        await storage.save(tables.database, caller.guild_id, clubhouse)
    await champion.bring_into_line(tables, caller.guild_id, herald)


async def with_news(database: Database, shard: Shard) -> list[int]:
    """The servers that may have news to post, or a role to move."""
    to_post = await storage.with_news(database, shard)
    return sorted({*to_post, *await storage.with_a_role_to_check(database, shard)})


async def move_role(tables: Tables, guild_id: int, herald: Herald) -> None:
    has_role = (await storage.get(tables.database, guild_id)).role_id
    if has_role or await storage.holders(tables.database, guild_id):
        await champion.bring_into_line(tables, guild_id, herald)


async def roles_changed(database: Database, guild_id: int) -> None:
    """Have the champion's role checked at the next upkeep, as the bot may now be able to give or take it."""
    await storage.note_role_checked(database, guild_id, 0)


async def bring_news(tables: Tables, guild_id: int, herald: Herald) -> None:
    """Move the role, and post each piece of news. One that was posted but not noted has the same nonce again."""
    database = tables.database
    await move_role(tables, guild_id, herald)
    async with tables.lock("clubhouse", guild_id):
        clubhouse = await storage.get(database, guild_id)
        if not (channel_id := clubhouse.channel_id):
            return
        async for news, told in untold(database, guild_id, clubhouse, herald.finder(guild_id, channel_id)):
            if news:
                await herald.post(guild_id, channel_id, news, nonce=_nonce(guild_id, told))
            if not await storage.note_told(database, guild_id, clubhouse, told):
                return
            if isinstance(news, DayPlayed):
                await pings.note_reminded(database, guild_id, news.reminded)
            clubhouse = told


def _nonce(guild_id: int, told: Clubhouse) -> int:
    return int.from_bytes(hashlib.sha256(repr((guild_id, told)).encode()).digest()[:7])
