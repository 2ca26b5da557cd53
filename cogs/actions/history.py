"""Past matches: their list, replay, review and record."""

from bot.base.limits import Cost
from bot.coaching import reviewing
from bot.history import past
from bot.tables.table import Table
from bot.tournaments import organising
from cogs import ids
from cogs.actions.context import Context
from cogs.screen import Screen
from cogs.screens.boards.history import history_screen, past_match_screen, record_screen, replay_screen, seed_screen
from cogs.screens.coaching.coach import review_screen
from cogs.screens.coaching.overview import overview_screen
from cogs.screens.words.naming import plain_names


async def list_matches(context: Context, user_id: int | str, page: int | str = 0) -> None:
    context.spend(Cost.PAGE)
    user_id = int(user_id)
    page = int(page)
    _, results, more = await past.listing(context.tables, context.caller, user_id, page)
    has_past = await organising.has_past(context.bot.tournaments, context.caller)
    until = await past.secret_until(context.tables, context.caller, user_id)
    name = await context.name_of(user_id)
    screen = history_screen(
        user_id,
        name,
        results,
        page,
        more,
        context.language,
        has_tournaments=has_past,
        secret_until=until,
        companies=await past.companies(context.tables, results),
    )
    await context.reply.show(screen)


async def open_match(context: Context, user_id: int | str, page: int | str) -> None:
    table = await _past(context, context.values[0], Cost.PAGE)
    back = ids.History(int(user_id), int(page))
    is_own = table.find_seat(context.user_id) is not None
    await context.reply.update(past_match_screen(table, str(back), context.language, is_own=is_own))


async def show_seed(context: Context, table_id: int) -> None:
    await context.reply.send(seed_screen(await _past(context, table_id, Cost.PAGE), context.language))


async def start_replay(context: Context, table_id: int | str) -> None:
    await context.reply.send(await _replay(context, table_id, 0))


async def step_replay(context: Context, table_id: int | str, index: int | str | None = None) -> None:
    await context.reply.update(
        await _replay(context, table_id, int(context.values[0] if context.values else index or 0))
    )


async def start_review(context: Context, table_id: int | str) -> None:
    await context.reply.send(await _overview(context, table_id))


async def back_to_overview(context: Context, table_id: int) -> None:
    await context.reply.update(await _overview(context, table_id))


async def step_review(context: Context, table_id: int | str, page: int | str) -> None:
    context.spend(Cost.PUZZLE)
    table, review = await reviewing.review(context.tables, context.caller, int(table_id))
    await context.reply.update(review_screen(table, review, int(page), context.language))


async def download(context: Context, table_id: int | str) -> None:
    table = await _past(context, table_id, Cost.HEAVY)
    record = await past.record(context.tables, table, plain_names(table.players, context.language))
    await context.reply.send(record_screen(table, record, context.language))


async def _replay(context: Context, table_id: int | str, index: int) -> Screen:
    context.spend(Cost.PAGE)
    table = await past.match_to_study(context.tables, context.caller, int(table_id))
    return replay_screen(table, await past.frames(context.tables, table), index, context.language)


async def _overview(context: Context, table_id: int | str) -> Screen:
    context.spend(Cost.HEAVY)
    table, study = await reviewing.study(context.tables, context.caller, int(table_id))
    return overview_screen(table, study, context.language)


async def _past(context: Context, table_id: int | str, cost: Cost) -> Table:
    context.spend(cost)
    return await past.past_match(context.tables, context.caller, int(table_id))
