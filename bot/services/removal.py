"""Taking a result off the boards, and rating everything after it again."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from bot.club.rerating import Rerating
from bot.club.results import Result
from bot.refusals import Refusal, RefusedError
from bot.storage import guilds, rerating
from bot.storage.database import Database, Reader, apply
from bot.tables.venue import Shard
from bot.tasks import in_background

_removing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def find(reader: Reader, guild_id: int, number: int) -> list[Result]:
    """The results of a match that may be removed."""
    found = await rerating.of_match(reader, guild_id, number)
    if not any(result.counted for result in found):
        raise RefusedError(Refusal.NO_SUCH_RESULT)
    if found[0].season != (await guilds.get(reader, guild_id)).season:
        raise RefusedError(Refusal.OLD_SEASON)
    return found


async def remove(database: Database, guild_id: int, number: int) -> None:
    """The match stays in history, as one that does not count."""
    async with _removing.setdefault(guild_id, asyncio.Lock()):
        await _rate_again(database, guild_id)
        async with database.transaction() as session:
            await apply(session, [guilds.ensure(guild_id)])
            await rerating.uncount(session, await find(session, guild_id, number))
        await _rate_again(database, guild_id)


async def finish_interrupted(database: Database, shard: Shard) -> None:
    for guild_id in await rerating.unfinished_on(database, shard):
        async with _removing.setdefault(guild_id, asyncio.Lock()):
            await _rate_again(database, guild_id)


async def _rate_again(database: Database, guild_id: int) -> None:
    """In short transactions, so that play goes on. After a crash it starts over, and comes to the same ratings."""
    if not (removed := await rerating.unfinished(database, guild_id)):
        return
    work = Rerating(removed)
    while later := await rerating.next_batch(database, work):
        await in_background(partial(work.follow, later))
        async with database.transaction() as session:
            await rerating.save_changed(session, work)
    async with database.transaction() as session:
        await apply(session, [guilds.ensure(guild_id)])
        work.follow(await rerating.next_batch(session, work))  # Whatever has finished since.
        await rerating.save_changed(session, work)
        await rerating.save(session, removed, work)
