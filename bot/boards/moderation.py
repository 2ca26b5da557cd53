"""Taking a player or a result off the boards, and rating everything after that result again."""

import asyncio
from functools import partial
from weakref import WeakValueDictionary

from bot.base.caller import Caller, Player
from bot.base.errors import Refusal, RefusedError
from bot.base.tasks import in_background
from bot.base.venue import Shard
from bot.boards.results import Rerating, Result
from bot.boards.storage import members, rerating
from bot.db import ledger
from bot.db.database import Database, Reader, apply
from bot.db.ledger import Deed
from bot.servers import storage as guilds
from bot.tables.live import Tables
from bot.tables.table import Table

_removing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def match_to_remove(tables: Tables, caller: Caller, number: int) -> Table:
    caller.require_manager()
    return await tables.get((await find(tables.database, caller.guild_id, number))[0].match_id)


async def remove_result(database: Database, caller: Caller, number: int) -> None:
    caller.require_manager()
    match_id = (await find(database, caller.guild_id, number))[0].match_id
    await remove(database, caller.guild_id, number)
    await ledger.note(database, Deed.RESULT_REMOVED, match_id, caller.guild_id)


async def find_player(database: Database, caller: Caller, user_id: int) -> tuple[Player, bool]:
    """Find someone with results here, and say whether they are off the boards."""
    caller.require_manager()
    if not (player := await members.find(database, caller.guild_id, user_id)):
        raise RefusedError(Refusal.NO_RESULTS)
    return player, await members.is_removed(database, caller.guild_id, user_id)


async def set_removed(database: Database, caller: Caller, user_id: int, removed: bool) -> Player:
    """Take a player off the boards, or put them back. Their results go on being recorded, so nothing is lost."""
    player, _ = await find_player(database, caller, user_id)
    await members.set_removed(database, caller.guild_id, user_id, removed)
    await ledger.note(database, Deed.PLAYER_REMOVED if removed else Deed.PLAYER_PUT_BACK, user_id, caller.guild_id)
    return player


async def find(reader: Reader, guild_id: int, number: int) -> list[Result]:
    """A match's results. Refuses unless the match counts, and is of this season."""
    found = await rerating.of_match(reader, guild_id, number)
    if not any(result.counted for result in found):
        raise RefusedError(Refusal.NO_SUCH_RESULT)
    if found[0].season != (await guilds.get(reader, guild_id)).season:
        raise RefusedError(Refusal.OLD_SEASON)
    return found


async def remove(database: Database, guild_id: int, number: int) -> None:
    """Take a match off the boards, and rate the later ones again. It stays in history, but does not count."""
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
    """Rate again what followed a removed match. Transactions are short, so play goes on; a crash starts it over."""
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
