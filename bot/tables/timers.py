"""What tables do by themselves: CPU turns, timeouts, pings and closing. One timer a table, and no polling."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.base.errors import RefusedError, StorageError
from bot.base.pressure import Priority
from bot.base.tasks import Alarms, Tasks, for_play
from bot.base.times import now
from bot.base.venue import Shard
from bot.tables import clock, play, waiting
from bot.tables.live import Step, Tables
from bot.tables.storage import shards
from bot.tables.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 10.0
BLIP_SECONDS = 5.0
RESUMED_PER_SECOND = 20
CHORES_AT_ONCE = 2


class TableTimers:
    def __init__(self, tables: Tables, tasks: Tasks, pace: float, duel_pace: float | None = None) -> None:
        self._tables = tables
        self._tasks = tasks
        self._pace = pace
        self._duel_pace = pace if duel_pace is None else duel_pace
        self._alarms = Alarms(tasks)
        self.online: set[Shard] = set()
        self.reminders: list[Callable[[Table], None]] = []
        """Each is told of a table that has not changed, but has something to announce."""
        self.making_up: list[shards.MakingUp] = []
        """Each is run in the transaction that gives a shard's downtime back."""
        self.resumers: list[Callable[[Shard], Awaitable[None]]] = []
        """Each is told that a shard's stored deadlines have moved, just before its clocks start."""
        self.can_show: Callable[[Table], bool] = lambda table: True
        """Whether players can be shown a table. If not, as where the bot is no member, its clock waits for a click."""
        self.heard_at: dict[Shard, float] = {}
        self.confirm_hearing: Callable[[Shard], Awaitable[bool]] | None = None
        """Checks that a shard still hears Discord, before anyone is held to a deadline."""
        self._paused_at: dict[Shard, float] = {}
        self._put_off: set[int] = set()
        self._few_at_once = asyncio.Semaphore(CHORES_AT_ONCE)

    def __len__(self) -> int:
        return len(self._alarms)

    async def resume(self, shard: Shard) -> None:
        """Start a shard's clocks after a restart or an outage, giving back the time that it was down."""
        self._tables.shards.add(shard)
        if abs(now() - self._paused_at.pop(shard, 0)) < BLIP_SECONDS:
            self.online.add(shard)  # Discord asks for a quick reconnection every few hours.
            return
        waking = await shards.resume(self._tables.database, shard, self.making_up)
        self._tables.forget(lambda table: table.is_timed_by([shard]))
        for resume in self.resumers:
            await resume(shard)
        self.online.add(shard)
        overdue = 0
        for table_id, timed_as, moment in waking:
            if moment <= now():
                moment = now() + overdue / RESUMED_PER_SECOND  # Spread out, or the redraws would flood Discord.
                overdue += 1
            self._set(table_id, timed_as, moment)

    def pause(self, shard: Shard, *, may_be_blip: bool = True) -> None:
        """Stop a shard's clocks. An outage is noticed late, so it is counted from the last heartbeat."""
        if shard in self.online:
            self.online.remove(shard)
            self._paused_at[shard] = self.heard_at.get(shard, now()) if may_be_blip else 0

    async def beat(self) -> None:
        """Note that the clocks are running, so that after a crash the downtime is known."""
        await shards.beat(self._tables.database, list(self.online), self.heard_at)

    def stop(self) -> None:
        self._alarms.stop()

    def set_for(self, table: Table) -> None:
        if not clock.is_overdue(table):
            self._put_off.discard(table.id)
        announcement = waiting.announcement_at(table)
        if announcement and announcement <= now():
            announcement = None  # The listeners have just been told.
        pace = self._duel_pace if table.is_duel else self._pace
        self._set(table.id, table.timed_as, clock.earliest(announcement, clock.action_at(table, pace)))

    def try_again(self, table: Table) -> None:
        self._retry(table.id, table.timed_as)

    def _set(self, table_id: int, timed_as: int, moment: float | None) -> None:
        self._alarms.set(table_id, moment, partial(self._ring, table_id, timed_as))

    def _ring(self, table_id: int, timed_as: int) -> None:
        if any(shard.holds(timed_as) for shard in self.online):
            self._tasks.spawn(self._wake(table_id, timed_as))
        elif any(shard.holds(timed_as) for shard in self._tables.shards):
            self._retry(table_id, timed_as)

    def _retry(self, table_id: int, timed_as: int) -> None:
        self._set(table_id, timed_as, now() + RETRY_SECONDS)

    async def _wake(self, table_id: int, timed_as: int) -> None:
        try:
            await self._act(table_id, timed_as)
        except RefusedError:
            return  # It is gone, or set aside.
        except Exception as error:
            log.error("Match %d is held up: %s", table_id, error, exc_info=not isinstance(error, StorageError))
            self._retry(table_id, timed_as)

    async def _act(self, table_id: int, timed_as: int) -> None:
        seen = self._tables.in_memory(table_id) or await self._chore(partial(self._tables.get, table_id))
        if clock.awaited_cpus(seen) and seen.closes_at > now():
            table = await self._play_for_cpus(seen, timed_as)
        elif seen.deadline and not self.can_show(seen):
            table = await self._stop_clock(seen, timed_as)
        elif not clock.is_overdue(seen):
            table = await self._change(table_id, timed_as, lambda newest: newest)
        elif await self.could_have_played(timed_as):
            table = await self._enforce_time(table_id, timed_as)
        else:
            self._put_off_deadline(seen, timed_as)
            return
        self.set_for(table)
        if table.timed_as == timed_as and table.version == seen.version:
            self._remind_of(table)

    async def _play_for_cpus(self, seen: Table, timed_as: int) -> Table:
        """Play the CPU's turns. It thinks outside the lock, and that is thrown away if the match has moved on."""
        entries = await for_play(lambda: play.cpu_turns(seen).unsaved)
        return await self._change(seen.id, timed_as, lambda t: t.after(entries) if t.started is seen.started else t)

    async def _stop_clock(self, seen: Table, timed_as: int) -> Table:
        def unless_clicked_since(newest: Table) -> Table:
            return play.set_locked(newest, True) if newest.version == seen.version else newest

        return await self._change(seen.id, timed_as, unless_clicked_since)

    async def _enforce_time(self, table_id: int, timed_as: int) -> Table:
        step = play.with_a_fresh_turn if table_id in self._put_off else play.enforce_time
        table = await self._chore(partial(self._change, table_id, timed_as, step))
        self._put_off.discard(table_id)
        return table

    def _put_off_deadline(self, seen: Table, timed_as: int) -> None:
        if self._tasks.pressure.is_strained and seen.deadline:
            self._put_off.add(seen.id)
        self._retry(seen.id, timed_as)

    def _remind_of(self, table: Table) -> None:
        """Tell `reminders` of a table with something to post, such as a short deadline that an outage moved."""
        is_unposted = table.policy.is_public and table.posts.message_id is None
        if table.turn_seconds < clock.LONG_CLOCK or waiting.announcement_at(table) or is_unposted:
            for remind in self.reminders:
                remind(table)

    async def _change(self, table_id: int, timed_as: int, step: Step) -> Table:
        """Apply a step to a table, unless another process has taken it over."""
        return await self._tables.change(table_id, lambda table: step(table) if table.timed_as == timed_as else table)

    async def _chore(self, work: Callable[[], Awaitable[Table]]) -> Table:
        """Run work behind the clicks, as thousands can fall due together at the end of a daily round."""
        async with self._few_at_once:
            await self._tasks.pressure.turn(Priority.BACKGROUND)
            return await work()

    async def could_have_played(self, timed_as: int) -> bool:
        """Whether a deadline is fair: the shard hears Discord, and no strain is holding up screens or clicks."""
        shard = next((shard for shard in self.online if shard.holds(timed_as)), None)
        if shard is None or (self.confirm_hearing and not await self.confirm_hearing(shard)):
            return False
        return not self._tasks.pressure.is_strained
