"""Who may open a table, or sit down at one, and where."""

from collections.abc import Set

from bot.refusals import No, RefusedError, WrongChannelError
from bot.storage import guilds, matches
from bot.tables import lobby
from bot.tables.service import Tables
from bot.tables.table import Player, Status, Table

TABLES_PER_CHANNEL = 5
TABLES_PER_SERVER = 500


async def check_channel(tables: Tables, guild_id: int, places: Set[int]) -> None:
    """`places` is a channel and, for a thread, the channel that it is in."""
    allowed = (await guilds.get(tables.database, guild_id)).channels
    if allowed and places.isdisjoint(allowed):
        raise WrongChannelError(allowed)


async def open_table(tables: Tables, table: Table) -> Table:
    """Returns the new table or, if the same rematch is already open, that one with the would-be host seated."""
    async with tables.lock("guild", table.guild_id):
        others = await tables.in_channel(table.guild_id, table.channel_id)
        for other in others:
            if table.rematch_of and other.rematch_of == table.rematch_of and other.status is Status.LOBBY:
                return await _seat(tables, other, table.host, others)
        _check_free(table.host, others)
        if len(others) >= TABLES_PER_CHANNEL:
            raise RefusedError(No.CHANNEL_FULL)
        if await matches.count_open(tables.database, table.guild_id) >= TABLES_PER_SERVER:
            raise RefusedError(No.SERVER_FULL)
        return await tables.create(table)


async def join(tables: Tables, table: Table, player: Player) -> Table:
    async with tables.lock("guild", table.guild_id):
        return await _seat(tables, table, player, await tables.in_channel(table.guild_id, table.channel_id))


async def _seat(tables: Tables, table: Table, player: Player, in_channel: list[Table]) -> Table:
    _check_free(player, [other for other in in_channel if other.id != table.id])
    return await tables.change(table.id, lambda newest: lobby.join(newest, player))


def _check_free(player: Player, tables: list[Table]) -> None:
    if player.user_id and any(table.holds(player.user_id) for table in tables):
        raise RefusedError(No.SEATED_ELSEWHERE)
