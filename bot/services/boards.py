"""Reading a club's leaderboards."""

from bot.club.boards import By, Page, Period, Query
from bot.refusals import Refusal, RefusedError
from bot.services import admission
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import boards, guilds


async def choose(
    tables: Tables, caller: Caller, by: By, period: Period | None, variant: str | None, season: int | None
) -> Query:
    """The board that was asked for. What was left out is the club's own: this season, and its usual game."""
    guild = await guilds.get(tables.database, caller.club_id)
    if season and season > guild.season:
        raise RefusedError(Refusal.NO_SUCH_SEASON)
    period = period or (Period.SEASON if season else None)
    return Query.of(by, period, variant or guild.setup.rules.variant.name, season or guild.season)


async def page(tables: Tables, caller: Caller, query: Query, number: int) -> Page:
    return await boards.page(tables.database, caller.club_id, query, number, caller.user_id)


async def page_to_post(tables: Tables, caller: Caller, query: Query, number: int) -> Page:
    """With nobody's own line."""
    await admission.check_may_post(tables, caller)
    return await boards.page(tables.database, caller.club_id, query, number, 0)
