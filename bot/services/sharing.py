"""Posting the result of a private match."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.refusals import Refusal, RefusedError
from bot.services import admission
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.tables.table import Table


@asynccontextmanager
async def once(tables: Tables, caller: Caller, table_id: int) -> AsyncIterator[Table]:
    """Yields a person's own match to post. If that fails, they may try again."""

    def claim(table: Table) -> Table:
        table.seat_of(caller.user_id)
        if table.is_open:
            raise RefusedError(Refusal.NOT_OVER)
        if table.is_shared:
            raise RefusedError(Refusal.ALREADY_SHARED)
        return replace(table, is_shared=True)

    await admission.check_may_post(tables, caller)
    table = await tables.change_for(caller, table_id, claim)
    try:
        yield table
    except Exception:
        await tables.change(table_id, lambda newest: replace(newest, is_shared=False))
        raise
