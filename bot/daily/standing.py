"""How people stand in the daily round: on one day, and by points over many."""

from typing import NamedTuple

from bot.base.caller import Caller
from bot.base.venue import Shard
from bot.boards import tallies
from bot.boards.leaderboard import By, Page, Period, Query
from bot.boards.storage import pages
from bot.daily import storage
from bot.daily.points import Run
from bot.db.database import Database
from bot.servers import storage as guilds
from bot.tables.live import Tables
from bot.tables.table import Table


class Standing(NamedTuple):
    place: int | None
    """None for someone who did not finish, or is off the boards."""
    field: int
    run: Run


async def after(tables: Tables, table: Table) -> Standing:
    """That of the player of a round that is over."""
    assert table.day is not None
    user_id = table.host.user_id or 0
    own = (await day_board(tables.database, table.guild_id, table.day, user_id)).own
    field = await pages.daily_players(tables.database, table.guild_id, table.day)
    run = await storage.run_until(tables.database, table.guild_id, user_id, table.day)
    return Standing(own and own.place, field, run)


async def day_board(database: Database, club_id: int, day: int, user_id: int = 0) -> Page:
    query = Query(By.DAILY, Period.TODAY, "", 0)
    return await pages.page(database, club_id, query, 0, user_id, tallies.day_period(day))


async def yesterdays_round(tables: Tables, caller: Caller) -> int | None:
    yesterday = (await guilds.calendar(tables.database, caller.club_id)).today() - 1
    return await storage.round_of(tables.database, caller.club_id, caller.user_id, yesterday)


async def score(database: Database, club_id: int) -> None:
    """Bring the points up to date, before they are read. Each day has a transaction of its own."""
    for day in await storage.unscored(database, club_id):
        await storage.score_day(database, club_id, day)


async def score_for(tables: Tables, caller: Caller, query: Query) -> None:
    if query.is_by_points:
        await score(tables.database, caller.club_id)


async def score_all(database: Database, shard: Shard) -> None:
    for club_id in await storage.with_unscored(database, shard):
        await score(database, club_id)
