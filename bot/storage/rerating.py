"""Rewriting ratings and tallies after a result is taken off the boards."""

from collections.abc import Sequence

from bot.club.rerating import Rerating
from bot.club.results import Result
from bot.storage import results, tallies
from bot.storage.database import BATCH, Reader, Session


async def of_match(reader: Reader, guild_id: int, number: int) -> list[Result]:
    return await results.select(reader, "guild_id = $1 AND number = $2 ORDER BY seat", guild_id, number)


async def next_batch(reader: Reader, rerating: Rerating) -> list[Result]:
    where = "guild_id = $1 AND number > $2 AND number <= $3 ORDER BY number, seat"
    return await results.select(reader, where, rerating.guild_id, rerating.number, rerating.number + BATCH)


async def save(session: Session, removed: Sequence[Result], rerating: Rerating) -> None:
    guild_id, season = rerating.guild_id, rerating.season
    await session.execute(
        "UPDATE results SET counted = 0, mu_before = NULL, sigma_before = NULL, mu_after = NULL WHERE match_id = $1",
        removed[0].match_id,
    )
    await session.execute_many(
        "UPDATE results SET mu_before = $3, sigma_before = $4, mu_after = $5 WHERE match_id = $1 AND seat = $2",
        [(r.match_id, r.seat, r.mu_before, r.sigma_before, r.mu_after) for r in rerating.changed],
    )
    members = await session.fetch("SELECT user_id FROM members WHERE guild_id = $1", guild_id)
    kept = {user_id for (user_id,) in members}  # Someone may have erased their data meanwhile.
    ratings = {user_id: rating for user_id, rating in rerating.ratings.items() if user_id in kept}
    await results.save_ratings(session, guild_id, season, ratings)
    for result in removed:
        if result.user_id:
            await _recount(session, guild_id, season, result.user_id)


async def _recount(session: Session, guild_id: int, season: int, user_id: int) -> None:
    theirs = await results.select(session, "user_id = $1 AND guild_id = $2", user_id, guild_id)
    await session.execute("DELETE FROM tallies WHERE user_id = $1 AND guild_id = $2", user_id, guild_id)
    await tallies.add(session, theirs)
    if not any(result.before and result.season == season for result in theirs):
        sql = "DELETE FROM ratings WHERE guild_id = $1 AND season = $2 AND user_id = $3"
        await session.execute(sql, guild_id, season, user_id)
