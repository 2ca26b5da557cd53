"""The buttons of a lobby, its Options and a challenge."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.base.errors import RefusedError
from bot.base.limits import Cost
from bot.tables import admission, challenges, clock, lobby, playing
from bot.tables.live import Step
from bot.tables.news import STILL_THERE
from bot.tables.table import Table
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.delivery.failures import DeliveryError
from cogs.kit.language import language_for
from cogs.kit.screen import Screen
from cogs.rules.screens.how_to_play import rules_screen
from cogs.tables.messages import TableMessages
from cogs.tables.registry import claim, registry_of
from cogs.tables.screens.lobby import host_is_away
from cogs.tables.screens.options import REMOVE, options_screen
from cogs.tables.screens.pings import unseated_screen
from engine.seats import Level


@on(ids.JOIN)
async def join(context: Context, table_id: int) -> None:
    async with _answering(context, table_id) as messages:
        await admission.join(context.tables, messages.table, context.caller.player)


@on(ids.UNSEAT)
async def leave(context: Context, table_id: int) -> None:
    await _change(context, table_id, lambda table: lobby.leave(table, context.user_id))


@on(ids.LOBBY_OPTIONS)
async def options(context: Context, table_id: int) -> None:
    """Show the lobby's Options to the host, and the rules to anyone else."""
    context.spend(Cost.PAGE)
    async with claim(context, table_id) as messages:
        table = await playing.check_in(context.tables, context.caller, table_id)
        await messages.renew(context.reply)
    if lobby.is_run_by(table, context.user_id):
        await context.reply.send(await _options(context, table))
    else:
        await context.reply.send(rules_screen(table.setup.rules, context.language, table.id))


@on(ids.USE_LAST_RULES)
async def use_last_rules(context: Context, table_id: int) -> None:
    last = await admission.last_setup(context.database, context.caller)
    await _change(context, table_id, lambda table: lobby.configure(table, context.user_id, lambda now: last or now))


@on(ids.STAY)
async def stay(context: Context, table_id: int) -> None:
    """Keep a lobby open. Nothing else changes: the click itself shows that the host is there."""
    await _change(context, table_id, lambda table: lobby.configure(table, context.user_id, lambda setup: setup))


@on(ids.ADD_CPU)
async def add_cpu(context: Context, table_id: int, seen: str) -> None:
    await _change(context, table_id, lambda table: lobby.add_cpu(table, context.user_id, seen))


@on(ids.CHANGE_SEAT)
async def change_seat(context: Context, table_id: int, seen: str) -> None:
    seat, choice = context.values[0].split()
    level = None if choice == REMOVE else Level(choice)
    before = await context.table(table_id)
    await _change(context, table_id, lambda table: lobby.change_seat(table, context.user_id, seen, int(seat), level))
    if not before.attention.has_clicked_within(int(seat), STILL_THERE):
        await _tell_unseated(context, before, int(seat))


@on(ids.PRACTICE)
async def set_practice(context: Context, table_id: int, on: bool) -> None:
    await _change(context, table_id, lambda table: lobby.set_practice(table, context.user_id, on))


@on(ids.SET_HOLES)
async def set_holes(context: Context, table_id: int, holes: int) -> None:
    await _change(context, table_id, lambda table: lobby.set_holes(table, context.user_id, holes))


@on(ids.CANCEL)
async def cancel(context: Context, table_id: int) -> None:
    async with _answering(context, table_id):
        table = await context.change(table_id, lambda newest: lobby.cancel(newest, context.user_id))
        await challenges.note_if_withdrawn(context.database, context.caller, table)


@on(ids.START)
async def start(context: Context, table_id: int) -> None:
    async with _answering(context, table_id) as messages:
        before = messages.table
        table = await admission.start(context.tables, context.caller, table_id)
    if may_start_at := clock.guests_may_start_at(table):
        await context.reply.send(Screen(host_is_away(table, may_start_at, context.language)))
    else:
        await _tell_unseated(context, before, before.host_seat)
        await messages.open_grid(context.reply, table.seat_of(context.user_id))


@on(ids.ACCEPT)
async def accept(context: Context, table_id: int) -> None:
    async with _answering(context, table_id) as messages:
        table = await challenges.accept(context.tables, context.caller, table_id)
    await messages.open_grid(context.reply, table.seat_of(context.user_id))


@on(ids.DECLINE)
async def decline(context: Context, table_id: int) -> None:
    await _change(context, table_id, lambda table: lobby.decline(table, context.user_id))


async def _options(context: Context, table: Table) -> Screen:
    return options_screen(table, await admission.last_setup(context.database, context.caller), context.language)


async def _tell_unseated(context: Context, before: Table, seat: int) -> None:
    """Ping the person in this seat, if the click has taken it from them."""
    user_id = before.players[seat].user_id
    if user_id and not (await context.table(before.id)).holds(user_id):
        screen = unseated_screen(user_id, seat == before.host_seat, language_for(before.locale))
        with suppress(DeliveryError):  # The click has done its work.
            await context.reply.send(screen, private=False)


async def _change(context: Context, table_id: int, step: Step) -> None:
    async with _answering(context, table_id):
        await context.change(table_id, step)


@asynccontextmanager
async def _answering(context: Context, table_id: int) -> AsyncIterator[TableMessages]:
    """Wrap a change to a table, and then answer the click with the table or its Options as they now are."""
    async with claim(context, table_id) as messages:
        try:
            yield messages
        except RefusedError:
            # The lobby that was clicked may be out of date.
            registry_of(context.bot).show(await context.table(table_id))
            is_old = not messages.public.is_message(context.reply.message_id)
            if (is_old or messages.public.needs_an_answer) and not context.reply.clicked_private:
                await messages.answer_table(context.reply)
            raise
        if context.reply.clicked_private and not messages.table.started:
            await context.reply.update(await _options(context, messages.table))
        else:
            await messages.answer_table(context.reply)
