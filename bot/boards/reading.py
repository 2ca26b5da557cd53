"""Reading a server's leaderboards."""

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.boards.leaderboard import By, Page, Period, Query
from bot.boards.storage import pages
from bot.db.database import Database
from bot.servers import storage as guilds
from bot.tables import admission

_DAILY_PERIODS = (Period.TODAY, Period.YESTERDAY, Period.SEASON)


async def choose(
    database: Database, caller: Caller, by: By | None, period: Period | None, variant: str | None, season: int | None
) -> Query:
    """The board that was asked for. What was left out defaults to this season, and the server's usual game."""
    guild = await guilds.current(database, caller.guild_id)
    if season and season > guild.season:
        raise RefusedError(Refusal.NO_SUCH_SEASON)
    usual = Query(By.RATING, Period.SEASON, variant or guild.setup.rules.variant.name, season or guild.season)
    period = period or (Period.SEASON if season else None)
    if by:
        return Query.of(by, period, usual.variant, usual.season)
    return await _most_telling(database, caller, usual, period)


async def _most_telling(database: Database, caller: Caller, rating: Query, period: Period | None) -> Query:
    """The first board for that period with anyone on it: by rating, by wins, or of the daily round."""
    if period in (None, Period.SEASON) and await pages.has_ratings(database, caller.guild_id, rating.season):
        return rating
    choices = [] if period and period.is_one_day else [rating._replace(by=By.WINS, period=period or Period.SEASON)]
    choices += [rating._replace(by=By.DAILY, period=over) for over in ([period] if period else _DAILY_PERIODS)]
    for query in choices:
        if await pages.has_players(database, caller.guild_id, query):
            return query
    return choices[0]


async def page(database: Database, caller: Caller, query: Query, number: int) -> Page:
    return await pages.page(database, caller.guild_id, query, number, caller.user_id)


async def page_to_post(database: Database, caller: Caller, query: Query, number: int) -> Page:
    """A page to post in the channel, with nobody's own line."""
    await admission.check_may_post(database, caller)
    return await pages.page(database, caller.guild_id, query, number, 0)
