"""A server's own settings and season, and what becomes of its data when the bot is removed."""

import json
from collections.abc import Callable
from typing import NamedTuple

from bot.storage import setups
from bot.storage.database import Database, Reader, Statement, apply
from bot.storage.schema import GUILD_TABLES
from bot.storage.shards import ON_SHARD, Shard
from bot.tables.setup import Setup
from bot.times import DAY, now, today

KEPT_AFTER_REMOVAL = 30 * DAY


class Guild(NamedTuple):
    setup: Setup = Setup()
    channels: tuple[int, ...] = ()
    """Where matches may start; anywhere, if there are none."""
    season: int = 1


def ensure(guild_id: int) -> Statement:
    """Gives a server its row, and holds that row until the transaction ends."""
    sql = "INSERT INTO guilds (guild_id) VALUES ($1) ON CONFLICT (guild_id) DO UPDATE SET season = guilds.season"
    return sql, (guild_id,)


async def get(reader: Reader, guild_id: int) -> Guild:
    for row in await reader.fetch("SELECT * FROM guilds WHERE guild_id = $1", guild_id):
        setup = setups.load(row["setup"]) if row["setup"] else Setup()
        return Guild(setup, tuple(json.loads(row["channels"])), row["season"])
    return Guild()


async def change(database: Database, guild_id: int, step: Callable[[Guild], Guild]) -> Guild:
    async with database.transaction() as session:
        await apply(session, [ensure(guild_id)])
        guild = step(await get(session, guild_id))
        sql = "UPDATE guilds SET setup = $2, channels = $3, season = $4 WHERE guild_id = $1"
        await session.execute(sql, guild_id, setups.dump(guild.setup), json.dumps(guild.channels), guild.season)
    return guild


async def presence(reader: Reader, shard: Shard) -> dict[int, bool]:
    """Whether the bot was in each of a shard's servers, when it last knew."""
    rows = await reader.fetch(f"SELECT guild_id, removed_at FROM guilds WHERE {ON_SHARD}", *shard)
    return {row["guild_id"]: row["removed_at"] is None for row in rows}


async def set_present(database: Database, guild_id: int, present: bool) -> None:
    async with database.transaction() as session:
        sql = "UPDATE guilds SET removed_at = $2 WHERE guild_id = $1"
        await session.execute(sql, guild_id, None if present else now())


async def purge(database: Database, shard: Shard) -> None:
    """Erase what is no longer needed: servers that removed the bot, closed lobbies and past days' secrets."""
    sql = f"SELECT guild_id FROM guilds WHERE {ON_SHARD} AND removed_at <= $3"
    for (guild_id,) in await database.fetch(sql, *shard, now() - KEPT_AFTER_REMOVAL):
        async with database.transaction() as session:
            for table in GUILD_TABLES:
                await session.execute(f"DELETE FROM {table} WHERE guild_id = $1", guild_id)
    async with database.transaction() as session:
        closed = "status IN ('cancelled', 'expired') AND wake_at IS NULL"
        await session.execute(f"DELETE FROM matches WHERE {closed} AND {ON_SHARD}", *shard)
        await session.execute(f"DELETE FROM daily_secrets WHERE {ON_SHARD} AND day < $3", *shard, today())
