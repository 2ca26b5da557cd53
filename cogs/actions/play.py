"""Playing a match."""

from bot.limits import Cost
from bot.refusals import No, RefusedError
from bot.tables import play
from bot.tables.table import Mode, Status, Table
from bot.tasks import for_play
from cogs.context import Context
from cogs.screens import notices
from cogs.screens.grid import Aside
from cogs.screens.rules import HELP, rules_screen
from cogs.screens.table import scores_screen
from engine.ai import coach
from engine.moves import IllegalMoveError, Move


async def move(context: Context, table_id: str, seen: str, written: str) -> None:
    aside = None
    try:
        table = await context.change(table_id, lambda t: play.make_move(t, context.user_id, Move.parse(written), seen))
    except IllegalMoveError as error:
        table = await _check_in(context, table_id)
        aside = notices.why_illegal(table, error.reason)
    except RefusedError as refusal:
        if refusal.why not in (No.STALE, No.OVER):
            raise
        table, aside = await _check_in(context, table_id), notices.REFUSALS[refusal.why]
    if not aside and context.stages.of(table).was_hinted(table.seat_of(context.user_id), seen):
        await _show_hint(context, table)  # One press of Hint lasts for the whole turn.
    else:
        await _show_grid(context, table, aside)


async def grid(context: Context, table_id: str) -> None:
    await _show_grid(context, await _check_in(context, table_id))


async def hint(context: Context, table_id: str) -> None:
    table = await _check_in(context, table_id)
    if table.mode is not Mode.PRACTICE:
        raise RefusedError(No.NO_HINTS)
    context.spend(Cost.PAGE)
    await _show_hint(context, table)


async def scores(context: Context, table_id: str) -> None:
    table = await _check_in(context, table_id)
    context.spend(Cost.PAGE)
    await context.reply.send(scores_screen(table))


async def how_to_play(context: Context, table_id: str) -> None:
    table = await _check_in(context, table_id)
    context.spend(Cost.PAGE)
    await context.reply.send(rules_screen(table.setup.rules))


async def rules(context: Context) -> None:
    context.spend(Cost.PAGE)
    table = await _nearest_table(context)
    await context.reply.send(rules_screen((table or await context.guild()).setup.rules))


async def list_commands(context: Context) -> None:
    await context.reply.send(HELP)


async def bring_table_down(context: Context) -> None:
    context.spend(Cost.HEAVY)
    if not (table := await _nearest_table(context)):
        raise RefusedError(No.NO_TABLE_HERE)
    await context.stage(await _check_in(context, table.id)).public.bring_down(context.reply)


async def ask_to_leave(context: Context) -> None:
    if not (table := await context.own_table()):
        raise RefusedError(No.NOT_AT_A_TABLE)
    if table.status is Status.LOBBY:
        await leave(context, table.id)
    else:
        await context.reply.send(notices.leave_question(table, table.seat_of(context.user_id)))


async def leave(context: Context, table_id: int | str) -> None:
    await context.reply.show(notices.left(await context.change(table_id, lambda t: play.leave(t, context.user_id))))


async def dismiss(context: Context) -> None:
    await context.reply.update(notices.DISMISSED)


async def _check_in(context: Context, table_id: int | str) -> Table:
    return await context.change(table_id, lambda table: play.check_in(table, context.user_id))


async def _show_grid(context: Context, table: Table, aside: Aside | None = None) -> None:
    stage, seat = context.stage(table), table.seat_of(context.user_id)
    if aside:
        stage.tell(seat, aside)
    await stage.show_grid(context.reply, seat)


async def _show_hint(context: Context, table: Table) -> None:
    view, advice = table.match.view(table.seat_of(context.user_id)), None
    if view.choices and table.is_open:
        advice = await for_play(lambda: coach.hint(view))
        table = await context.table(table.id)
    now = table.match.view(view.seat)
    is_current = (now.board.position, now.grid) == (view.board.position, view.grid)
    await _show_grid(context, table, advice if is_current else None)


async def _nearest_table(context: Context) -> Table | None:
    """The person's own table in this channel, or else the one that was last in use."""
    return max(await context.tables_here(), key=lambda t: (t.holds(context.user_id), t.closes_at), default=None)
