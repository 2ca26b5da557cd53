"""Reading and changing a server's settings. Each change checks for Manage Server, as a button can outlive that."""

from collections.abc import Callable

from bot.base.calendar import OFFSETS, UTC
from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.venue import Install, Shard
from bot.db.database import Database
from bot.rules.setup import Setup
from bot.servers import storage as guilds
from bot.servers.guild import Guild, Switch


async def for_manager(database: Database, caller: Caller) -> Guild:
    caller.require_manager()
    return await guilds.current(database, caller.guild_id)


async def change_defaults(database: Database, caller: Caller, change: Callable[[Setup], Setup]) -> Guild:
    return await _change(database, caller, lambda guild: guild._replace(setup=change(guild.setup)))


def may_choose(caller: Caller) -> bool:
    """Whether they may choose the usual rules and the day's hour here. A DM has no managers, so anyone in it may."""
    return caller.is_manager or caller.install is Install.DM


async def make_default(database: Database, caller: Caller, played: Setup) -> Guild:
    """Make a table's rules and length the usual ones here."""
    _check_may_choose(caller)
    return await guilds.change(
        database, caller.guild_id, lambda guild: guild._replace(setup=played._replace(clock=guild.setup.clock))
    )


async def limit_channels(database: Database, caller: Caller, channels: tuple[int, ...]) -> Guild:
    return await _change(database, caller, lambda guild: guild._replace(channels=channels))


async def set_language(database: Database, caller: Caller, language: str) -> Guild:
    return await _change(database, caller, lambda guild: guild._replace(language=language))


async def set_switch(database: Database, caller: Caller, switch: Switch, on: bool) -> Guild:
    def switched(guild: Guild) -> Guild:
        return guild._replace(switches=guild.switches | {switch} if on else guild.switches - {switch})

    return await _change(database, caller, switched)


async def set_season_months(database: Database, caller: Caller, months: int) -> Guild:
    return await _change(database, caller, lambda guild: guild.with_season_months(months))


async def set_day_offset(database: Database, caller: Caller, offset: int) -> Guild:
    """Set when the server's day begins."""
    _check_may_choose(caller)
    if offset not in OFFSETS:
        raise RefusedError(Refusal.UNKNOWN_BUTTON)
    return await guilds.change(
        database, caller.guild_id, lambda guild: guild._replace(calendar=guild.calendar.with_offset(offset))
    )


async def start_season(database: Database, caller: Caller, season: int) -> Guild:
    """Start the season with this number. Naming it means that a doubled click starts only one."""
    return await _change(database, caller, lambda guild: guild._replace(season=max(guild.season, season)))


async def end_due_seasons(database: Database, shard: Shard) -> None:
    for guild_id in await guilds.with_timed_seasons(database, shard, by_day=UTC.today() + 1):
        await guilds.current(database, guild_id)


async def get(database: Database, guild_id: int) -> Guild:
    return await guilds.get(database, guild_id)


async def claim_greeting(database: Database, guild_id: int) -> bool:
    return await guilds.claim_greeting(database, guild_id)


async def public_locale(database: Database, guild_id: int, otherwise: str) -> str:
    return (await get(database, guild_id)).public_locale(otherwise)


async def _change(database: Database, caller: Caller, step: Callable[[Guild], Guild]) -> Guild:
    caller.require_manager()
    return await guilds.change(database, caller.guild_id, step)


def _check_may_choose(caller: Caller) -> None:
    if not may_choose(caller):
        raise RefusedError(Refusal.NOT_A_MANAGER)
