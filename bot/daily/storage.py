"""The secret behind a club's daily round, and who has played it."""

import secrets

from bot.club.stats import Streak
from bot.daily.streaks import days_in_a_row, excused_days
from bot.days import today
from bot.storage.database import Database, Reader, Session
from bot.storage.schema import IS_OPEN
from bot.storage.shards import ON_SHARD
from bot.tables.venue import Shard
from engine.shuffle import SEED_BYTES


async def secret(database: Database, guild_id: int, day: int) -> bytes:
    """Made at random by whoever asks first that day."""
    async with database.transaction() as session:
        [(stored,)] = await session.fetch(
            """INSERT INTO daily_secrets (guild_id, day, secret) VALUES ($1, $2, $3)
               ON CONFLICT (guild_id, day) DO UPDATE SET secret = daily_secrets.secret RETURNING secret""",
            guild_id,
            day,
            secrets.token_hex(SEED_BYTES),
        )
    return bytes.fromhex(stored)


async def delete_before(database: Database, shard: Shard, day: int) -> None:
    async with database.transaction() as session:
        await session.execute(f"DELETE FROM daily_secrets WHERE {ON_SHARD} AND day < $3", *shard, day)


async def daily_streak(reader: Reader, guild_id: int, user_id: int) -> Streak:
    sql = """SELECT day FROM results
             WHERE user_id = $1 AND guild_id = $2 AND counted = 1 AND day IS NOT NULL AND gone = 0"""
    played = {row["day"] for row in await reader.fetch(sql, user_id, guild_id)}
    return days_in_a_row(played, today(), await excused(reader))


async def open_daily(reader: Reader, guild_id: int, user_id: int) -> list[int]:
    sql = f"""SELECT id FROM seats JOIN matches ON id = match_id
              WHERE user_id = $1 AND guild_id = $2 AND {IS_OPEN} AND day IS NOT NULL"""
    return [row["id"] for row in await reader.fetch(sql, user_id, guild_id)]


async def excused(reader: Reader) -> set[int]:
    """Whichever shard was down, since a club's clicks do not always come to its own."""
    return excused_days(tuple(row) for row in await reader.fetch("SELECT began_at, ended_at FROM outages"))


async def add_outage(session: Session, began_at: float, ended_at: float) -> None:
    await session.execute("INSERT INTO outages (began_at, ended_at) VALUES ($1, $2)", began_at, ended_at)
