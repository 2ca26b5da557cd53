"""Rewriting ratings and tallies after a result is taken off the boards."""

from collections.abc import Sequence

from bot.base.venue import Shard
from bot.boards.results import Rerating, Result
from bot.boards.storage import results
from bot.boards.tallies import periods_of
from bot.db.database import ON_SHARD, Reader, Session

MATCHES_AT_ONCE = 250

_UNFINISHED = "counted = 0 AND mu_after IS NOT NULL"


async def of_match(reader: Reader, guild_id: int, number: int) -> list[Result]:
    return await results.select(reader, "guild_id = $1 AND number = $2 ORDER BY seat", guild_id, number)


async def removable(reader: Reader, guild_id: int) -> dict[int, int]:
    """The number of each match that counts in the present season, by its id."""
    sql = """SELECT match_id, number FROM results JOIN guilds USING (guild_id, season)
             WHERE guild_id = $1 AND counted = 1"""
    return {row["match_id"]: row["number"] for row in await reader.fetch(sql, guild_id)}


async def next_batch(reader: Reader, rerating: Rerating) -> list[Result]:
    where = "guild_id = $1 AND number > $2 AND number <= $3 ORDER BY number, seat"
    return await results.select(reader, where, rerating.guild_id, rerating.number, rerating.number + MATCHES_AT_ONCE)


async def uncount(session: Session, removed: Sequence[Result]) -> None:
    await session.execute(
        "UPDATE results SET counted = 0, played = 0, scored = 0 WHERE match_id = $1", removed[0].match_id
    )
    for result in removed:
        if result.user_id:
            key = result.user_id, result.guild_id
            periods = periods_of(result)
            sql = "DELETE FROM tallies WHERE user_id = $1 AND guild_id = $2 AND period = $3"
            await session.execute_many(sql, [(*key, period) for period in periods])
            theirs = await results.select(session, "user_id = $1 AND guild_id = $2", *key)
            await results.add_to_tallies(session, theirs, only_in=periods)


async def unfinished(reader: Reader, guild_id: int) -> list[Result]:
    """The rated seats of a removed match whose later ratings are still to be worked out."""
    return await results.select(reader, f"guild_id = $1 AND {_UNFINISHED}", guild_id)


async def unfinished_on(reader: Reader, shard: Shard) -> list[int]:
    rows = await reader.fetch(f"SELECT DISTINCT guild_id FROM results WHERE {_UNFINISHED} AND {ON_SHARD}", *shard)
    return [row["guild_id"] for row in rows]


async def save_changed(session: Session, rerating: Rerating) -> None:
    await session.execute_many(
        "UPDATE results SET mu_before = $3, sigma_before = $4, mu_after = $5 WHERE match_id = $1 AND seat = $2",
        [(r.match_id, r.seat, r.mu_before, r.sigma_before, r.mu_after) for r in rerating.changed],
    )
    rerating.changed.clear()


async def save(session: Session, removed: Sequence[Result], rerating: Rerating) -> None:
    guild_id = rerating.guild_id
    season = rerating.season
    unrate = "UPDATE results SET mu_before = NULL, sigma_before = NULL, mu_after = NULL WHERE match_id = $1"
    await session.execute(unrate, removed[0].match_id)
    members = await session.fetch("SELECT user_id FROM members WHERE guild_id = $1", guild_id)
    kept = {user_id for (user_id,) in members}  # Someone may have erased their data meanwhile.
    ratings = {user_id: rating for user_id, rating in rerating.ratings.items() if user_id in kept}
    await results.save_ratings(session, guild_id, season, ratings)
    theirs = "guild_id = $1 AND season = $2 AND user_id = $3"
    await session.execute_many(
        f"""DELETE FROM ratings WHERE {theirs}
            AND NOT EXISTS (SELECT 1 FROM results WHERE {theirs} AND mu_after IS NOT NULL)""",
        [(guild_id, season, result.user_id) for result in removed if result.user_id],
    )
