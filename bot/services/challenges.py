"""Challenges: a lobby for one named person, which starts when they accept."""

from bot.refusals import Refusal, RefusedError
from bot.services import admission
from bot.services.admission import Wishes
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import challenges
from bot.tables import lobby
from bot.tables.table import Table
from bot.times import DAY, now

REMEMBERED = DAY
MOST_UNANSWERED = 5


async def make(tables: Tables, caller: Caller, user_id: int, wishes: Wishes) -> Table:
    """One that is not accepted cannot be repeated for a day, and only a few people can make one."""
    if user_id == caller.user_id:
        raise RefusedError(Refusal.OWN_CHALLENGE)
    async with tables.lock("person", user_id):
        earlier = await challenges.challengers(tables.database, user_id, since=now() - REMEMBERED)
        if caller.user_id in earlier or len(earlier) >= MOST_UNANSWERED:
            raise RefusedError(Refusal.CHALLENGED_ALREADY)
        table = await admission.open_lobby(tables, caller, wishes, challenged=user_id)
        await challenges.note(tables.database, user_id, caller.user_id)
    return table


async def accept(tables: Tables, caller: Caller, table_id: int) -> Table:
    table = await admission.join(tables, await tables.get_for(caller, table_id), caller.player, lobby.accept)
    await challenges.forget(tables.database, caller.user_id, table.host.user_id or 0)
    return table
