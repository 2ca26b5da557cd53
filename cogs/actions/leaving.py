"""`/golf leave`."""

from bot.base.errors import Refusal, RefusedError
from bot.tables import challenges, playing
from bot.tables.table import Table
from bot.tournaments import in_play
from bot.tournaments.tournament import Tournament
from cogs.actions import tournament
from cogs.actions.context import Context
from cogs.screens.table import leaving


async def ask_to_leave(context: Context) -> None:
    match await in_play.own(context.bot.tournaments, context.caller):
        case []:
            raise RefusedError(Refusal.NOTHING_TO_LEAVE)
        case [only] if in_play.is_at_hand(only, context.caller):
            await _ask_about(context, only)
        case found:
            await context.reply.send(leaving.which_to_leave(found, context.language))


async def choose(context: Context) -> None:
    for each in await in_play.own(context.bot.tournaments, context.caller):
        if str(each.id) == context.values[0]:
            return await _ask_about(context, each)
    raise RefusedError(Refusal.STALE)


async def leave(context: Context, table_id: int | str) -> None:
    table = await playing.leave(context.tables, context.caller, int(table_id))
    await challenges.note_if_withdrawn(context.tables, context.caller, table)
    await context.reply.show(leaving.left(table, context.language))


async def _ask_about(context: Context, chosen: Table | Tournament) -> None:
    """Leaving a lobby costs nothing, so that needs no question."""
    if isinstance(chosen, Tournament):
        await tournament.ask_to_leave(context, chosen.id)
    elif chosen.started:
        await context.reply.show(leaving.leave_question(chosen, chosen.seat_of(context.user_id), context.language))
    else:
        await leave(context, chosen.id)
