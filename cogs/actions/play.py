"""Playing a match."""

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.tables import admission, playing, quick
from bot.tables.table import Table
from bot.tournaments import entering
from cogs.actions.context import Context
from cogs.screens import notices, refusals
from cogs.screens.coaching.rules import rules_screen
from cogs.screens.personal.help import commands_screen, help_screen
from cogs.screens.table.grid import Aside
from cogs.screens.table.public import scores_screen
from engine.moves import Move


async def move(context: Context, table_id: int | str, seen: str, written: Move | str) -> None:
    async with context.claim(table_id) as messages:
        table, miss = await playing.move(context.tables, context.caller, int(table_id), Move.parse(str(written)), seen)
        aside: Aside | None = None
        if miss:
            aside = refusals.why_missed(table, miss, context.language)
        elif messages.was_hinted(table.seat_of(context.user_id), seen):
            aside = await playing.hint(context.tables, context.caller, table)  # One press lasts for the whole turn.
        await _show_grid(context, table, aside)


async def grid(context: Context, table_id: int | str) -> None:
    async with context.claim(table_id):
        table = await _check_in(context, table_id)
        await context.registry.of(table).show_grid(context.reply, table.seat_of(context.user_id), buried_under=1)


async def hint(context: Context, table_id: int | str) -> None:
    async with context.claim(table_id):
        table = await _check_in(context, table_id)
        context.spend(Cost.PAGE)
        await _show_grid(context, table, await playing.hint(context.tables, context.caller, table))


async def scores(context: Context, table_id: int | str) -> None:
    table = await _check_in(context, table_id)
    context.spend(Cost.PAGE)
    await context.reply.send(scores_screen(table, context.language))


async def how_to_play(context: Context, table_id: int | str) -> None:
    table = await _check_in(context, table_id)
    context.spend(Cost.PAGE)
    await context.reply.send(rules_screen(table.setup.rules, context.language))


async def rules(context: Context) -> None:
    context.spend(Cost.PAGE)
    table = await _own_table(context) or await admission.nearest_table(context.tables, context.caller)
    await context.reply.send(rules_screen((table or await context.guild()).setup.rules, context.language))


async def list_commands(context: Context) -> None:
    await context.reply.send(help_screen(context.language))


async def all_commands(context: Context) -> None:
    await context.reply.show(commands_screen(context.language))


async def switch_pause(context: Context) -> None:
    """Answers with the table, so that the others see it."""
    context.spend(Cost.HEAVY, is_for_play=True)
    if not (table := await _own_table(context)):
        raise RefusedError(Refusal.NOT_AT_A_TABLE)
    on = table.seat_of(context.user_id) not in table.pause.asked_by
    table = await playing.set_pause(context.tables, context.caller, table.id, on)
    await context.messages_of(table).public.bring_down(context.reply)


async def dismiss(context: Context) -> None:
    await context.reply.update(notices.dismissed(context.language))


async def _own_table(context: Context) -> Table | None:
    tables = context.tables
    caller = context.caller
    return (
        await admission.own_table(tables, caller)
        or await entering.own_match(context.bot.tournaments, caller)
        or await quick.own_match(tables, caller)
    )


async def _check_in(context: Context, table_id: int | str) -> Table:
    return await playing.check_in(context.tables, context.caller, int(table_id))


async def _show_grid(context: Context, table: Table, aside: Aside | None = None) -> None:
    messages = context.registry.of(table)
    seat = table.seat_of(context.user_id)
    if aside:
        messages.tell(seat, aside)
    await messages.show_grid(context.reply, seat)
