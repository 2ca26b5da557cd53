"""`/golf history`, and its buttons."""

from bot.base.limits import Cost
from bot.history import past
from bot.tables.table import Table
from bot.tournaments import organising
from cogs.history.screens import history_screen, past_match_screen, record_screen, replay_screen, seed_screen
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.screen import Screen
from cogs.kit.words.naming import plain_names


@on(ids.HISTORY)
async def list_matches(context: Context, user_id: int, page: int) -> None:
    context.spend(Cost.PAGE)
    results, more = await past.results_page(context.database, context.guild_id, user_id, page)
    has_past = await organising.has_past(context.bot.tournaments, context.caller)
    until = await past.secret_until(context.database, context.caller, user_id)
    name = await context.name_of(user_id)
    listed = [await past.listed(context.database, result) for result in results]
    screen = history_screen(
        user_id, name, listed, page, more, context.language, has_tournaments=has_past, secret_until=until
    )
    await context.reply.show(screen)


@on(ids.PAST_MATCH)
async def open_match(context: Context, user_id: int, page: int) -> None:
    table = await _past(context, int(context.values[0]), Cost.PAGE)
    back = ids.HISTORY(user_id, page)
    is_own = table.find_seat(context.user_id) is not None
    await context.reply.update(past_match_screen(table, back, context.language, is_own=is_own))


@on(ids.SEED)
async def show_seed(context: Context, table_id: int) -> None:
    context.spend(Cost.PAGE)
    await context.reply.send(seed_screen(await context.table(table_id), context.language))


@on(ids.REPLAY)
async def start_replay(context: Context, table_id: int) -> None:
    await context.reply.send(await _replay(context, table_id, 0))


@on(ids.FRAME)
async def step_replay(context: Context, table_id: int, index: int | None) -> None:
    frame = int(context.values[0] if context.values else index or 0)
    await context.reply.update(await _replay(context, table_id, frame))


@on(ids.RECORD)
async def download(context: Context, table_id: int) -> None:
    table = await _past(context, table_id, Cost.HEAVY)
    record = await past.record(context.database, table, plain_names(table.players, context.language))
    await context.reply.send(record_screen(table, record, context.language))


async def _replay(context: Context, table_id: int, index: int) -> Screen:
    context.spend(Cost.PAGE)
    table = await past.match_to_study(context.tables, context.caller, table_id)
    return replay_screen(table, await past.frames(context.database, table), index, context.language)


async def _past(context: Context, table_id: int, cost: Cost) -> Table:
    context.spend(cost)
    return await past.past_match(context.tables, context.caller, table_id)
