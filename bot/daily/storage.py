"""The secret behind a server's daily round, who has played it, and their points."""

import secrets

from bot.base.calendar import Calendar
from bot.base.venue import Shard
from bot.boards.figures import Streak
from bot.boards.storage import members, results
from bot.boards.tallies import DAILY, day_period, periods_of
from bot.daily.points import FOR_FINISHING, Run, excused_days, points, run_of, winners
from bot.db.database import ON_SHARD, Database, Reader, Session
from bot.db.schema import IS_OPEN
from bot.servers import storage as guilds
from engine.shuffle import SEED_BYTES

_OF_PEOPLE = "day IS NOT NULL AND seat = 0"
"""Selects people's daily rounds, even of people since erased, so that an erasure changes nobody else's points."""
_THEIR_ROUNDS = "user_id = $1 AND guild_id = $2 AND counted = 1 AND day IS NOT NULL AND gone = 0"


async def secret(database: Database, guild_id: int, day: int) -> bytes:
    """The secret behind a day's deals, made at random when it is first asked for."""
    sql = """INSERT INTO daily_secrets (guild_id, day, secret) VALUES ($1, $2, $3)
             ON CONFLICT (guild_id, day) DO UPDATE SET secret = daily_secrets.secret RETURNING secret"""
    async with database.transaction() as session:
        [(stored,)] = await session.fetch(sql, guild_id, day, secrets.token_hex(SEED_BYTES))
    return bytes.fromhex(stored)


async def delete_before(database: Database, shard: Shard, day: int) -> None:
    """Delete the secrets of earlier days, but never of a server's own today, which would allow second attempts."""
    sql = f"""SELECT guild_id, day, COALESCE(calendar, '[]') FROM daily_secrets LEFT JOIN guilds USING (guild_id)
              WHERE {ON_SHARD} AND day < $3"""
    for guild_id, its_day, calendar in await database.fetch(sql, *shard, day):
        if its_day < guilds.read_calendar(calendar).today():
            await database.write([("DELETE FROM daily_secrets WHERE guild_id = $1 AND day = $2", (guild_id, its_day))])


async def daily_streak(reader: Reader, guild_id: int, user_id: int) -> Streak:
    run = await run_until(reader, guild_id, user_id)
    return Streak(run.length, run.best)


async def run_until(reader: Reader, guild_id: int, user_id: int, day: int | None = None) -> Run:
    """A person's streak as it stood on a day, or else today."""
    calendar = await guilds.calendar(reader, guild_id)
    sql = "SELECT day, counted, gone FROM results WHERE user_id = $1 AND guild_id = $2 AND day IS NOT NULL"
    rounds = await reader.fetch(sql, user_id, guild_id)
    finished = {row["day"] for row in rounds if row["counted"] and not row["gone"]}
    called_off = {row["day"] for row in rounds if not row["counted"]}
    return run_of(finished, day or calendar.today(), called_off | await excused(reader, calendar))


async def server_run_until(reader: Reader, guild_id: int, calendar: Calendar, day: int) -> Run:
    """A server's streak as it stood on a day, counting each day on which anyone finished a round."""
    sql = f"""SELECT DISTINCT day FROM results WHERE {_OF_PEOPLE} AND guild_id = $1 AND counted = 1 AND gone = 0
              AND (user_id IS NULL OR {members.NOT_REMOVED})"""
    rows = await reader.fetch(sql, guild_id)
    return run_of({row["day"] for row in rows}, day, await excused(reader, calendar))


async def record(reader: Reader, guild_id: int, user_id: int) -> tuple[int, int]:
    """How many rounds they have finished, and how many of the days that have closed they won."""
    closed = (await guilds.calendar(reader, guild_id)).last_whole_day()
    sql = f"SELECT COUNT(*), COUNT(*) FILTER (WHERE won_day = 1 AND day <= $3) FROM results WHERE {_THEIR_ROUNDS}"
    [(played, won)] = await reader.fetch(sql, user_id, guild_id, closed)
    return played, won


async def round_of(reader: Reader, guild_id: int, user_id: int, day: int) -> int | None:
    """The id of the round that a person finished on a day, if any."""
    sql = f"SELECT match_id FROM results WHERE {_THEIR_ROUNDS} AND day = $3"
    rows = await reader.fetch(sql, user_id, guild_id, day)
    return rows[0]["match_id"] if rows else None


async def players_between(reader: Reader, guild_id: int, first_day: int, last_day: int) -> set[int]:
    """The people who played a round on any of these days, even without finishing."""
    sql = f"SELECT DISTINCT user_id FROM results WHERE {_OF_PEOPLE} AND guild_id = $1 AND day BETWEEN $2 AND $3"
    return {user_id for (user_id,) in await reader.fetch(sql, guild_id, first_day, last_day) if user_id}


async def unscored(reader: Reader, guild_id: int) -> list[int]:
    sql = f"SELECT DISTINCT day FROM results WHERE {_OF_PEOPLE} AND scored = 0 AND guild_id = $1"
    return [row["day"] for row in await reader.fetch(sql, guild_id)]


async def with_unscored(reader: Reader, shard: Shard) -> list[int]:
    sql = f"SELECT DISTINCT guild_id FROM results WHERE {_OF_PEOPLE} AND scored = 0 AND {ON_SHARD}"
    return [row["guild_id"] for row in await reader.fetch(sql, *shard)]


async def score_day(database: Database, guild_id: int, day: int) -> None:
    """Give out a day's points. Only the difference is added to the tallies, so it is safe to repeat."""
    of_day = f"{_OF_PEOPLE} AND guild_id = $1 AND day = $2"
    async with database.transaction() as session:
        await session.execute("UPDATE guilds SET finished = finished WHERE guild_id = $1", guild_id)  # Holds its row.
        rounds = await results.select(session, of_day, guild_id, day)
        finished = {each.match_id: each for each in rounds if each.counted and not each.gone}
        removed = await members.off_the_board(session, guild_id, day_period(day))
        field = {key: each.total for key, each in finished.items() if each.user_id not in removed}
        earned = dict.fromkeys(finished, FOR_FINISHING) | points(field)
        first = winners(field)
        await session.execute_many(
            "UPDATE results SET points = $3, won_day = $4, scored = 1 WHERE match_id = $1 AND seat = $2",
            [(each.match_id, each.seat, earned.get(each.match_id, 0), int(each.match_id in first)) for each in rounds],
        )
        gains = [(each, earned[key] - each.points) for key, each in finished.items() if earned[key] != each.points]
        await session.execute_many(
            """UPDATE tallies SET points = points + $5
               WHERE guild_id = $1 AND period = $2 AND scope = $3 AND user_id = $4""",
            [(guild_id, period, DAILY, each.user_id, gain) for each, gain in gains for period in periods_of(each)],
        )


async def open_daily(reader: Reader, guild_id: int, user_id: int) -> list[int]:
    sql = f"""SELECT id FROM seats JOIN matches ON id = match_id
              WHERE user_id = $1 AND guild_id = $2 AND {IS_OPEN} AND day IS NOT NULL"""
    return [row["id"] for row in await reader.fetch(sql, user_id, guild_id)]


async def excused(reader: Reader, calendar: Calendar) -> set[int]:
    """The days that break no streak. Any shard's outage counts, as a server's clicks may come to another shard."""
    outages = await reader.fetch("SELECT began_at, ended_at, excuses FROM outages ORDER BY began_at")
    return excused_days(map(tuple, outages), calendar)


async def add_outage(session: Session, began_at: float, ended_at: float) -> None:
    await session.execute("INSERT INTO outages (began_at, ended_at) VALUES ($1, $2)", began_at, ended_at)
