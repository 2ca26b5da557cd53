"""What a seated person can do in a match."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.tasks import for_play
from bot.tables import admission, play
from bot.tables.clock import takes_room
from bot.tables.live import Tables
from bot.tables.table import Table
from engine.ai import coach
from engine.moves import IllegalMoveError, Move, Reason


async def tables_to_end(tables: Tables, caller: Caller, channel_id: int) -> list[Table]:
    caller.require_manager()
    if not (found := await tables.in_channel(caller.guild_id, channel_id)):
        raise RefusedError(Refusal.NO_TABLE_HERE)
    return sorted(found, key=lambda table: (takes_room(table), table.closes_at), reverse=True)


async def end_table(tables: Tables, caller: Caller, table_id: int) -> Table:
    caller.require_manager()
    if not (await tables.get_for(caller, table_id)).is_open:
        raise RefusedError(Refusal.OVER)
    return await tables.change(table_id, play.void)


class Attempt(NamedTuple):
    table: Table
    miss: Reason | Refusal | None = None
    """Why the move changed nothing."""


async def move(tables: Tables, caller: Caller, table_id: int, chosen: Move, seen: str) -> Attempt:
    """Try a move. One that is late or out of turn still shows that its player is there."""
    miss: Reason | Refusal
    try:
        table = await tables.change_for(caller, table_id, lambda t: play.make_move(t, caller.user_id, chosen, seen))
        return Attempt(table)
    except IllegalMoveError as error:
        miss = error.reason
    except RefusedError as refusal:
        if refusal.why not in (Refusal.STALE, Refusal.OVER):
            raise
        miss = refusal.why
    return Attempt(await check_in(tables, caller, table_id), miss)


async def check_in(tables: Tables, caller: Caller, table_id: int) -> Table:
    return await tables.change_for(caller, table_id, lambda table: play.check_in(table, caller.user_id))


async def resume(tables: Tables, caller: Caller, table_id: int) -> Table:
    table = await check_in(tables, caller, table_id)
    if not table.is_open:
        raise RefusedError(Refusal.OVER)
    return table


async def leave(tables: Tables, caller: Caller, table_id: int) -> Table:
    return await tables.change_for(caller, table_id, lambda table: play.leave(table, caller.user_id))


async def set_pause(tables: Tables, caller: Caller, table_id: int, on: bool) -> Table:
    return await tables.change_for(caller, table_id, lambda table: play.set_pause(table, caller.user_id, on))


async def hint(tables: Tables, caller: Caller, table: Table) -> coach.Hint | None:
    """The coach's advice. None if there is nothing to decide, or the match moved on while the coach thought."""
    if not table.policy.has_hints:
        raise RefusedError(Refusal.NO_HINTS)
    view = table.match.view(table.seat_of(caller.user_id))
    if not (view.choices and table.is_open):
        return None
    advice = await for_play(lambda: coach.hint_in_play(table.match, view.seat))
    newest = (await tables.get(table.id)).match.view(view.seat)
    return advice if (newest.board.position, newest.grid) == (view.board.position, view.grid) else None


@asynccontextmanager
async def sharing(tables: Tables, caller: Caller, table_id: int) -> AsyncIterator[Table]:
    """Yields a person's own match to post. If that fails, they may try again."""

    def claim(table: Table) -> Table:
        table.seat_of(caller.user_id)
        if table.is_open:
            raise RefusedError(Refusal.NOT_OVER)
        if table.is_shared:
            raise RefusedError(Refusal.ALREADY_SHARED)
        return replace(table, is_shared=True)

    await admission.check_may_post(tables.database, caller)
    table = await tables.change_for(caller, table_id, claim)
    try:
        yield table
    except Exception:
        await tables.change(table_id, lambda newest: replace(newest, is_shared=False))
        raise
