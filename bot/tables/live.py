"""The live tables. Every change goes one way: lock, apply, commit, tell the listeners."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from bot.base import metrics
from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError, StorageError
from bot.base.limits import Queue
from bot.base.times import MINUTE, now
from bot.base.venue import Shard
from bot.db.database import Database
from bot.tables import clock, play, waiting
from bot.tables.consequences import with_consequences
from bot.tables.storage import matches
from bot.tables.table import Posts, Status, Table
from engine.moves import IllegalMoveError

log = logging.getLogger(__name__)

KEPT_IN_MEMORY = 15 * MINUTE
MOST_IN_MEMORY = 5000
FINISHED_IN_MEMORY = 32
ATTEMPTS = 3
_CONTESTED = "Another process keeps changing this match. Do two processes hold the same shard?"

Step = Callable[[Table], Table]


class Tables:
    def __init__(self, database: Database, results: matches.Results) -> None:
        self.database = database
        self._results = results
        self.listeners: list[Callable[[Table], None]] = []
        self.failure_listeners: list[Callable[[Table], None]] = []
        self._loaded: TTLCache[int, Table] = TTLCache(MOST_IN_MEMORY, KEPT_IN_MEMORY, timer=now)
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
        self._in_doubt: set[int] = set()
        self.shards: set[Shard] = set()
        """This process's shards that have connected."""
        self._finished: LRUCache[int, Table] = LRUCache(FINISHED_IN_MEMORY)
        self.reviews = Queue()
        self.puzzles = Queue()

    def __len__(self) -> int:
        return len(self._loaded)

    def in_memory(self, table_id: int) -> Table | None:
        return self._loaded.get(table_id)

    def all_in_memory(self) -> list[Table]:
        return list(self._loaded.values())

    async def get(self, table_id: int) -> Table:
        async with self.lock("table", table_id):
            return await self._load(table_id)

    async def change(self, table_id: int, step: Step) -> Table:
        """Apply a step to the newest state. When this returns, the change is on disk."""
        async with self.lock("table", table_id):
            for _ in range(ATTEMPTS):
                try:
                    return await self._change(table_id, step)
                except matches.OutdatedError:
                    self._loaded.pop(table_id, None)
                except StorageError:
                    # A failed commit may yet have landed, so only the disk can be trusted.
                    self._in_doubt.add(table_id)
                    if kept := self._loaded.pop(table_id, None):
                        for listener in self.failure_listeners:
                            listener(kept)
                    raise
        raise StorageError(_CONTESTED)

    async def get_for(self, caller: Caller, table_id: int) -> Table:
        table = await self.get(table_id)
        caller.require_same_server(table.venue)
        return table

    async def get_finished(self, caller: Caller, table_id: int) -> Table:
        """Get a table to read page after page. A finished one is kept, so that it is replayed only once."""
        kept = self._finished.get(table_id)
        if kept and await matches.is_current(self.database, kept):
            caller.require_same_server(kept.venue)
            return replace(kept, players=await matches.players(self.database, table_id))
        if not (table := await self.get_for(caller, table_id)).is_secret:
            self._finished[table_id] = table
        return table

    async def change_for(self, caller: Caller, table_id: int, step: Step) -> Table:
        return await self.change(table_id, lambda table: step(self._adopted(play.visited(table, caller))))

    async def note_posts(self, table_id: int, posts: Posts) -> Table:
        """Remember what the channel has been shown. The table has not changed, so no listener hears of it."""
        async with self.lock("table", table_id):
            for _ in range(ATTEMPTS):
                table = replace(await self._load(table_id), posts=posts)
                try:
                    await matches.save_posts(self.database, table)
                except matches.OutdatedError:
                    self._loaded.pop(table_id, None)
                else:
                    self._keep(table)
                    return table
        raise StorageError(_CONTESTED)

    async def create(self, table: Table) -> Table:
        table = clock.touched(self._adopted(table))
        await matches.create(self.database, table)
        return self._publish(table)

    async def create_once(self, table: Table) -> Table:
        """Create a table whose id is fixed in advance, or return the one that has that id already."""
        async with self.lock("table", table.id):
            try:
                return await self.create(table)
            except RefusedError:
                return await self._load(table.id)

    def lock(self, kind: str, key: int) -> asyncio.Lock:
        return self._locks.setdefault((kind, key), asyncio.Lock())

    async def wait_for_locks(self, *kinds: str) -> None:
        """Wait until the work that now holds any lock of these kinds is done."""
        for lock in [lock for (kind, _), lock in self._locks.items() if kind in kinds]:
            async with lock:
                pass

    async def in_channel(self, guild_id: int, channel_id: int) -> list[Table]:
        return await self.get_all(await matches.open_in_channel(self.database, guild_id, channel_id))

    async def with_person(self, user_id: int) -> list[Table]:
        """The open tables, in every server, at which a person has a seat, even one that they have left."""
        return await self.get_all(await matches.open_with(self.database, user_id))

    async def get_all(self, table_ids: list[int]) -> list[Table]:
        """Get these tables, leaving out any that cannot be loaded."""
        tables = []
        for table_id in table_ids:
            try:
                tables.append(await self.get(table_id))
            except RefusedError:
                continue
        return tables

    def forget(self, outdated: Callable[[Table], bool]) -> None:
        """Drop tables from memory. Each is loaded again when it is next needed."""
        for table in filter(outdated, self.all_in_memory()):
            self._loaded.pop(table.id, None)

    def _adopted(self, table: Table) -> Table:
        """Move a table's clock to this process, since only the one that gets its clicks can show it."""
        if not self.shards or not table.is_open or table.is_timed_by(self.shards):
            return table
        own = replace(table, timer_id=None)
        return own if own.is_timed_by(self.shards) else replace(table, timer_id=min(self.shards).any_id)

    async def _change(self, table_id: int, step: Step) -> Table:
        before = after = await self._load(table_id)
        if table_id in self._in_doubt and before.deadline is not None:
            after = replace(before, deadline=now() + clock.allowance(before))  # Nobody could move while saving failed.
        try:
            after = step(after)
        except (RefusedError, IllegalMoveError):
            await self._check_current(before)
            raise
        if after is before:
            await self._check_current(before)
            if table_id in self._in_doubt:
                self._publish(before)
        else:
            after = with_consequences(before, after)
            after = self._publish(await matches.save(self.database, before, after, self._results))
            if before.is_open and after.status is Status.FINISHED:
                metrics.finished_matches.inc()
        self._in_doubt.discard(table_id)
        return after

    async def _check_current(self, table: Table) -> None:
        """Raise if the stored table is newer. Otherwise, with no commit to notice, it could go on refusing moves."""
        if not await matches.is_current(self.database, table):
            raise matches.OutdatedError

    async def _load(self, table_id: int) -> Table:
        if kept := self._loaded.get(table_id):
            return kept
        try:
            table = await matches.load(self.database, table_id, self._results)
        except matches.DamagedError:
            log.exception("Match %d cannot be loaded, and is set aside", table_id)
            await matches.set_aside(self.database, table_id)
            raise RefusedError(Refusal.SET_ASIDE) from None
        self._keep(table)
        return table

    def _keep(self, table: Table) -> None:
        if table.is_open or waiting.announcement_at(table):
            self._loaded[table.id] = table
        else:
            self._loaded.pop(table.id, None)

    def _publish(self, table: Table) -> Table:
        self._keep(table)
        for listener in self.listeners:
            listener(table)
        return table
