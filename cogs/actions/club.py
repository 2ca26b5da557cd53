"""The leaderboard, a player's card, and the daily round."""

from bot.club import daily
from bot.limits import Cost
from bot.refusals import No, RefusedError
from bot.storage import boards, stats
from bot.storage.boards import By, Period, Query
from cogs.context import Context
from cogs.screen import Screen
from cogs.screens.final import share_screen
from cogs.screens.leaderboard import leaderboard_screen
from cogs.screens.stats import stats_screen


async def leaderboard(
    context: Context, by: str, period: str | None = None, variant: str | None = None, season: int | None = None
) -> None:
    guild = await context.guild()
    if season and season > guild.season:
        raise RefusedError(No.NO_SUCH_SEASON)
    period = period or (Period.SEASON if season else None)
    variant = variant or guild.setup.rules.variant.name
    query = Query.of(By(by), Period(period) if period else None, variant, season or guild.season)
    await context.reply.send(await _board(context, query, 0))


async def turn_page(context: Context, by: str, period: str, variant: str, season: str, page: str = "0") -> None:
    query = Query.of(By(by), Period(period), variant, int(season))
    await context.reply.update(await _board(context, query, int(page)))


async def rank_by(context: Context, _: str, period: str, variant: str, season: str) -> None:
    by = context.values[0]
    await turn_page(context, by, Period.TODAY if by == By.DAILY else period, variant, season)


async def choose_period(context: Context, by: str, _: str, variant: str, season: str) -> None:
    await turn_page(context, by, context.values[0], variant, season)


async def player_card(context: Context, user_id: int, name: str) -> None:
    context.spend(Cost.HEAVY)
    season = (await context.guild()).season
    figures = await stats.stats(context.bot.database, context.guild_id, season, user_id, context.user_id)
    await context.reply.send(stats_screen(name, figures))


async def daily_round(context: Context) -> None:
    context.spend(Cost.HEAVY)
    table = await daily.todays_round(context.bot.tables, context.guild_id, context.channel_id, context.player)
    if (seat := table.find_seat(context.user_id)) is None:
        raise RefusedError(No.DAILY_PLAYED)
    await context.stage(table).open_grid(context.reply, seat)


async def share(context: Context, table_id: str) -> None:
    context.spend(Cost.HEAVY)
    table = await context.table(table_id)
    table.seat_of(context.user_id)
    streak = await stats.daily_streak(context.bot.database, context.guild_id, context.user_id)
    await context.reply.send(share_screen(table, streak.current), private=False)


async def _board(context: Context, query: Query, number: int) -> Screen:
    context.spend(Cost.PAGE)
    page = await boards.page(context.bot.database, context.guild_id, query, number, context.user_id)
    return leaderboard_screen(query, page, context.user_id)
