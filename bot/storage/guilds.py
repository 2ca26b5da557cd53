"""A server's own settings and season, and whether the bot is in it."""

import json
from collections.abc import Callable

from bot.club.servers import Guild
from bot.storage import setups
from bot.storage.database import Database, Reader, Statement, apply
from bot.storage.schema import GUILD_TABLES
from bot.storage.shards import ON_SHARD
from bot.tables.setup import Setup
from bot.tables.venue import Shard
from bot.times import now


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


async def removed_by(reader: Reader, shard: Shard, moment: float) -> list[int]:
    sql = f"SELECT guild_id FROM guilds WHERE {ON_SHARD} AND removed_at <= $3"
    return [row["guild_id"] for row in await reader.fetch(sql, *shard, moment)]


async def delete(database: Database, guild_id: int) -> None:
    async with database.transaction() as session:
        for table in GUILD_TABLES:
            await session.execute(f"DELETE FROM {table} WHERE guild_id = $1", guild_id)
