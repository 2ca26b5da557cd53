"""Past matches: their list, replay, review and record."""

from bot.club import study
from bot.limits import Cost
from bot.refusals import No, RefusedError
from bot.storage import matches, stats
from bot.tables.table import Table
from bot.tasks import for_study
from cogs.context import Context
from cogs.screen import Screen, button_id
from cogs.screens.coach import review_screen
from cogs.screens.history import history_screen, past_match_screen, record_screen, replay_screen
from cogs.screens.words import plain_names
from engine.match import Entry


async def list_matches(context: Context, user_id: int | str, page: int | str = 0) -> None:
    context.spend(Cost.PAGE)
    user_id, page = int(user_id), int(page)
    results, more = await stats.history(context.bot.database, context.guild_id, user_id, page)
    name = await stats.name_of(context.bot.database, context.guild_id, user_id)
    await context.reply.show(history_screen(user_id, name, results, page, more))


async def open_match(context: Context, user_id: str, page: str) -> None:
    context.spend(Cost.PAGE)
    table, _ = await _finished(context, context.values[0])
    await context.reply.update(past_match_screen(table, back=button_id("history", user_id, page)))


async def start_replay(context: Context, table_id: str) -> None:
    await context.reply.send(await _replay(context, table_id, 0))


async def step_replay(context: Context, table_id: str, index: str = "") -> None:
    await context.reply.update(await _replay(context, table_id, int(index or context.values[0])))


async def start_review(context: Context, table_id: str) -> None:
    await context.reply.send(await _review(context, table_id, 0))


async def step_review(context: Context, table_id: str, page: str) -> None:
    await context.reply.update(await _review(context, table_id, int(page)))


async def download(context: Context, table_id: str) -> None:
    context.spend(Cost.HEAVY)
    table, entries = await _finished(context, table_id)
    record = await for_study(table.record(plain_names(table.players), entries).dumps)
    await context.reply.send(record_screen(table, record))


async def _replay(context: Context, table_id: str, index: int) -> Screen:
    context.spend(Cost.PAGE)
    table, entries = await _finished(context, table_id)
    return replay_screen(table, await for_study(lambda: study.frames(table.first_deal(), entries)), index)


async def _review(context: Context, table_id: str, page: int) -> Screen:
    context.spend(Cost.HEAVY)
    table, entries = await _finished(context, table_id)
    seat = table.seat_of(context.user_id)
    return review_screen(table, await for_study(lambda: study.review(table.first_deal(), entries, seat)), page)


async def _finished(context: Context, table_id: str) -> tuple[Table, tuple[Entry, ...]]:
    """The one way to a match's entries, so nothing shows deals that are still secret."""
    table = await context.table(table_id)
    if table.is_secret:
        raise RefusedError(No.NOT_OVER if table.day is None else No.DAILY_SECRET)
    return table, tuple(await matches.entries(context.bot.database, table.id))
