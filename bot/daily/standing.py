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
from bot.tables.table import Table


class Standing(NamedTuple):
    place: int | None
    """None for someone who did not finish, or is off the boards."""
    field: int
    run: Run


async def after(database: Database, table: Table) -> Standing:
    """How the player of a daily round stands, once it is over."""
    assert table.day is not None
    user_id = table.host.user_id or 0
    own = (await day_board(database, table.guild_id, table.day, user_id)).own
    field = await pages.daily_players(database, table.guild_id, table.day)
    run = await storage.run_until(database, table.guild_id, user_id, table.day)
    return Standing(own and own.place, field, run)


async def day_board(database: Database, guild_id: int, day: int, user_id: int = 0) -> Page:
    query = Query(By.DAILY, Period.TODAY, "", 0)
    return await pages.page(database, guild_id, query, 0, user_id, tallies.day_period(day))


async def yesterdays_round(database: Database, caller: Caller) -> int | None:
    yesterday = (await guilds.calendar(database, caller.guild_id)).today() - 1
    return await storage.round_of(database, caller.guild_id, caller.user_id, yesterday)


async def score(database: Database, guild_id: int) -> None:
    """Bring the points up to date, before they are read. Each day has a transaction of its own."""
    for day in await storage.unscored(database, guild_id):
        await storage.score_day(database, guild_id, day)


async def score_for(database: Database, caller: Caller, query: Query) -> None:
    if query.is_by_points:
        await score(database, caller.guild_id)


async def score_all(database: Database, shard: Shard) -> None:
    for guild_id in await storage.with_unscored(database, shard):
        await score(database, guild_id)
