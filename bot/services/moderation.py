"""What needs Manage Server. Each function checks for itself, as a button can outlive the permission."""

from collections.abc import Callable

from bot.club.servers import Guild
from bot.days import OFFSETS
from bot.refusals import Refusal, RefusedError
from bot.services import removal
from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import guilds, ledger, members
from bot.storage.ledger import Deed
from bot.tables import play
from bot.tables.clock import takes_room
from bot.tables.setup import Setup
from bot.tables.table import Player, Table
from bot.tables.venue import Place


async def settings(tables: Tables, caller: Caller) -> Guild:
    caller.require_manager()
    return await guilds.get(tables.database, caller.club_id)


async def change_defaults(tables: Tables, caller: Caller, change: Callable[[Setup], Setup]) -> Guild:
    return await _change(tables, caller, lambda guild: guild._replace(setup=change(guild.setup)))


async def limit_channels(tables: Tables, caller: Caller, channels: tuple[int, ...]) -> Guild:
    return await _change(tables, caller, lambda guild: guild._replace(channels=channels))


async def set_language(tables: Tables, caller: Caller, language: str) -> Guild:
    return await _change(tables, caller, lambda guild: guild._replace(language=language))


async def allow_calls(tables: Tables, caller: Caller, on: bool) -> Guild:
    return await _change(tables, caller, lambda guild: guild._replace(calls_off=not on))


async def set_season_months(tables: Tables, caller: Caller, months: int) -> Guild:
    return await _change(tables, caller, lambda guild: guild.with_season_months(months))


async def set_day_offset(tables: Tables, caller: Caller, offset: int) -> Guild:
    """A conversation has no managers, so anyone in it may."""
    if caller.place is not Place.DM:
        caller.require_manager()
    if offset not in OFFSETS:
        raise RefusedError(Refusal.UNKNOWN_BUTTON)
    return await guilds.change(
        tables.database, caller.club_id, lambda guild: guild._replace(calendar=guild.calendar.with_offset(offset))
    )


async def start_season(tables: Tables, caller: Caller, season: int) -> Guild:
    """The season is named, so a doubled click starts only one."""
    return await _change(tables, caller, lambda guild: guild._replace(season=max(guild.season, season)))


async def tables_to_end(tables: Tables, caller: Caller, channel_id: int) -> list[Table]:
    caller.require_manager()
    if not (found := await tables.in_channel(caller.club_id, channel_id)):
        raise RefusedError(Refusal.NO_TABLE_HERE)
    return sorted(found, key=lambda table: (takes_room(table), table.closes_at), reverse=True)


async def end_table(tables: Tables, caller: Caller, table_id: int) -> Table:
    caller.require_manager()
    if not (await tables.get_for(caller, table_id)).is_open:
        raise RefusedError(Refusal.OVER)
    return await tables.change(table_id, play.void)


async def match_to_remove(tables: Tables, caller: Caller, number: int) -> Table:
    caller.require_manager()
    return await tables.get((await removal.find(tables.database, caller.club_id, number))[0].match_id)


async def remove_result(tables: Tables, caller: Caller, number: int) -> None:
    caller.require_manager()
    match_id = (await removal.find(tables.database, caller.club_id, number))[0].match_id
    await removal.remove(tables.database, caller.club_id, number)
    await ledger.note(tables.database, Deed.RESULT_REMOVED, match_id, caller.club_id)


async def find_player(tables: Tables, caller: Caller, user_id: int) -> tuple[Player, bool]:
    """Someone with results here, and whether they are off the boards."""
    caller.require_manager()
    if not (player := await members.find(tables.database, caller.club_id, user_id)):
        raise RefusedError(Refusal.NO_RESULTS)
    return player, await members.is_removed(tables.database, caller.club_id, user_id)


async def set_removed(tables: Tables, caller: Caller, user_id: int, removed: bool) -> Player:
    """Their results are kept, and go on being recorded, so that this can be undone."""
    player, _ = await find_player(tables, caller, user_id)
    await members.set_removed(tables.database, caller.club_id, user_id, removed)
    await ledger.note(
        tables.database, Deed.PLAYER_REMOVED if removed else Deed.PLAYER_PUT_BACK, user_id, caller.club_id
    )
    return player


async def _change(tables: Tables, caller: Caller, step: Callable[[Guild], Guild]) -> Guild:
    caller.require_manager()
    return await guilds.change(tables.database, caller.club_id, step)
