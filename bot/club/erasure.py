"""Erasing a person, who may be in the middle of a match."""

from collections.abc import Sequence

from bot.storage import matches, privacy
from bot.storage.shards import Shard
from bot.tables import play
from bot.tables.service import Tables
from bot.tables.table import Table


async def erase(tables: Tables, shards: Sequence[Shard], user_id: int) -> list[Table]:
    """Returns this process's tables that the person was at. At another's, the clock deals with the empty seat."""
    seated = await tables.get_all(await matches.open_with(tables.database, user_id))
    ours = [table.id for table in seated if any(shard.holds(table.guild_id) for shard in shards)]
    for table_id in ours:
        await tables.change(table_id, lambda table: play.leave(table, user_id) if table.holds(user_id) else table)
    await privacy.erase(tables.database, user_id)
    tables.forget(lambda table: table.find_seat(user_id) is not None)
    return await tables.get_all(ours)
