"""The live tournaments. As with tables, every change goes one way: lock, apply, commit, tell the listeners."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError, StorageError
from bot.base.venue import Venue
from bot.tables.live import ATTEMPTS, Tables
from bot.tables.table import Table
from bot.tournaments import storage
from bot.tournaments.tournament import Notices, Tournament

RANKING_SECONDS = 2

Step = Callable[[Tournament], Tournament]


class Tournaments:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.database = tables.database
        self.listeners: list[Callable[[Tournament], None]] = []
        self._loaded: dict[int, Tournament] = {}
        self._unranked: dict[int, list[Table]] = {}

    def in_memory(self, tournament_id: int) -> Tournament | None:
        return self._loaded.get(tournament_id)

    async def get(self, tournament_id: int) -> Tournament:
        if kept := self.in_memory(tournament_id):
            return kept
        async with self.tables.lock("tournament", tournament_id):
            return await self._load(tournament_id)

    async def get_for(self, caller: Caller, tournament_id: int) -> Tournament:
        if (tournament := await self.get(tournament_id)).venue.guild_id != caller.guild_id:
            raise RefusedError(Refusal.TOURNAMENT_OVER)
        return tournament

    async def in_channel(self, venue: Venue) -> Tournament | None:
        found = (await storage.running_in(self.database, venue.guild_id)).get(venue.channel_id)
        return await self.get(found) if found else None

    async def create(self, tournament: Tournament) -> Tournament:
        if not await storage.create(self.database, tournament):
            raise RefusedError(Refusal.TOURNAMENT_RUNNING)
        return self._publish(tournament)

    async def follow(self, last: Tournament, following: Tournament) -> None:
        """Open the next of a series, unless another process has, or its channel is in use."""
        async with self.tables.lock("tournament", last.id):
            is_opened = await storage.follow(self.database, last, following)
            self._loaded.pop(last.id, None)
        if is_opened:
            await self.reload(following.id)

    async def change(self, tournament_id: int, step: Step) -> Tournament:
        """Apply a step to the newest state. When this returns, the change is on disk."""
        async with self.tables.lock("tournament", tournament_id):
            for _ in range(ATTEMPTS):
                before = await self._load(tournament_id)
                if (after := step(before)) is before:
                    return before
                after = replace(after, version=before.version + 1)
                try:
                    if await storage.save(self.database, before, after):
                        return self._publish(after)
                finally:
                    if self.in_memory(tournament_id) is not after:  # Only the disk can be trusted now.
                        self._loaded.pop(tournament_id, None)
        raise StorageError("Another process keeps changing this tournament. Do two processes hold the same shard?")

    async def reload(self, tournament_id: int) -> Tournament:
        async with self.tables.lock("tournament", tournament_id):
            return self._publish(await storage.load(self.database, tournament_id))

    async def note_result(self, tournament_id: int, table: Table) -> None:
        """Rank a stored match's result. In a large field, the results of a few seconds are taken together."""
        waiting = self._unranked.setdefault(tournament_id, [])
        waiting.append(table)
        if len(waiting) > 1:
            return
        if (kept := self.in_memory(tournament_id)) and kept.is_large:
            await asyncio.sleep(RANKING_SECONDS)
        async with self.tables.lock("tournament", tournament_id):
            ended = self._unranked.pop(tournament_id)
            self._publish(reduce(Tournament.with_result, ended, await self._load(tournament_id)))

    async def note_notices(self, tournament_id: int, notices: Notices) -> None:
        async with self.tables.lock("tournament", tournament_id):
            await storage.save_notices(self.database, tournament_id, notices)
            if kept := self.in_memory(tournament_id):
                self._loaded[tournament_id] = replace(kept, notices=notices)

    def all_in_memory(self) -> list[Tournament]:
        """The tournaments in memory, which include all that this process is running."""
        return list(self._loaded.values())

    def forget(self, outdated: Callable[[Tournament], bool]) -> None:
        self._loaded = {key: kept for key, kept in self._loaded.items() if not outdated(kept)}

    async def _load(self, tournament_id: int) -> Tournament:
        if kept := self.in_memory(tournament_id):
            return kept
        loaded = self._loaded[tournament_id] = await storage.load(self.database, tournament_id)
        return loaded if loaded.notices.end_shown else self._publish(loaded)

    def _publish(self, tournament: Tournament) -> Tournament:
        self._loaded[tournament.id] = tournament
        for listener in self.listeners:
            listener(tournament)
        return tournament
