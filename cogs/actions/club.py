"""The leaderboard, a player's card, and the daily round."""

from bot import card
from bot.club.boards import By, Period, Query
from bot.daily import attempts
from bot.limits import Cost
from bot.services import boards, sharing
from cogs.actions.context import Context
from cogs.screen import Screen
from cogs.screens.boards.leaderboard import leaderboard_screen, with_period_note
from cogs.screens.boards.stats import stats_screen, with_post_button
from cogs.screens.table.final import share_screen


async def leaderboard(
    context: Context, by: str, period: str | None = None, variant: str | None = None, season: int | None = None
) -> None:
    asked = Period(period) if period else None
    query = await boards.choose(context.tables, context.caller, By(by), asked, variant, season)
    await context.reply.send(with_period_note(await _board(context, query, 0), asked, query, context.language))


async def open_board(context: Context, by: str) -> None:
    await leaderboard(context, by)


async def turn_page(
    context: Context, by: str, period: str, variant: str, season: int | str, page: int | str = 0
) -> None:
    query = Query.of(By(by), Period(period), variant, int(season))
    await context.reply.update(await _board(context, query, int(page)))


async def rank_by(context: Context, _: str, period: str, variant: str, season: int | str) -> None:
    by = context.values[0]
    await turn_page(context, by, Period.TODAY if by == By.DAILY else period, variant, season)


async def choose_period(context: Context, by: str, _: str, variant: str, season: int | str) -> None:
    await turn_page(context, by, context.values[0], variant, season)


async def player_card(context: Context, user_id: int, name: str) -> None:
    context.spend(Cost.HEAVY)
    figures = await card.card(context.tables, context.caller, user_id)
    name = await context.name_of(user_id) or name
    await context.reply.send(with_post_button(stats_screen(name, figures, context.language), user_id, context.language))


async def post_board(context: Context, by: By, period: Period, variant: str, season: int, number: int) -> None:
    context.spend(Cost.POST)
    query = Query.of(by, period, variant, season)
    page = await boards.page_to_post(context.tables, context.caller, query, number)
    language = await context.public_language()
    await context.reply.send(leaderboard_screen(query, page, 0, language), private=False)


async def post_card(context: Context, user_id: int) -> None:
    context.spend(Cost.POST)
    _, figures = await card.card_to_post(context.tables, context.caller, user_id)
    name = await context.name_of(user_id)
    language = await context.public_language()
    await context.reply.send(stats_screen(name, figures, language), private=False)


async def daily_round(context: Context) -> None:
    context.spend(Cost.HEAVY)
    table = await attempts.attempt(context.tables, context.caller)
    await context.messages_of(table).open_grid(context.reply, table.seat_of(context.user_id))


async def share(context: Context, table_id: int | str) -> None:
    context.spend(Cost.HEAVY)
    async with sharing.once(context.tables, context.caller, int(table_id)) as table:
        streak = await attempts.streak(context.tables, context.caller)
        language = await context.public_language()
        await context.reply.send(share_screen(table, streak, language), private=False)


async def _board(context: Context, query: Query, number: int) -> Screen:
    context.spend(Cost.PAGE)
    page = await boards.page(context.tables, context.caller, query, number)
    return leaderboard_screen(query, page, context.user_id, context.language)
