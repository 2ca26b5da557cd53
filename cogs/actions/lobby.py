"""The lobby's buttons."""

from bot.tables import lobby
from bot.tables.service import Step
from cogs.context import Context
from cogs.screens.lobby import REMOVE
from engine.seats import Level


async def join(context: Context, table_id: str) -> None:
    table = await context.bot.tables.join(await context.table(table_id), context.player)
    await context.stage(table).answer_table(context.reply)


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
    table = await context.change(table_id, lambda table: lobby.start(table, context.user_id))
    stage = context.stage(table)
    await stage.answer_table(context.reply)
    await stage.open_grid(context.reply, table.seat_of(context.user_id))


async def _change(context: Context, table_id: str, step: Step) -> None:
    await context.stage(await context.change(table_id, step)).answer_table(context.reply)
