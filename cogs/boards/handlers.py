"""The leaderboard's buttons, and a manager's removals."""

from bot.base.limits import Cost
from bot.boards import moderation, reading
from bot.boards.leaderboard import By, Period, Query
from bot.clubhouse import champion
from bot.daily import standing
from cogs.boards.screens.leaderboard import board_details_screen, leaderboard_screen, with_period_note, with_review
from cogs.boards.screens.moderation import player_question, player_removed, player_restored, removal_question
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.delivery.payload import drawn
from cogs.kit.notices import role_goes_to
from cogs.kit.screen import Screen


async def leaderboard(
    context: Context, by: str | None, period: str | None = None, variant: str | None = None, season: int | None = None
) -> None:
    asked = Period(period) if period else None
    query = await reading.choose(context.database, context.caller, By(by) if by else None, asked, variant, season)
    await context.reply.send(with_period_note(await _board(context, query, 0), asked, query, context.language))


@on(ids.STANDINGS)
async def open_board(context: Context, by: str) -> None:
    """Open a board. Leaderboard buttons name the ratings, but open another board if nobody has a rating."""
    await leaderboard(context, None if by == By.RATING else by)


@on(ids.YESTERDAY)
async def yesterday(context: Context) -> None:
    await leaderboard(context, By.DAILY, Period.YESTERDAY)


@on(ids.SEASON_BOARD)
async def season_board(context: Context, season: int) -> None:
    await leaderboard(context, By.RATING, season=season)


@on(ids.BOARD_DETAILS)
async def board_details(context: Context, by: By, period: Period, variant: str, season: int, number: int) -> None:
    context.spend(Cost.PAGE)
    query = Query.of(by, period, variant, season)
    await standing.score_for(context.database, context.caller, query)
    page = await reading.page(context.database, context.caller, query, number)
    await context.reply.send(board_details_screen(query, page, context.user_id, context.language))


@on(ids.BOARD_PAGE)
async def turn_page(context: Context, by: By, period: Period, variant: str, season: int, page: int) -> None:
    await context.reply.update(await _board(context, Query.of(by, period, variant, season), page))


@on(ids.RANK_BY)
async def rank_by(context: Context, _: By, period: Period, variant: str, season: int) -> None:
    by = By(context.values[0])
    await turn_page(context, by, Period.TODAY if by is By.DAILY else period, variant, season, 0)


@on(ids.CHOOSE_PERIOD)
async def choose_period(context: Context, by: By, _: Period, variant: str, season: int) -> None:
    await turn_page(context, by, Period(context.values[0]), variant, season, 0)


@on(ids.POST_BOARD)
async def post_board(context: Context, by: By, period: Period, variant: str, season: int, number: int) -> None:
    context.spend(Cost.POST)
    query = Query.of(by, period, variant, season)
    await standing.score_for(context.database, context.caller, query)
    page = await reading.page_to_post(context.database, context.caller, query, number)
    language = await context.public_language()
    await context.reply.send(await drawn(leaderboard_screen(query, page, 0, language), language), private=False)


async def ask_to_remove(context: Context, number: int) -> None:
    table = await moderation.match_to_remove(context.tables, context.caller, number)
    await context.reply.send(removal_question(table, number, context.language))


@on(ids.REMOVE_RESULT)
async def remove(context: Context, number: int) -> None:
    await moderation.remove_result(context.database, context.caller, number)
    text = context.language.say("Match {number} no longer counts, and the ratings are up to date.", number=number)
    await context.reply.update(Screen(text))


async def ask_to_remove_player(context: Context, user_id: int) -> None:
    player, is_removed = await moderation.find_player(context.database, context.caller, user_id)
    holders = await champion.role_holders(context.database, context.guild_id)
    role = role_goes_to(holders, holders and holders - {user_id}, context.language)
    screen = player_removed(player, context.language) if is_removed else player_question(player, role, context.language)
    await context.reply.send(screen)


@on(ids.REMOVE_PLAYER)
async def remove_player(context: Context, user_id: int, on: bool) -> None:
    player = await moderation.set_removed(context.database, context.caller, user_id, on)
    screen = player_removed if on else player_restored
    await context.reply.update(screen(player, context.language))
    await context.bot.boards_changed(context.guild_id)  # The title may have moved.


async def _board(context: Context, query: Query, number: int) -> Screen:
    context.spend(Cost.PAGE)
    await standing.score_for(context.database, context.caller, query)
    page = await reading.page(context.database, context.caller, query, number)
    screen = leaderboard_screen(query, page, context.user_id, context.language)
    if query.period is Period.YESTERDAY and (own := await standing.yesterdays_round(context.database, context.caller)):
        screen = with_review(screen, own, context.language)
    return await drawn(screen, context.language)
