"""Taking a result off the boards, and rating everything after it again."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from bot.club.rerating import Rerating
from bot.club.results import Result
from bot.refusals import Refusal, RefusedError
from bot.storage import guilds, rerating
from bot.storage.database import Database, Reader, apply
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
        work = Rerating(await find(database, guild_id, number))
        await _catch_up(database, work)  # The long part, done before the transaction so that play goes on.
        async with database.transaction() as session:
            await apply(session, [guilds.ensure(guild_id)])
            removed = await find(session, guild_id, number)
            await _catch_up(session, work)
            await rerating.save(session, removed, work)


async def _catch_up(reader: Reader, work: Rerating) -> None:
    while later := await rerating.next_batch(reader, work):
        await in_background(partial(work.follow, later))
