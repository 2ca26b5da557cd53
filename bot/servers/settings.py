"""Reading and changing a server's settings. Each change checks for Manage Server, as a button can outlive that."""

from collections.abc import Callable

from bot.base.calendar import OFFSETS, UTC
from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.times import now
from bot.base.venue import Install, Shard
from bot.db.database import Database
from bot.rules.setup import Setup
from bot.servers import storage as guilds
from bot.servers.guild import Guild
from bot.tables.live import Tables


async def for_manager(tables: Tables, caller: Caller) -> Guild:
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
    if caller.place is not Install.DM:
        caller.require_manager()
    if offset not in OFFSETS:
        raise RefusedError(Refusal.UNKNOWN_BUTTON)
    return await guilds.change(
        tables.database, caller.club_id, lambda guild: guild._replace(calendar=guild.calendar.with_offset(offset))
    )


async def start_season(tables: Tables, caller: Caller, season: int) -> Guild:
    """The season is named, so a doubled click starts only one."""
    return await _change(tables, caller, lambda guild: guild._replace(season=max(guild.season, season)))


async def end_due_seasons(database: Database, shard: Shard) -> None:
    """After a long outage only one ends, and the next runs to its usual date."""
    for guild_id in await guilds.with_timed_seasons(database, shard, by_day=UTC.today() + 1):
        guild = await guilds.get(database, guild_id)
        if guild.season_ends_at and guild.season_ends_at <= now():
            following = guild.with_season_months(guild.season_months)
            await guilds.end_timed_season(database, guild_id, guild, following.next_season_day)


async def get(tables: Tables, club_id: int) -> Guild:
    return await guilds.get(tables.database, club_id)


async def public_locale(tables: Tables, club_id: int, otherwise: str) -> str:
    return (await get(tables, club_id)).public_locale(otherwise)


async def _change(tables: Tables, caller: Caller, step: Callable[[Guild], Guild]) -> Guild:
    caller.require_manager()
    return await guilds.change(tables.database, caller.club_id, step)
