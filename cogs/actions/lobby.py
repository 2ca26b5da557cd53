"""The buttons that are answered with the public message: a lobby's, a challenge's, and Pause."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.refusals import RefusedError
from bot.services import admission, challenges, playing
from bot.services.tables import Step
from bot.tables import lobby
from cogs.actions.context import Context
from cogs.messages.table import TableMessages
from cogs.screens.table.lobby import REMOVE
from engine.seats import Level


async def join(context: Context, table_id: int | str) -> None:
    async with _answering(context, table_id) as messages:
        await admission.join(context.tables, messages.table, context.caller.player)


async def leave(context: Context, table_id: int | str) -> None:
    await _change(context, table_id, lambda table: lobby.leave(table, context.user_id))


async def add_cpu(context: Context, table_id: int | str, seen: str) -> None:
    await _change(context, table_id, lambda table: lobby.add_cpu(table, context.user_id, seen))


async def change_seat(context: Context, table_id: int | str, seen: str) -> None:
    seat, choice = context.values[0].split()
    level = None if choice == REMOVE else Level(choice)
    await _change(context, table_id, lambda table: lobby.change_seat(table, context.user_id, seen, int(seat), level))


async def set_practice(context: Context, table_id: int | str, on: int | str) -> None:
    await _change(context, table_id, lambda table: lobby.set_practice(table, context.user_id, bool(int(on))))


async def set_holes(context: Context, table_id: int, holes: int) -> None:
    await _change(context, table_id, lambda table: lobby.set_holes(table, context.user_id, holes))


async def cancel(context: Context, table_id: int | str) -> None:
    async with _answering(context, table_id):
        table = await context.change(table_id, lambda newest: lobby.cancel(newest, context.user_id))
        await challenges.note_if_withdrawn(context.tables, context.caller, table)


async def start(context: Context, table_id: int | str) -> None:
    async with _answering(context, table_id) as messages:
        await admission.start(context.tables, context.caller, int(table_id))
    await messages.open_grid(context.reply, messages.table.seat_of(context.user_id))


async def accept(context: Context, table_id: int) -> None:
    async with _answering(context, table_id) as messages:
        table = await challenges.accept(context.tables, context.caller, table_id)
    await messages.open_grid(context.reply, table.seat_of(context.user_id))


async def decline(context: Context, table_id: int) -> None:
    await _change(context, table_id, lambda table: lobby.decline(table, context.user_id))


async def set_pause(context: Context, table_id: int, on: int) -> None:
    async with _answering(context, table_id):
        await playing.set_pause(context.tables, context.caller, table_id, bool(on))


async def _change(context: Context, table_id: int | str, step: Step) -> None:
    async with _answering(context, table_id):
        await context.change(table_id, step)


@asynccontextmanager
async def _answering(context: Context, table_id: int | str) -> AsyncIterator[TableMessages]:
    """Answers with the lobby as the change leaves it."""
    async with context.claim(table_id) as messages:
        try:
            yield messages
        except RefusedError:
            context.registry.show(await context.table(table_id))  # The lobby that was clicked may be out of date.
            if messages.public.needs_an_answer:
                await messages.answer_table(context.reply)
            raise
        await messages.answer_table(context.reply)
