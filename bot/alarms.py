"""Wake-up calls, at most one for each table or tournament."""

import asyncio
from collections.abc import Callable

from bot.tasks import Tasks
from bot.times import now


class Alarms:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._waiting: dict[int, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def set(self, key: int, moment: float | None, ring: Callable[[], None]) -> None:
        """In place of any that the key has. With no moment, it then has none."""
        if earlier := self._waiting.pop(key, None):
            earlier.cancel()
        if moment is not None and not self._tasks.closing:
            delay = max(0, moment - now())
            self._waiting[key] = asyncio.get_running_loop().call_later(delay, self._ring, key, ring)

    def stop(self) -> None:
        while self._waiting:
            self._waiting.popitem()[1].cancel()

    def _ring(self, key: int, ring: Callable[[], None]) -> None:
        del self._waiting[key]
        ring()
