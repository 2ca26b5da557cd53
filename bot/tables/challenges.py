"""Challenges: a lobby for one named person, which starts when they accept."""

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, HOUR, now
from bot.db.database import Database
from bot.tables import admission, lobby
from bot.tables.admission import Wishes
from bot.tables.live import Tables
from bot.tables.storage import challenges
from bot.tables.table import Status, Table
from engine.rules import SEATS

BETWEEN_TWO = HOUR
REMEMBERED = DAY
MOST_UNANSWERED = 5


async def make(tables: Tables, caller: Caller, user_id: int, wishes: Wishes) -> tuple[Table, bool]:
    """Open a challenge, and say whether to ping. One person's challenges ping once a day until one is accepted."""
    if user_id == caller.user_id:
        raise RefusedError(Refusal.OWN_CHALLENGE)
    if int(wishes.cpus or 0) + 2 > SEATS[-1]:
        raise RefusedError(Refusal.NO_SEAT_FOR_THEM)
    async with tables.lock("person", user_id):
        earlier = await challenges.challengers(tables.database, user_id, since=now() - REMEMBERED)
        if earlier.get(caller.user_id, 0) > now() - BETWEEN_TWO:
            raise RefusedError(Refusal.CHALLENGED_ALREADY)
        table = await admission.open_lobby(tables, caller, wishes, challenged=user_id)
        await challenges.note(tables.database, user_id, caller.user_id)
    return table, caller.user_id not in earlier and len(earlier) < MOST_UNANSWERED


async def accept(tables: Tables, caller: Caller, table_id: int) -> Table:
    table = await admission.join(tables, await tables.get_for(caller, table_id), caller.player, lobby.accept)
    await challenges.forget(tables.database, caller.user_id, table.host.user_id or 0)
    return table


async def note_if_withdrawn(database: Database, caller: Caller, table: Table) -> None:
    """Let a challenge that was taken back be made again at once, corrected. That pings no more than any repeat."""
    if table.challenged and table.status is Status.CANCELLED:
        await challenges.backdate(database, table.challenged, caller.user_id, now() - BETWEEN_TWO)
