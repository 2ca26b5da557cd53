"""What is stored for each shard: when it was last alive, and which matches are waiting for it."""

from collections.abc import Mapping

from bot.storage.database import Database, Reader
from bot.storage.schema import IS_OPEN
from bot.tables.clock import LONG_CLOCK, TIME_TO_ARRIVE
from bot.tables.venue import Shard
from bot.times import now

ON_SHARD = "(guild_id >> 22) % $1 = $2"
_TIMED_HERE = "(timed_as >> 22) % $1 = $2"


_BEAT = """
    INSERT INTO heartbeats (shard_count, shard_id, alive_at) VALUES ($1, $2, $3)
    ON CONFLICT (shard_count, shard_id) DO UPDATE SET alive_at = excluded.alive_at
"""

# Whichever shard held the server last, so that this survives a change in the number of shards.
_DOWNTIME = """(
    SELECT COALESCE($3 - MAX(alive_at), 0) FROM heartbeats
    WHERE ({} >> 22) % shard_count = shard_id
)"""

_TIME_TO_ARRIVE = f"UPDATE matches SET deadline = $3 WHERE {IS_OPEN} AND {ON_SHARD} AND unseen != '[]'"
_LONGER_ROUNDS = f"""UPDATE tournaments SET version = version + 1, due_at = due_at + {_DOWNTIME.format("guild_id")}
                     WHERE stage = 'playing' AND {ON_SHARD}"""
# A start keeps its announced time if it can. If not, those who could not join get a moment to.
_LATER_STARTS = f"""UPDATE tournaments SET version = version + 1, due_at = $3
                    WHERE stage = 'sign_up' AND {ON_SHARD} AND due_at < $3"""


async def beat(database: Database, shards: list[Shard], heard_at: Mapping[Shard, float] | None = None) -> None:
    """A shard was alive when it last heard from Discord or, if that is not known, now."""
    rows = [(*shard, (heard_at or {}).get(shard) or now()) for shard in shards]
    async with database.transaction() as session:
        await session.execute_many(_BEAT, rows)


async def resume(database: Database, shard: Shard) -> list[tuple[int, int, float]]:
    """Push back a shard's deadlines by its downtime. Returns each match, what it is timed as, and when to wake it."""
    running, downtime = f"{IS_OPEN} AND day IS NULL AND {_TIMED_HERE}", _DOWNTIME.format("timed_as")
    async with database.transaction() as session:
        await session.execute(
            f"""UPDATE matches
                SET version = version + 1, deadline = deadline + {downtime}, closes_at = closes_at + {downtime}
                WHERE {running}""",
            *shard,
            now(),
        )
        await session.execute(
            f"""UPDATE matches SET deadline = clock + CAST($3 AS DOUBLE PRECISION)
                WHERE {running} AND deadline > clock + CAST($3 AS DOUBLE PRECISION) AND unseen = '[]'""",
            *shard,
            now(),
        )
        await session.execute(_TIME_TO_ARRIVE, *shard, now() + TIME_TO_ARRIVE)
        await session.execute(_LONGER_ROUNDS, *shard, now())
        await session.execute(_LATER_STARTS, *shard, now() + TIME_TO_ARRIVE)
        await session.execute(_BEAT, *shard, now())
        # On a short clock the posted deadline is now wrong enough to matter, so those tables wake at once.
        rows = await session.fetch(
            f"""SELECT id, timed_as, CASE WHEN deadline IS NOT NULL AND clock < $3 THEN 0 ELSE wake_at END AS moment
                FROM matches WHERE wake_at IS NOT NULL AND {_TIMED_HERE} ORDER BY clock, wake_at""",
            *shard,
            LONG_CLOCK,
        )
    return [tuple(row) for row in rows]


async def count_open(reader: Reader, shard: Shard) -> int:
    sql = f"SELECT COUNT(*) FROM matches WHERE {IS_OPEN} AND {_TIMED_HERE}"
    return int((await reader.fetch(sql, *shard))[0][0])
