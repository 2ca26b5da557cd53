"""The live tables. Every change goes one way: lock, apply, commit, tell the listeners."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.refusals import No, RefusedError
from bot.storage import matches
from bot.storage.database import Database, StorageError
from bot.tables import clock, lobby
from bot.tables.table import Mode, Player, Table
from bot.times import MINUTE, now
from engine.moves import IllegalMoveError

log = logging.getLogger(__name__)

TABLES_PER_CHANNEL = 5
TABLES_PER_SERVER = 500
KEPT_IN_MEMORY = 15 * MINUTE
ATTEMPTS = 3

Step = Callable[[Table], Table]


class Tables:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.listeners: list[Callable[[Table], None]] = []
        self._loaded: dict[int, tuple[Table, float]] = {}
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
        self._owed_time: set[int] = set()

    def __len__(self) -> int:
        return len(self._loaded)

    async def get(self, table_id: int) -> Table:
        async with self._lock("table", table_id):
            return await self._load(table_id)

    async def change(self, table_id: int, step: Step) -> Table:
        """Apply a step to the newest state. When this returns, the change is on disk."""
        async with self._lock("table", table_id):
            for _ in range(ATTEMPTS):
                try:
                    return await self._change(table_id, step)
                except matches.OutdatedError:
                    self._loaded.pop(table_id, None)
                except StorageError:
                    # A failed commit may yet have landed, so only the disk can be trusted.
                    self._loaded.pop(table_id, None)
                    self._owed_time.add(table_id)
                    raise
        raise StorageError("Another process keeps changing this match. Do two processes hold the same shard?")

    async def open(self, table: Table) -> Table:
        """Save a new table, if there is room for it and its host is free."""
        async with self._lock("guild", table.guild_id):
            if table.mode is not Mode.DAILY:
                await self._check_room(table)
            table = clock.touched(table)
            await matches.create(self.database, table)
        return self._publish(table)

    async def join(self, table: Table, player: Player) -> Table:
        async with self._lock("guild", table.guild_id):
            others = [
                other for other in await self.in_channel(table.guild_id, table.channel_id) if other.id != table.id
            ]
            _check_free(player, others)
            return await self.change(table.id, lambda newest: lobby.join(newest, player))

    async def in_channel(self, guild_id: int, channel_id: int) -> list[Table]:
        return await self.get_all(await matches.open_in_channel(self.database, guild_id, channel_id))

    async def get_all(self, table_ids: list[int]) -> list[Table]:
        """Those of these tables that can be loaded."""
        tables = []
        for table_id in table_ids:
            try:
                tables.append(await self.get(table_id))
            except RefusedError:
                continue
        return tables

    def forget(self, outdated: Callable[[Table], bool]) -> None:
        """Drop tables from memory. Each is loaded again when it is next needed."""
        self._loaded = {key: kept for key, kept in self._loaded.items() if not outdated(kept[0])}

    def forget_idle(self) -> None:
        self.forget(lambda table: self._loaded[table.id][1] < now() - KEPT_IN_MEMORY)

    async def _change(self, table_id: int, step: Step) -> Table:
        before = after = await self._load(table_id)
        if table_id in self._owed_time and before.deadline is not None:
            after = replace(before, deadline=now() + before.setup.clock)  # Nobody could move while saving failed.
        try:
            after = step(after)
        except (RefusedError, IllegalMoveError):
            await self._check_current(before)
            raise
        if after is before:
            await self._check_current(before)
        else:
            after = replace(after, version=before.version + 1, deadline=clock.deadline(before, after))
            after = self._publish(await matches.save(self.database, before, after))
        self._owed_time.discard(table_id)
        return after

    async def _check_current(self, table: Table) -> None:
        """A commit checks this for itself. Without one, an outdated table could go on refusing moves."""
        if not await matches.is_current(self.database, table):
            raise matches.OutdatedError

    async def _load(self, table_id: int) -> Table:
        if kept := self._loaded.get(table_id):
            return kept[0]
        try:
            table = await matches.load(self.database, table_id)
        except matches.DamagedError:
            log.exception("Match %d cannot be loaded, and is set aside", table_id)
            await matches.set_aside(self.database, table_id)
            raise RefusedError(No.SET_ASIDE) from None
        self._keep(table)
        return table

    def _keep(self, table: Table) -> None:
        if table.is_open or clock.announcement_at(table):
            self._loaded[table.id] = table, now()
        else:
            self._loaded.pop(table.id, None)

    def _publish(self, table: Table) -> Table:
        self._keep(table)
        for listener in self.listeners:
            listener(table)
        return table

    async def _check_room(self, table: Table) -> None:
        others = await self.in_channel(table.guild_id, table.channel_id)
        _check_free(table.host, others)
        if len(others) >= TABLES_PER_CHANNEL:
            raise RefusedError(No.CHANNEL_FULL)
        if await matches.count_open(self.database, table.guild_id) >= TABLES_PER_SERVER:
            raise RefusedError(No.SERVER_FULL)

    def _lock(self, kind: str, key: int) -> asyncio.Lock:
        return self._locks.setdefault((kind, key), asyncio.Lock())


def _check_free(player: Player, tables: list[Table]) -> None:
    if player.user_id and any(table.holds(player.user_id) for table in tables):
        raise RefusedError(No.SEATED_ELSEWHERE)
