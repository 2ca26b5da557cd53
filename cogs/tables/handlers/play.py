"""Playing a match."""

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.tables import admission, line, playing, quick
from bot.tables.table import Table
from cogs.kit import ids, refusals
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.rules.screens.how_to_play import rules_screen
from cogs.tables.registry import claim, messages_of, registry_of
from cogs.tables.screens.grid import Aside
from cogs.tables.screens.line import line_screen
from cogs.tables.screens.public import scores_screen
from engine.moves import Move


@on(ids.MAKE_MOVE)
async def move(context: Context, table_id: int, seen: str, chosen: Move) -> None:
    async with claim(context, table_id) as messages:
        if _is_onlooker(context, messages.table):
            await context.reply.send(line_screen(messages.table, context.user_id, context.language))
            return
        table, miss = await playing.move(context.tables, context.caller, table_id, chosen, seen)
        aside: Aside | None = None
        if miss:
            aside = refusals.why_missed(table, miss, context.language)
        elif messages.was_hinted(table.seat_of(context.user_id), seen) and _is_same_turn(table, seen):
            aside = await playing.hint(context.tables, context.caller, table)  # One press lasts for the whole turn.
        await _show_grid(context, table, aside)


def _is_same_turn(table: Table, seen: str) -> bool:
    board = table.match.board
    return board.is_mid_turn or board.position == seen


@on(ids.MY_GRID)
async def grid(context: Context, table_id: int) -> None:
    async with claim(context, table_id):
        table = await _check_in(context, table_id)
        if _is_onlooker(context, table):
            await context.reply.send(line_screen(table, context.user_id, context.language))
        else:
            messages = registry_of(context.bot).of(table)
            await messages.show_grid(context.reply, table.seat_of(context.user_id), buried_under=1)


def _is_onlooker(context: Context, table: Table) -> bool:
    return table.find_seat(context.user_id) is None and line.can_form_at(table)


@on(ids.HINT)
async def hint(context: Context, table_id: int) -> None:
    async with claim(context, table_id):
        table = await _check_in(context, table_id)
        context.spend(Cost.PAGE)
        await _show_grid(context, table, await playing.hint(context.tables, context.caller, table))


@on(ids.SCORES)
async def scores(context: Context, table_id: int) -> None:
    table = await _check_in(context, table_id)
    context.spend(Cost.PAGE)
    await context.reply.send(scores_screen(table, context.language))


@on(ids.HOW_TO_PLAY)
async def how_to_play(context: Context, table_id: int) -> None:
    table = await _check_in(context, table_id)
    context.spend(Cost.PAGE)
    await context.reply.send(rules_screen(table.setup.rules, context.language, table.id))


async def rules(context: Context) -> None:
    context.spend(Cost.PAGE)
    table = await _own_table(context) or await admission.nearest_table(context.tables, context.caller)
    setup = (table or await context.guild()).setup
    await context.reply.send(rules_screen(setup.rules, context.language, table.id if table else None))


@on(ids.SET_PAUSE)
async def set_pause(context: Context, table_id: int, on: bool) -> None:
    async with claim(context, table_id) as messages:
        table = await playing.set_pause(context.tables, context.caller, table_id, on)
        if context.reply.clicked_private:
            await messages.show_grid(context.reply, table.seat_of(context.user_id))
        else:
            await messages.answer_table(context.reply)


async def switch_pause(context: Context) -> None:
    """Ask for a pause, take that back, or play on. The answer is the table, so that the others see it."""
    context.spend(Cost.HEAVY, is_for_play=True)
    if not (table := await _own_table(context)):
        raise RefusedError(Refusal.NOT_AT_A_TABLE)
    on = not table.is_on_pause and table.seat_of(context.user_id) not in table.pause.wanted_by
    messages = messages_of(context, table)
    with messages.claim(messages.public.posted and messages.public.posted.id):
        await playing.set_pause(context.tables, context.caller, table.id, on)
        await messages.public.bring_down(context.reply)


async def _own_table(context: Context) -> Table | None:
    tables = context.tables
    caller = context.caller
    return (
        await admission.own_table(tables, caller)
        or await admission.own_fixture(tables, caller)
        or await quick.own_match(tables, caller)
    )


async def _check_in(context: Context, table_id: int) -> Table:
    return await playing.check_in(context.tables, context.caller, table_id)


async def _show_grid(context: Context, table: Table, aside: Aside | None) -> None:
    messages = registry_of(context.bot).of(table)
    seat = table.seat_of(context.user_id)
    if aside:
        messages.tell(seat, aside)
    await messages.show_grid(context.reply, seat)
