"""The lobby's buttons."""

from collections.abc import Awaitable

from bot.refusals import RefusedError
from bot.tables import admission, lobby
from bot.tables.service import Step
from bot.tables.table import Table
from cogs.context import Context
from cogs.screens.lobby import REMOVE
from cogs.stage import Stage
from engine.seats import Level


async def join(context: Context, table_id: str) -> None:
    table = await context.table(table_id)
    await _answer(context, table_id, admission.join(context.bot.tables, table, context.player))


async def leave(context: Context, table_id: str) -> None:
    await _change(context, table_id, lambda table: lobby.leave(table, context.user_id))


async def add_cpu(context: Context, table_id: str, seen: str) -> None:
    await _change(context, table_id, lambda table: lobby.add_cpu(table, context.user_id, seen))


async def change_seat(context: Context, table_id: str, seen: str) -> None:
    seat, choice = context.values[0].split()
    level = None if choice == REMOVE else Level(choice)
    await _change(context, table_id, lambda table: lobby.change_seat(table, context.user_id, seen, int(seat), level))


async def set_practice(context: Context, table_id: str, on: str) -> None:
    await _change(context, table_id, lambda table: lobby.set_practice(table, context.user_id, on == "1"))


async def cancel(context: Context, table_id: str) -> None:
    await _change(context, table_id, lambda table: lobby.cancel(table, context.user_id))


async def start(context: Context, table_id: str) -> None:
    stage = await _change(context, table_id, lambda table: lobby.start(table, context.user_id))
    await stage.open_grid(context.reply, stage.table.seat_of(context.user_id))


async def _change(context: Context, table_id: str, step: Step) -> Stage:
    return await _answer(context, table_id, context.change(table_id, step))


async def _answer(context: Context, table_id: str, change: Awaitable[Table]) -> Stage:
    try:
        stage = context.stage(await change)
    except RefusedError:
        context.stages.show(await context.table(table_id))  # The lobby that was clicked may be out of date.
        raise
    await stage.answer_table(context.reply)
    return stage
