"""Erasing a person's data, also in the middle of a match."""

from collections.abc import Sequence

from bot.privacy import storage
from bot.services.tables import Tables
from bot.tables import play
from bot.tables.table import Table
from bot.tables.venue import Shard


async def erase(tables: Tables, shards: Sequence[Shard], user_id: int) -> list[Table]:
    """Returns this process's tables that the person was at. At another's, the next click gives up their seat."""
    seated = await tables.with_person(user_id)
    ours = [table.id for table in seated if table.is_timed_by(shards)]
    for table_id in ours:
        await tables.change(table_id, lambda table: play.leave_if_seated(table, user_id))
    await storage.erase(tables.database, user_id)
    tables.forget(lambda table: any(player.user_id == user_id for player in table.players + table.invited))
    await tables.database.tidy()
    return await tables.get_all(ours)
