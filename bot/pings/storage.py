"""Who has asked for pings, and when they last had one. Each limit is checked by the statement that uses it up."""

from collections.abc import Sequence

from bot.base.times import DAY, HOUR, now
from bot.base.venue import Shard
from bot.db.database import Database, Reader, Session, insert
from bot.db.personal import Personal, Section
from bot.pings.lists import BETWEEN_LOBBY_PINGS, LAPSES_AFTER, Topic
from bot.servers import storage as guilds

_ONE = "guild_id = $1 AND topic = $2 AND user_id = $3"
_THREE_A_DAY = """
    INSERT INTO lobby_calls (user_id, last_at) VALUES ($1, $2) ON CONFLICT (user_id) DO UPDATE
    SET last_at = $2, second_last_at = lobby_calls.last_at, third_last_at = lobby_calls.second_last_at
    WHERE lobby_calls.third_last_at <= $3
"""


async def topics(reader: Reader, guild_id: int, user_id: int) -> set[Topic]:
    rows = await reader.fetch("SELECT topic FROM subscriptions WHERE guild_id = $1 AND user_id = $2", guild_id, user_id)
    return {Topic(row["topic"]) for row in rows}


async def subscribe(database: Database, guild_id: int, topic: Topic, user_id: int) -> None:
    sql = insert("subscriptions", ("guild_id", "topic", "user_id", "used_at")) + " ON CONFLICT DO NOTHING"
    await database.write([guilds.ensure(guild_id), (sql, (guild_id, topic.value, user_id, now()))])


async def unsubscribe(database: Database, guild_id: int, topic: Topic, user_id: int) -> None:
    await database.write([(f"DELETE FROM subscriptions WHERE {_ONE}", (guild_id, topic.value, user_id))])


async def forget_member(database: Database, guild_id: int, user_id: int) -> None:
    await database.write([("DELETE FROM subscriptions WHERE guild_id = $1 AND user_id = $2", (guild_id, user_id))])


async def note_use(database: Database, guild_id: int, user_id: int) -> None:
    """Keep a person's subscriptions from lapsing. It reads first, as most people have none."""
    outdated = "guild_id = $1 AND user_id = $2 AND used_at < $3"
    key = guild_id, user_id, now() - HOUR
    if await database.fetch(f"SELECT 1 FROM subscriptions WHERE {outdated}", *key):
        await database.write([(f"UPDATE subscriptions SET used_at = $4 WHERE {outdated}", (*key, now()))])


async def longest_unpinged(reader: Reader, guild_id: int, topic: Topic) -> list[int]:
    sql = "SELECT user_id FROM subscriptions WHERE guild_id = $1 AND topic = $2 AND used_at > $3 ORDER BY called_at"
    rows = await reader.fetch(sql, guild_id, topic.value, now() - LAPSES_AFTER)
    return [row["user_id"] for row in rows]


async def note_pinged(session: Session, guild_id: int, topic: Topic, user_ids: Sequence[int]) -> None:
    rows = [(guild_id, topic.value, user_id, now()) for user_id in user_ids]
    await session.execute_many(f"UPDATE subscriptions SET called_at = $4 WHERE {_ONE}", rows)


async def take_lobby_ping(database: Database, guild_id: int, chosen: Sequence[int]) -> list[int] | None:
    """Use up the limits, and return whom they allow, or None if the server must wait. Nobody uses up nothing."""
    pinged: list[int] = []
    async with database.transaction() as session:
        is_allowed = "UPDATE guilds SET called_at = called_at WHERE guild_id = $1 AND called_at <= $2"
        if not await session.execute(is_allowed, guild_id, now() - BETWEEN_LOBBY_PINGS):  # It holds the server's row.
            return None
        for user_id in sorted(chosen):  # In one order, or two servers could each wait for a row that the other holds.
            if await session.execute(_THREE_A_DAY, user_id, now(), now() - DAY):
                pinged.append(user_id)
        if pinged:
            await session.execute("UPDATE guilds SET called_at = $2 WHERE guild_id = $1", guild_id, now())
            await note_pinged(session, guild_id, Topic.GAMES, pinged)
    return pinged


async def with_three_pings(reader: Reader, guild_id: int) -> list[int]:
    sql = """SELECT user_id FROM subscriptions JOIN lobby_calls USING (user_id)
             WHERE guild_id = $1 AND third_last_at > $2"""
    return [row["user_id"] for row in await reader.fetch(sql, guild_id, now() - DAY)]


async def next_lobby_ping_at(reader: Reader, guild_id: int) -> float:
    [(pinged_at,)] = await reader.fetch("SELECT called_at FROM guilds WHERE guild_id = $1", guild_id)
    return float(pinged_at) + BETWEEN_LOBBY_PINGS


async def forget_old_pings(database: Database, shard: Shard) -> None:
    await database.write([("DELETE FROM lobby_calls WHERE last_at <= $1", (now() - DAY,))])


PERSONAL = Personal(
    sections=(
        Section(
            "subscriptions",
            "What you have asked to be pinged for.",
            "SELECT * FROM subscriptions WHERE user_id = $1",
            {
                "topic": "games, for lobbies that call players, or reminders, for the daily round and leagues.",
                "used_at": "About when you last used the bot there.",
                "called_at": "When you were last pinged for it, or 0.",
            },
        ),
        Section(
            "lobby_calls",
            "Your last three pings from lobbies, which are kept for a day so that you get no more.",
            "SELECT * FROM lobby_calls WHERE user_id = $1",
            {"last_at": "The last.", "second_last_at": "The one before, or 0.", "third_last_at": "The first, or 0."},
        ),
    ),
    # In the order in which a ping takes their rows.
    erasure=("DELETE FROM lobby_calls WHERE user_id = $1", "DELETE FROM subscriptions WHERE user_id = $1"),
)
