"""Asking to be pinged, and pinging those who have asked."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.times import now
from bot.base.venue import Install
from bot.db.database import Database
from bot.pings import storage
from bot.pings.lists import MOST_REMINDED, MOST_TO_A_LOBBY, Topic
from bot.pings.reach import Finder, who_can_come
from bot.servers import storage as guilds
from bot.servers.guild import Switch
from bot.tables import admission, lobby, playing
from bot.tables.live import Tables
from bot.tables.table import Table


class LobbyPing(NamedTuple):
    table: Table
    user_ids: list[int]
    not_before: float | None = None
    """When the server may ping again, if it has pinged too recently."""


async def choices(database: Database, caller: Caller, *, can_remind: bool = False) -> dict[Topic, bool]:
    """The topics on offer here, and whether this person has asked for each. One that they have is always listed."""
    asked = await storage.topics(database, caller.guild_id, caller.user_id)
    offered = set()
    if caller.install is not Install.DM and await _lobbies_may_ping(database, caller.guild_id):
        offered.add(Topic.GAMES)
    if can_remind:
        offered.add(Topic.REMINDERS)
    return {topic: topic in asked for topic in Topic if topic in offered | asked}


async def has_asked(database: Database, guild_id: int, user_id: int, topic: Topic) -> bool:
    return topic in await storage.topics(database, guild_id, user_id)


async def subscribe(database: Database, caller: Caller, topic: Topic, on: bool, *, can_remind: bool = False) -> None:
    if not on:
        await storage.unsubscribe(database, caller.guild_id, topic, caller.user_id)
    elif topic in await choices(database, caller, can_remind=can_remind):
        await storage.subscribe(database, caller.guild_id, topic, caller.user_id)
    else:
        raise RefusedError(Refusal.PINGS_OFF)


async def note_use(database: Database, caller: Caller) -> None:
    await storage.note_use(database, caller.guild_id, caller.user_id)


async def to_remind(database: Database, guild_id: int, among: Set[int], find: Finder) -> list[int]:
    """Those among these people who have asked for reminders, beginning with whoever has gone longest without."""
    asked = await storage.longest_unpinged(database, guild_id, Topic.REMINDERS)
    return await who_can_come(database, guild_id, [each for each in asked if each in among], MOST_REMINDED, find)


async def note_reminded(database: Database, guild_id: int, user_ids: Sequence[int]) -> None:
    """Send people to the back of the queue for reminders. Do it only after the post."""
    if user_ids:
        async with database.transaction() as session:
            await storage.note_pinged(session, guild_id, Topic.REMINDERS, user_ids)


async def call_players(
    tables: Tables, caller: Caller, table_id: int, find: Finder, *, is_private_thread: bool
) -> LobbyPing:
    """Choose whom Call players pings. It is refused in a private thread, to which a mention would add people."""
    table = await playing.check_in(tables, caller, table_id)
    lobby.check_lobby(table)
    if not table.holds(caller.user_id):
        raise RefusedError(Refusal.JOIN_FIRST)
    if table.is_full or table.challenged:
        raise RefusedError(Refusal.TABLE_FULL)
    if is_private_thread:
        raise RefusedError(Refusal.PRIVATE_THREAD)
    if not await _lobbies_may_ping(tables.database, caller.guild_id):
        raise RefusedError(Refusal.PINGS_OFF)
    await admission.check_may_post(tables.database, caller)
    return await ping_for(tables.database, table, find)


async def ping_for(database: Database, table: Table, find: Finder) -> LobbyPing:
    """Choose whom to ping to a lobby. A limit is spent only on those who can come."""
    if await storage.next_lobby_ping_at(database, table.guild_id) <= now():
        chosen = await who_can_come(
            database, table.guild_id, await _wanting_games(database, table), MOST_TO_A_LOBBY, find
        )
        if (user_ids := await storage.take_lobby_ping(database, table.guild_id, chosen)) is not None:
            return LobbyPing(table, user_ids)
    return LobbyPing(table, [], await storage.next_lobby_ping_at(database, table.guild_id))


async def _wanting_games(database: Database, table: Table) -> list[int]:
    """Those who may be pinged to this lobby, beginning with whoever has gone longest without."""
    left_out = {*table.barred, *(player.user_id for player in table.people)}
    left_out.update(await storage.with_three_pings(database, table.guild_id))
    asked = await storage.longest_unpinged(database, table.guild_id, Topic.GAMES)
    return [user_id for user_id in asked if user_id not in left_out]


async def _lobbies_may_ping(database: Database, guild_id: int) -> bool:
    return Switch.NO_LOBBY_PINGS not in (await guilds.get(database, guild_id)).switches
