"""Limits on what one person may ask for, and the queue for long jobs. Moves are never limited."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from enum import Enum
from weakref import WeakValueDictionary

from discord.app_commands import Cooldown

from bot.base.errors import Refusal, RefusedError
from bot.base.times import MINUTE, now

MOST_WAITING = 40
MOST_FOR_ONE = 4


class Cost(Enum):
    """A kind of request. Each value is how many of them a person may make in a minute."""

    PAGE = 120
    PUZZLE = 30
    HEAVY = 15
    POST = 2


class Limits:
    def __init__(self) -> None:
        self._buckets: dict[tuple[int, Cost], Cooldown] = {}

    def spend(self, user_id: int, cost: Cost) -> None:
        if self._buckets.setdefault((user_id, cost), Cooldown(cost.value, MINUTE)).update_rate_limit(now()):
            raise RefusedError(Refusal.POSTED_JUST_NOW if cost is Cost.POST else Refusal.TOO_FAST)

    def forget_idle(self) -> None:
        self._buckets = {key: bucket for key, bucket in self._buckets.items() if bucket.get_tokens(now()) < bucket.rate}


class Queue:
    def __init__(self) -> None:
        self._waiting: Counter[tuple[int, Hashable]] = Counter()
        self._own_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._emptied = asyncio.Event()
        self.turn = asyncio.Lock()
        """A job holds this for each of its steps, and then goes behind everyone else's."""

    @asynccontextmanager
    async def join(self, user_id: int, job: Hashable) -> AsyncIterator[None]:
        """Run a person's jobs one at a time, or refuse if too many wait.

        Equal jobs count as one. Each must store its result, so that those behind it find their work done.
        """
        key = user_id, job
        own_jobs = sum(owner == user_id for owner, _ in self._waiting)
        is_full = len(self._waiting) >= MOST_WAITING or own_jobs >= MOST_FOR_ONE
        if is_full and key not in self._waiting:
            raise RefusedError(Refusal.BUSY)
        self._waiting[key] += 1
        self._emptied.clear()
        try:
            async with self._own_locks.setdefault(user_id, asyncio.Lock()):
                yield
        finally:
            self._waiting -= Counter([key])
            if not self._waiting:
                self._emptied.set()

    async def wait_until_empty(self, most_seconds: float) -> None:
        if self._waiting:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), most_seconds)
