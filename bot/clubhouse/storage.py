"""Servers' clubhouses, and who holds their champion's role."""

from operator import attrgetter

from bot.base.calendar import UTC
from bot.base.times import now
from bot.base.venue import Shard
from bot.boards.storage.members import NOT_REMOVED
from bot.clubhouse.news import NO_NEWS_AFTER_DAYS, Clubhouse, has_daily_news
from bot.db.database import ON_SHARD, Database, Reader, insert, upsert
from bot.db.personal import Personal, Section
from bot.servers.storage import ensure, read_calendar

MOST_CHAMPIONS = 10
_UNTOLD = """FROM tournaments
             WHERE tournaments.guild_id = clubhouses.guild_id AND stage = 'finished' AND due_at > told_until"""


async def get(reader: Reader, guild_id: int) -> Clubhouse:
    rows = await reader.fetch(f"SELECT {', '.join(Clubhouse._fields)} FROM clubhouses WHERE guild_id = $1", guild_id)
    return Clubhouse(*rows[0]) if rows else Clubhouse()


async def save(database: Database, guild_id: int, clubhouse: Clubhouse) -> None:
    sql = upsert("clubhouses", "guild_id", Clubhouse._fields)
    await database.write([ensure(guild_id), (sql, (guild_id, *clubhouse))])


async def with_news(reader: Reader, shard: Shard) -> list[int]:
    """The servers that may have something to post. One where nothing has been played lately is never among them."""
    rows = await reader.fetch(
        f"""SELECT * FROM (
                SELECT guild_id, calendar, told_day, told_month,
                    told_season < season - 1 OR EXISTS (SELECT 1 {_UNTOLD}) AS has_an_ending,
                    (SELECT MAX(day) FROM results
                     WHERE results.guild_id = clubhouses.guild_id AND day IS NOT NULL AND seat = 0) AS last_played
                FROM clubhouses JOIN guilds USING (guild_id)
                WHERE {ON_SHARD} AND removed_at IS NULL AND channel_id IS NOT NULL
            ) AS listening WHERE has_an_ending OR last_played >= $3""",
        *shard,
        UTC.today() - NO_NEWS_AFTER_DAYS,
    )
    return [
        guild_id
        for guild_id, calendar, told_day, told_month, has_an_ending, last_played in rows
        if has_an_ending or has_daily_news(read_calendar(calendar), told_day, told_month, last_played)
    ]


async def note_told(database: Database, guild_id: int, before: Clubhouse, after: Clubhouse) -> bool:
    """Record what the clubhouse has been told. False if another process has got there first."""
    sql = """UPDATE clubhouses SET told_day = $2, told_month = $3, told_season = $4, told_until = $5
             WHERE guild_id = $1 AND told_day = $6 AND told_month = $7 AND told_season = $8 AND told_until = $9"""
    told = attrgetter("told_day", "told_month", "told_season", "told_until")
    return await database.write([(sql, (guild_id, *told(after), *told(before)))])


async def with_a_role_to_check(reader: Reader, shard: Shard) -> list[int]:
    """The servers with a role to give or take back, which have been used or have crowned someone since its check."""
    sql = f"""SELECT guild_id FROM clubhouses JOIN guilds USING (guild_id) WHERE {ON_SHARD} AND removed_at IS NULL
              AND (role_id IS NOT NULL OR guild_id IN (SELECT guild_id FROM champions))
              AND (used_at >= role_checked_at OR role_checked_at = 0
                   OR EXISTS (SELECT 1 FROM seasons WHERE guild_id = guilds.guild_id AND ended_at >= role_checked_at)
                   OR EXISTS (SELECT 1 FROM tournaments
                              WHERE guild_id = guilds.guild_id AND stage = 'finished' AND due_at >= role_checked_at))"""
    return [row["guild_id"] for row in await reader.fetch(sql, *shard)]


async def note_role_checked(database: Database, guild_id: int, moment: float) -> None:
    """Record when the champion's role was checked. A moment of 0 has it checked again at the next upkeep."""
    await database.write([("UPDATE clubhouses SET role_checked_at = $2 WHERE guild_id = $1", (guild_id, moment))])


async def last_tournament_winners(reader: Reader, guild_id: int) -> tuple[float, frozenset[int]]:
    """When a manager's tournament was last won, and by whom. A winner who is removed or erased leaves it empty."""
    rows = await reader.fetch(
        f"""SELECT due_at, CASE WHEN {NOT_REMOVED} THEN user_id END FROM tournaments JOIN entrants ON tournament_id = id
            WHERE guild_id = $1 AND official = 1 AND field > 1 AND medal = 1 AND place = 1
            ORDER BY due_at DESC LIMIT {MOST_CHAMPIONS}""",
        guild_id,
    )
    won_at = rows[0][0] if rows else 0
    return won_at, frozenset(user_id for due_at, user_id in rows if user_id and due_at == won_at)


async def next_tournament(reader: Reader, guild_id: int) -> int | None:
    """The id of the earliest finished tournament that the clubhouse has not been told of."""
    sql = f"SELECT (SELECT id {_UNTOLD} ORDER BY due_at LIMIT 1) FROM clubhouses WHERE guild_id = $1"
    return next((row[0] for row in await reader.fetch(sql, guild_id)), None)


async def holders(reader: Reader, guild_id: int) -> set[tuple[int, int]]:
    """The user id and role id of everyone who was given a champion's role here."""
    rows = await reader.fetch("SELECT user_id, role_id FROM champions WHERE guild_id = $1", guild_id)
    return {(row["user_id"], row["role_id"]) for row in rows}


async def held_by(reader: Reader, user_id: int) -> list[tuple[int, int]]:
    """The server id and role id of each champion's role that this person holds."""
    rows = await reader.fetch("SELECT guild_id, role_id FROM champions WHERE user_id = $1", user_id)
    return [tuple(row) for row in rows]


async def checked_since(reader: Reader, guild_id: int, moment: float) -> set[tuple[int, int]]:
    sql = "SELECT user_id, role_id FROM champions WHERE guild_id = $1 AND given_at > $2"
    return {tuple(row) for row in await reader.fetch(sql, guild_id, moment)}


async def note_checked(database: Database, guild_id: int, user_id: int, role_id: int) -> None:
    sql = "UPDATE champions SET given_at = $4 WHERE guild_id = $1 AND user_id = $2 AND role_id = $3"
    await database.write([(sql, (guild_id, user_id, role_id, now()))])


async def add_holder(database: Database, guild_id: int, user_id: int, role_id: int) -> None:
    sql = insert("champions", ("guild_id", "user_id", "role_id")) + " ON CONFLICT DO NOTHING"
    await database.write([(sql, (guild_id, user_id, role_id))])


async def remove_holder(database: Database, guild_id: int, user_id: int, role_id: int) -> None:
    sql = "DELETE FROM champions WHERE guild_id = $1 AND user_id = $2 AND role_id = $3"
    await database.write([(sql, (guild_id, user_id, role_id))])


PERSONAL = Personal(
    sections=(
        Section(
            "champions",
            "The champion's roles that you hold.",
            "SELECT * FROM champions WHERE user_id = $1",
            {"role_id": "The role's Discord id.", "given_at": "When Discord was last asked to give it to you."},
        ),
    ),
    erasure=(
        """UPDATE clubhouses SET role_checked_at = 0
           WHERE guild_id IN (SELECT guild_id FROM champions WHERE user_id = $1)""",
        "DELETE FROM champions WHERE user_id = $1",
    ),
)
