"""Past matches: their list, replay, review and record."""

from collections.abc import Sequence

from cachetools import LRUCache

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.tasks import for_page
from bot.boards.results import Result, Seated
from bot.boards.storage import results
from bot.db.database import Database, Reader
from bot.history import replay, storage
from bot.history.listed import Listed
from bot.servers import storage as guilds
from bot.tables.competition import Contest
from bot.tables.live import Tables
from bot.tables.storage import matches
from bot.tables.table import Table
from engine.match import Entry

PAGE = 10

# People page through these, and a finished match never changes.
_frames: LRUCache[object, list[replay.Frame]] = LRUCache(16)


async def listed(database: Database, own: Result) -> Listed:
    players = await matches.players(database, own.match_id)
    seats = await results.select(database, "match_id = $1 ORDER BY seat", own.match_id)
    return Listed(
        own, [Seated(*seat) for seat in zip(players, seats, strict=False)], await storage.occasion(database, own)
    )


async def secret_until(database: Database, caller: Caller, user_id: int) -> float | None:
    """When their last daily round joins the list, if it has yet to."""
    day = await storage.last_day(database, caller.guild_id, user_id)
    calendar = await guilds.calendar(database, caller.guild_id)
    return calendar.closes_at(day) if day is not None and day > calendar.last_whole_day() else None


async def results_page(reader: Reader, guild_id: int, user_id: int, page: int) -> tuple[list[Result], bool]:
    """A page of results, newest first, and whether there are more. Daily rounds are left out while secret."""
    first_secret_day = (await guilds.calendar(reader, guild_id)).last_whole_day() + 1
    found = await storage.newest(reader, guild_id, user_id, first_secret_day, page * PAGE, PAGE + 1)
    return found[:PAGE], len(found) > PAGE


async def past_match(tables: Tables, caller: Caller, table_id: int) -> Table:
    return _revealed(await tables.get_for(caller, table_id))


async def match_to_study(tables: Tables, caller: Caller, table_id: int) -> Table:
    """A finished match, perhaps from memory. Its moves and names are current, but its ratings may not be."""
    return _revealed(await tables.get_finished(caller, table_id))


async def frames(database: Database, table: Table) -> list[replay.Frame]:
    if (key := (_revealed(table).id, table.seed)) not in _frames:
        entries = await revealed_entries(database, table)
        _frames[key] = await for_page(lambda: replay.frames(table.first_deal(), entries))
    return _frames[key]


async def record(database: Database, table: Table, names: Sequence[str]) -> str:
    return await for_page(table.record(names, await revealed_entries(database, table)).dumps)


async def revealed_entries(database: Database, table: Table) -> tuple[Entry, ...]:
    """A match's entries, refused while its deals are secret. It is the one way to them, so nothing shows those."""
    return tuple(await matches.entries(database, _revealed(table).id))


def _revealed(table: Table) -> Table:
    if not table.is_secret:
        return table
    if table.competition.is_daily:
        raise RefusedError(Refusal.DAILY_SECRET)
    is_shared_deal = table.competition.kind is Contest.STROKE_PLAY
    raise RefusedError(Refusal.ROUND_SECRET if is_shared_deal else Refusal.NOT_OVER)
