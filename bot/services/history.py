"""Past matches: their list, replay, review and record."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.club import replay
from bot.club.results import Result
from bot.refusals import Refusal, RefusedError
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import matches, stats
from bot.storage.database import Reader
from bot.tables.table import Table
from bot.tasks import in_background
from bot.times import today
from engine.ai.coach import Review
from engine.match import Entry

PAGE = 10


class Listing(NamedTuple):
    name: str
    results: list[Result]
    has_more: bool


async def listing(tables: Tables, caller: Caller, user_id: int, page: int) -> Listing:
    name = await stats.name_of(tables.database, caller.club_id, user_id)
    return Listing(name, *await results_page(tables.database, caller.club_id, user_id, page))


async def results_page(reader: Reader, guild_id: int, user_id: int, page: int) -> tuple[list[Result], bool]:
    """Newest first, and whether there are more. Today's daily round is left out, as its deals are still secret."""
    found = await stats.newest(reader, guild_id, user_id, today(), page * PAGE, PAGE + 1)
    return found[:PAGE], len(found) > PAGE


async def past_match(tables: Tables, caller: Caller, table_id: int) -> Table:
    return _revealed(await tables.get_for(caller, table_id))


async def frames(tables: Tables, table: Table) -> list[replay.Frame]:
    entries = await _entries(tables, table)
    return await in_background(lambda: replay.frames(table.first_deal(), entries))


async def review(tables: Tables, caller: Caller, table: Table) -> Review:
    seat, entries = table.seat_of(caller.user_id), await _entries(tables, table)
    return await in_background(lambda: replay.review(table.first_deal(), entries, seat))


async def record(tables: Tables, table: Table, names: Sequence[str]) -> str:
    return await in_background(table.record(names, await _entries(tables, table)).dumps)


async def _entries(tables: Tables, table: Table) -> tuple[Entry, ...]:
    """The one way to a match's entries, so nothing shows deals that are still secret."""
    return tuple(await matches.entries(tables.database, _revealed(table).id))


def _revealed(table: Table) -> Table:
    if table.is_secret:
        raise RefusedError(Refusal.DAILY_SECRET if table.policy.shares_deals else Refusal.NOT_OVER)
    return table
