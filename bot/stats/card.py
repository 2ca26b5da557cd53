"""A player's card, which has figures from the core and from the features."""

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.boards.figures import Honours, Placing, Rivalry, Stats
from bot.boards.leaderboard import By, Period, Query
from bot.boards.storage import members, pages
from bot.coaching import reviewing
from bot.coaching.judging import FEWEST_HOLES, handicap_of
from bot.daily import standing
from bot.daily import storage as daily
from bot.db.database import Database
from bot.servers import storage as guilds
from bot.stats import storage
from bot.tables import admission
from bot.tables.live import Tables
from bot.tournaments import storage as tournaments

SEASONS_REMEMBERED = 4


async def card(tables: Tables, caller: Caller, user_id: int) -> Stats:
    """A player's figures. It may take a while, as any new matches are judged for the handicap."""
    figures = await without_handicap(tables.database, caller, user_id)
    return await with_handicap(tables, caller, user_id, figures)


async def with_handicap(tables: Tables, caller: Caller, user_id: int, figures: Stats) -> Stats:
    try:
        holes = await reviewing.holes_for_handicap(tables, caller, user_id)
    except RefusedError:  # The coach is too busy, and the rest of the card is still worth seeing.
        return figures
    to_go = max(0, FEWEST_HOLES - len(holes)) if holes else 0
    return figures._replace(handicap=handicap_of(holes), holes_to_a_handicap=to_go)


async def without_handicap(database: Database, caller: Caller, user_id: int) -> Stats:
    season = (await guilds.current(database, caller.guild_id)).season
    streak = await daily.daily_streak(database, caller.guild_id, user_id)
    figures = await storage.figures(database, caller.guild_id, season, user_id, caller.user_id, streak)
    return figures._replace(honours=await _honours(database, caller.guild_id, season, user_id))


async def card_to_post(tables: Tables, caller: Caller, user_id: int) -> tuple[str, Stats]:
    """The player's name and figures, less their record against whoever posts it."""
    await admission.check_may_post(tables.database, caller)
    if not (name := await members.name_of(tables.database, caller.guild_id, user_id)):
        raise RefusedError(Refusal.NO_RESULTS)
    return name, (await card(tables, caller, user_id))._replace(rivalry=Rivalry(0, 0, 0))


async def _honours(database: Database, guild_id: int, season: int, user_id: int) -> Honours:
    await standing.score(database, guild_id)
    await tournaments.fill_in_places(database, guild_id)
    seasons = []
    for past in await storage.rated_seasons(database, guild_id, user_id, season, SEASONS_REMEMBERED):
        if own := (await pages.page(database, guild_id, Query(By.RATING, Period.SEASON, "", past), 0, user_id)).own:
            seasons.append(Placing(own.place, own.has_medal(By.RATING), past))
    played, won = await daily.record(database, guild_id, user_id)
    return Honours(played, won, await tournaments.placings(database, guild_id, user_id), tuple(seasons))
