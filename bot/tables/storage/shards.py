"""What is stored for each shard: when it was last alive, and which matches are waiting for it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

from bot.base.times import now
from bot.base.venue import Shard
from bot.db.database import Database, Reader, Session
from bot.db.schema import IS_OPEN
from bot.tables.clock import LONG_CLOCK, deadline_after_outage

_TIMED_HERE = "(timed_as >> 22) % $1 = $2"


_BEAT = """
    INSERT INTO heartbeats (shard_count, shard_id, alive_at) VALUES ($1, $2, $3)
    ON CONFLICT (shard_count, shard_id) DO UPDATE SET alive_at = excluded.alive_at
"""


class Outage(NamedTuple):
    shard: Shard
    alive_at: Mapping[Shard, float]
    """When each shard that there has ever been was last alive."""

    def length_for(self, held_id: int) -> float:
        """The downtime for an id, by whichever shard held it last, so that it survives a change of shard count."""
        moments = [moment for shard, moment in self.alive_at.items() if shard.holds(held_id)]
        return now() - max(moments) if moments else 0


MakingUp = Callable[[Session, Outage], Awaitable[None]]


async def beat(database: Database, shards: list[Shard], heard_at: Mapping[Shard, float]) -> None:
    """Record when each shard was last alive: when it last heard from Discord or, if that is not known, now."""
    rows = [(*shard, heard_at.get(shard) or now()) for shard in shards]
    async with database.transaction() as session:
        await session.execute_many(_BEAT, rows)


async def resume(database: Database, shard: Shard, others: Sequence[MakingUp] = ()) -> list[tuple[int, int, float]]:
    """Make up for a shard's downtime, once. Returns each match, what it is timed as, and when to wake it."""
    async with database.transaction() as session:
        beats = await session.fetch("SELECT shard_count, shard_id, alive_at FROM heartbeats")
        outage = Outage(shard, {Shard(total, number): moment for total, number, moment in beats})
        for make_up in (_move_deadlines, *others):
            await make_up(session, outage)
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


async def _move_deadlines(session: Session, outage: Outage) -> None:
    """Put off each open table's deadlines by the downtime, except a daily round's, which ends with its day."""
    sql = f"""UPDATE matches SET version = version + 1 WHERE {IS_OPEN} AND day IS NULL AND {_TIMED_HERE}
              RETURNING id, timed_as, deadline, closes_at, clock, unseen != '[]' AND tournament_id IS NOT NULL"""
    held = await session.fetch(sql, *outage.shard)
    moved = []
    for table_id, timed_as, deadline, closes_at, clock, awaits_arrivals in held:
        downtime = outage.length_for(timed_as)
        new_deadline = deadline_after_outage(deadline, clock, downtime, awaits_arrivals=bool(awaits_arrivals))
        moved.append((table_id, new_deadline, closes_at + downtime))
    await session.execute_many("UPDATE matches SET deadline = $2, closes_at = $3 WHERE id = $1", moved)
