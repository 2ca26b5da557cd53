"""A queue for long jobs, in which people take turns."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from bot.refusals import Refusal, RefusedError

MOST_WAITING = 40
MOST_FOR_ONE = 4


class Queue:
    def __init__(self) -> None:
        self._waiting: Counter[tuple[int, Hashable]] = Counter()
        self._own_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._emptied = asyncio.Event()
        self.turn = asyncio.Lock()
        """A job holds this for each of its steps, and then goes behind everyone else's."""

    @asynccontextmanager
    async def place(self, user_id: int, job: Hashable) -> AsyncIterator[None]:
        """Run a person's jobs one at a time, or refuse if too many wait.

        Equal jobs take one place. Each must store its result, so that those behind it find their work done.
        """
        key = user_id, job
        is_full = (
            len(self._waiting) >= MOST_WAITING or sum(owner == user_id for owner, _ in self._waiting) >= MOST_FOR_ONE
        )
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
