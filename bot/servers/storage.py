"""A server's own settings and season, and whether the bot is in it."""

import json
from collections.abc import Callable

from bot.base.calendar import UTC, Calendar
from bot.base.times import now
from bot.base.venue import Shard
from bot.db.database import ON_SHARD, Database, Reader, Row, Session, Statement, apply, insert, update
from bot.db.schema import GUILD_TABLES
from bot.rules import setup
from bot.rules.setup import Setup
from bot.servers.guild import Guild, Switch

DELETED_AT_ONCE = 20
_SEASON_ENDED = insert("seasons", ("guild_id", "season", "ended_at"))


def ensure(guild_id: int) -> Statement:
    """A statement that makes or locks a server's row, and marks the server as in use and so not as removed."""
    sql = """INSERT INTO guilds (guild_id, used_at) VALUES ($1, $2)
             ON CONFLICT (guild_id) DO UPDATE SET used_at = excluded.used_at, removed_at = NULL"""
    return sql, (guild_id, now())


async def get(reader: Reader, guild_id: int) -> Guild:
    rows = await reader.fetch("SELECT * FROM guilds WHERE guild_id = $1", guild_id)
    return guild_of(rows[0]) if rows else Guild()


async def current(database: Database, guild_id: int) -> Guild:
    """A server's settings, after ending its season if that is due. Unlike `change`, this is no sign of use."""
    if not _is_season_over(guild := await get(database, guild_id)):
        return guild
    async with database.transaction() as session:
        await session.execute("UPDATE guilds SET season = season WHERE guild_id = $1", guild_id)  # Holds its row.
        return await end_due_season(session, guild_id, await get(session, guild_id))


async def end_due_season(session: Session, guild_id: int, guild: Guild) -> Guild:
    """The server's row must be held. After a long outage only one season ends, and the next has its usual date."""
    if not _is_season_over(guild):
        return guild
    following = guild.with_season_months(guild.season_months)._replace(season=guild.season + 1)
    await session.execute(_SEASON_ENDED, guild_id, guild.season, guild.season_ends_at)
    await apply(session, [update("guilds", _columns(following), guild_id=guild_id)])
    return following


async def season_at(reader: Reader, guild_id: int, guild: Guild, moment: float) -> int:
    sql = "SELECT MIN(season) FROM seasons WHERE guild_id = $1 AND ended_at > $2"
    [(earlier,)] = await reader.fetch(sql, guild_id, moment)
    return int(earlier or guild.season)


def guild_of(row: Row) -> Guild:
    return Guild(
        setup=setup.load_setup(row["setup"]) if row["setup"] else Setup(),
        channels=tuple(json.loads(row["channels"])),
        season=row["season"],
        language=row["language"],
        switches=frozenset(map(Switch, json.loads(row["switches"]))),
        calendar=read_calendar(row["calendar"]),
        season_months=row["season_months"],
        next_season_day=row["next_season_day"],
    )


async def calendar(reader: Reader, guild_id: int) -> Calendar:
    rows = await reader.fetch("SELECT calendar FROM guilds WHERE guild_id = $1", guild_id)
    return read_calendar(rows[0]["calendar"]) if rows else UTC


def read_calendar(stored: str) -> Calendar:
    return Calendar(tuple((first_day, offset) for first_day, offset in json.loads(stored)))


async def change(database: Database, guild_id: int, step: Callable[[Guild], Guild]) -> Guild:
    async with database.transaction() as session:
        await apply(session, [ensure(guild_id)])
        before = await end_due_season(session, guild_id, await get(session, guild_id))
        guild = step(before)
        if guild.season > before.season:
            await session.execute(_SEASON_ENDED, guild_id, before.season, now())
        await apply(session, [update("guilds", _columns(guild), guild_id=guild_id)])
    return guild


async def with_timed_seasons(reader: Reader, shard: Shard, by_day: int) -> list[int]:
    sql = f"SELECT guild_id FROM guilds WHERE {ON_SHARD} AND season_months > 0 AND next_season_day <= $3"
    return [row["guild_id"] for row in await reader.fetch(sql, *shard, by_day)]


async def past_seasons(reader: Reader, guild_id: int) -> dict[int, float]:
    """When each past season ended, by its number, oldest first."""
    rows = await reader.fetch("SELECT season, ended_at FROM seasons WHERE guild_id = $1 ORDER BY season", guild_id)
    return {row["season"]: row["ended_at"] for row in rows}


async def presence(reader: Reader, shard: Shard) -> dict[int, bool]:
    """Whether the bot was in each of a shard's servers, when it last knew."""
    rows = await reader.fetch(f"SELECT guild_id, has_bot FROM guilds WHERE {ON_SHARD}", *shard)
    return {row["guild_id"]: bool(row["has_bot"]) for row in rows}


async def set_present(database: Database, guild_id: int, present: bool) -> None:
    sql = "UPDATE guilds SET has_bot = $2, removed_at = $3 WHERE guild_id = $1"
    await database.write([(sql, (guild_id, int(present), None if present else now()))])


async def claim_greeting(database: Database, guild_id: int) -> bool:
    """Note that the bot says hello to a server that it has joined. False if it has before."""
    sql = """INSERT INTO guilds (guild_id, used_at, has_bot, greeted) VALUES ($1, $2, 1, 1)
             ON CONFLICT (guild_id) DO UPDATE SET greeted = 1 WHERE guilds.greeted = 0"""
    return await database.write([(sql, (guild_id, now()))])


async def channel_limits(reader: Reader, shard: Shard) -> dict[int, list[int]]:
    rows = await reader.fetch(f"SELECT guild_id, channels FROM guilds WHERE {ON_SHARD} AND channels != '[]'", *shard)
    return {row["guild_id"]: json.loads(row["channels"]) for row in rows}


async def lapsed(reader: Reader, shard: Shard, removed_by: float, unused_since: float) -> list[int]:
    sql = f"SELECT guild_id FROM guilds WHERE {ON_SHARD} AND has_bot = 0 AND (removed_at <= $3 OR used_at <= $4)"
    return [row["guild_id"] for row in await reader.fetch(sql, *shard, removed_by, unused_since)]


async def delete(database: Database, guild_id: int) -> None:
    """Delete a server's data, a few matches at a time so that a large one holds up nobody's move."""
    some = f"DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guild_id = $1 LIMIT {DELETED_AT_ONCE})"
    while await database.write([(some, (guild_id,))]):
        pass
    for table in GUILD_TABLES:
        await database.write([(f"DELETE FROM {table} WHERE guild_id = $1", (guild_id,))])


def _columns(guild: Guild) -> dict[str, object]:
    return {
        "setup": setup.dump_setup(guild.setup),
        "channels": json.dumps(guild.channels),
        "season": guild.season,
        "language": guild.language,
        "switches": json.dumps(sorted(guild.switches)),
        "calendar": json.dumps(guild.calendar.changes),
        "season_months": guild.season_months,
        "next_season_day": guild.next_season_day,
    }


def _is_season_over(guild: Guild) -> bool:
    return guild.season_ends_at is not None and guild.season_ends_at <= now()
