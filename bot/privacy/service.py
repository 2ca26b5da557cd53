"""A person's own data: a copy of it, or its erasure in the middle of a match."""

import json
from collections.abc import Sequence

from bot.privacy import storage
from bot.services.tables import Tables
from bot.tables import play
from bot.tables.table import Table
from bot.tables.venue import Shard
from bot.tasks import in_background


async def export(tables: Tables, user_id: int) -> bytes:
    data = {"format": "golf-personal-data", "version": 1, **await storage.export(tables.database, user_id)}
    return await in_background(lambda: json.dumps(data, indent=1).encode())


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
