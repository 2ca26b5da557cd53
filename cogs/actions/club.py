"""The leaderboard, a player's card, and the daily round."""

import asyncio
from functools import partial

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.base.tasks import for_page
from bot.boards import reading
from bot.boards.figures import Stats
from bot.boards.leaderboard import By, Period, Query
from bot.daily import attempts, standing
from bot.pictures.render import render
from bot.stats import card
from bot.tables import playing
from cogs.actions.context import Context
from cogs.language import Language
from cogs.screen import Screen
from cogs.screens.boards.leaderboard import board_details_screen, leaderboard_screen, with_period_note, with_review
from cogs.screens.boards.stats import details_button, details_screen, stats_screen, with_post_button
from cogs.screens.table.final import share_screen
from cogs.screens.words.naming import distinct

WAIT_FOR_A_HANDICAP = 0.8
"""In seconds."""


async def leaderboard(
    context: Context, by: str | None, period: str | None = None, variant: str | None = None, season: int | None = None
) -> None:
    asked = Period(period) if period else None
    query = await reading.choose(context.tables, context.caller, By(by) if by else None, asked, variant, season)
    await context.reply.send(with_period_note(await _board(context, query, 0), asked, query, context.language))


async def open_board(context: Context, by: str) -> None:
    """A Leaderboard button has always named the ratings, and opens another board if nobody has one."""
    await leaderboard(context, None if by == By.RATING else by)


async def yesterday(context: Context) -> None:
    await leaderboard(context, By.DAILY, Period.YESTERDAY)


async def season_board(context: Context, season: int) -> None:
    await leaderboard(context, By.RATING, season=season)


async def board_details(context: Context, by: By, period: Period, variant: str, season: int, number: int) -> None:
    context.spend(Cost.PAGE)
    query = Query.of(by, period, variant, season)
    await standing.score_for(context.tables, context.caller, query)
    page = await reading.page(context.tables, context.caller, query, number)
    await context.reply.send(board_details_screen(query, page, context.user_id, context.language))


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


async def player_card(context: Context, user_id: int, name: str, avatar: str = "") -> None:
    """If judging their matches takes long, the card comes first, and the handicap is added to it."""
    context.spend(Cost.HEAVY)
    language = context.language

    async def screen_of(figures: Stats) -> Screen:
        screen = with_post_button(await _card(context, user_id, name, figures, avatar, language), user_id, language)
        return screen.without_picture() if language.text_mode else screen

    so_far = await card.without_handicap(context.tables, context.caller, user_id)
    whole = asyncio.create_task(card.with_handicap(context.tables, context.caller, user_id, so_far))
    try:
        await asyncio.wait([whole], timeout=WAIT_FOR_A_HANDICAP)
        if whole.done():
            await context.reply.send(await screen_of(whole.result()))
            return
        await context.reply.send(await screen_of(so_far))
        await context.reply.update(await screen_of(await whole))
    finally:
        whole.cancel()


async def card_details(context: Context, user_id: int) -> None:
    context.spend(Cost.HEAVY)
    if not (name := await context.name_of(user_id)):
        raise RefusedError(Refusal.NO_RESULTS)
    figures = await card.card(context.tables, context.caller, user_id)
    await context.reply.send(details_screen(name, figures, context.language))


async def post_board(context: Context, by: By, period: Period, variant: str, season: int, number: int) -> None:
    context.spend(Cost.POST)
    query = Query.of(by, period, variant, season)
    await standing.score_for(context.tables, context.caller, query)
    page = await reading.page_to_post(context.tables, context.caller, query, number)
    language = await context.public_language()
    await context.reply.send(await _drawn(leaderboard_screen(query, page, 0, language), language), private=False)


async def post_card(context: Context, user_id: int) -> None:
    context.spend(Cost.POST)
    name, figures = await card.card_to_post(context.tables, context.caller, user_id)
    language = await context.public_language()
    clicked = context.reply.interaction.message
    avatar = clicked.embeds[0].thumbnail.url if clicked and clicked.embeds else None  # The bot stores none.
    screen = await _card(context, user_id, name, figures, avatar or "", language)
    await context.reply.send(screen._replace(rows=((details_button(user_id, language),),)), private=False)


async def daily_round(context: Context) -> None:
    context.spend(Cost.HEAVY)
    table = await attempts.attempt(context.tables, context.caller)
    await context.messages_of(table).open_grid(context.reply, table.seat_of(context.user_id))


async def share(context: Context, table_id: int | str) -> None:
    context.spend(Cost.HEAVY)
    async with playing.sharing(context.tables, context.caller, int(table_id)) as table:
        streak = await attempts.streak(context.tables, context.caller)
        language = await context.public_language()
        await context.reply.send(share_screen(table, streak, language), private=False)


async def _board(context: Context, query: Query, number: int) -> Screen:
    context.spend(Cost.PAGE)
    await standing.score_for(context.tables, context.caller, query)
    page = await reading.page(context.tables, context.caller, query, number)
    screen = leaderboard_screen(query, page, context.user_id, context.language)
    if query.period is Period.YESTERDAY and (own := await standing.yesterdays_round(context.tables, context.caller)):
        screen = with_review(screen, own, context.language)
    return await _drawn(screen, context.language)


async def _card(context: Context, user_id: int, name: str, figures: Stats, avatar: str, language: Language) -> Screen:
    member = await context.bot.people.member(context.caller.club_id, user_id)
    if not member:
        return stats_screen(name, figures, language)
    player, has_namesake = member
    screen = stats_screen(distinct(player, has_namesake), figures, language, username=player.username, avatar=avatar)
    return await _drawn(screen, language)


async def _drawn(screen: Screen, language: Language) -> Screen:
    """Draws its picture off the event loop, so that sending it finds that done."""
    if screen.picture and not language.text_mode:
        await for_page(partial(render, screen.picture.drawing))
    return screen
