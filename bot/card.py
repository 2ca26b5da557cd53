"""A player's card, which has figures from the core and from the features."""

from bot.club.stats import Rivalry, Stats
from bot.coaching import reviewing
from bot.daily.storage import daily_streak
from bot.refusals import Refusal, RefusedError
from bot.services import admission
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import guilds, stats


async def card(tables: Tables, caller: Caller, user_id: int) -> Stats:
    """It may take a while, as any new matches are judged for the handicap."""
    figures = await without_handicap(tables, caller, user_id)
    return figures._replace(handicap=await reviewing.handicap(tables, caller.club_id, user_id))


async def without_handicap(tables: Tables, caller: Caller, user_id: int) -> Stats:
    season = (await guilds.get(tables.database, caller.club_id)).season
    streak = await daily_streak(tables.database, caller.club_id, user_id)
    return await stats.figures(tables.database, caller.club_id, season, user_id, caller.user_id, streak)


async def card_to_post(tables: Tables, caller: Caller, user_id: int) -> tuple[str, Stats]:
    """The player's name and figures, less their record against whoever posts it."""
    await admission.check_may_post(tables, caller)
    if not (name := await stats.name_of(tables.database, caller.club_id, user_id)):
        raise RefusedError(Refusal.NO_RESULTS)
    return name, (await card(tables, caller, user_id))._replace(rivalry=Rivalry(0, 0, 0))
