"""Taking a result off the boards, and rating everything after it again."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from weakref import WeakValueDictionary

from bot.club.ratings import Rating
from bot.club.results import Result, with_ratings
from bot.refusals import No, RefusedError
from bot.storage import guilds, results, tallies
from bot.storage.database import BATCH, Database, Reader, Session, apply
from bot.tasks import for_study

_removing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class _Rerating:
    """Follows a removal through the later matches. Only those that it reaches are rated again."""

    def __init__(self, removed: Sequence[Result]) -> None:
        self.guild_id, self.season, self.number = removed[0].guild_id, removed[0].season, removed[0].number
        self.ratings: dict[int, Rating] = {r.user_id: r.before for r in removed if r.user_id and r.before}
        self.changes: list[tuple[object, ...]] = []

    async def catch_up(self, reader: Reader) -> None:
        where = "guild_id = $1 AND number > $2 AND number <= $3 ORDER BY number, seat"
        while later := await results.select(reader, where, self.guild_id, self.number, self.number + BATCH):
            await for_study(partial(self._rate, later))
            self.number = later[-1].number

    def _rate(self, later: list[Result]) -> None:
        for _, group in groupby(later, key=lambda result: result.number):
            match = list(group)
            if match[0].season == self.season and any(result.user_id in self.ratings for result in match):
                rated, new = with_ratings(match, self.ratings)
                self.ratings |= new
                self.changes += [(r.match_id, r.seat, r.mu_before, r.sigma_before, r.mu_after) for r in rated]


async def find(reader: Reader, guild_id: int, number: int) -> list[Result]:
    """The results of a match that may be removed."""
    found = await results.select(reader, "guild_id = $1 AND number = $2 ORDER BY seat", guild_id, number)
    if not any(result.counted for result in found):
        raise RefusedError(No.NO_SUCH_RESULT)
    if found[0].season != (await guilds.get(reader, guild_id)).season:
        raise RefusedError(No.OLD_SEASON)
    return found


async def remove(database: Database, guild_id: int, number: int) -> None:
    """The match stays in history, as one that does not count."""
    async with _removing.setdefault(guild_id, asyncio.Lock()):
        rerating = _Rerating(await find(database, guild_id, number))
        await rerating.catch_up(database)  # The long part, done before the transaction so that play goes on.
        async with database.transaction() as session:
            await apply(session, [guilds.ensure(guild_id)])
            removed = await find(session, guild_id, number)
            await rerating.catch_up(session)
            await session.execute(
                """UPDATE results SET counted = 0, mu_before = NULL, sigma_before = NULL, mu_after = NULL
                   WHERE guild_id = $1 AND number = $2""",
                guild_id,
                number,
            )
            await session.execute_many(
                "UPDATE results SET mu_before = $3, sigma_before = $4, mu_after = $5 WHERE match_id = $1 AND seat = $2",
                rerating.changes,
            )
            members = await session.fetch("SELECT user_id FROM members WHERE guild_id = $1", guild_id)
            kept = {user_id for (user_id,) in members}  # Someone may have erased their data meanwhile.
            ratings = {user_id: rating for user_id, rating in rerating.ratings.items() if user_id in kept}
            await results.save_ratings(session, guild_id, rerating.season, ratings)
            for result in removed:
                if result.user_id:
                    await _recount(session, guild_id, rerating.season, result.user_id)


async def _recount(session: Session, guild_id: int, season: int, user_id: int) -> None:
    theirs = await results.select(session, "user_id = $1 AND guild_id = $2", user_id, guild_id)
    await session.execute("DELETE FROM tallies WHERE user_id = $1 AND guild_id = $2", user_id, guild_id)
    await tallies.add(session, theirs)
    if not any(result.before and result.season == season for result in theirs):
        sql = "DELETE FROM ratings WHERE guild_id = $1 AND season = $2 AND user_id = $3"
        await session.execute(sql, guild_id, season, user_id)
