"""Work that goes on beside the clicks: threads, tasks and alarms."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bot.base.pressure import Pressure
from bot.base.times import now

log = logging.getLogger(__name__)

T = TypeVar("T")

# One thread each: more would only take the interpreter from the event loop. Nothing queues behind longer work.
_for_play = ThreadPoolExecutor(1, "play")
_for_page = ThreadPoolExecutor(1, "page")
_for_coach = ThreadPoolExecutor(1, "coach")
_in_background = ThreadPoolExecutor(1, "background")


async def for_play(work: Callable[[], T]) -> T:
    """Run a short computation that a match is waiting for."""
    return await asyncio.get_running_loop().run_in_executor(_for_play, work)


async def for_page(work: Callable[[], T]) -> T:
    """Run a computation that a reader is waiting for, such as replaying a finished match."""
    return await asyncio.get_running_loop().run_in_executor(_for_page, work)


async def for_coach(work: Callable[[], T]) -> T:
    """Run some of the coach's thinking, such as finding a puzzle."""
    return await asyncio.get_running_loop().run_in_executor(_for_coach, work)


async def in_background(work: Callable[[], T]) -> T:
    """Run one short step of a long job, such as a download."""
    return await asyncio.get_running_loop().run_in_executor(_in_background, work)


class Tasks:
    """The tasks in hand, which a shutdown waits for."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self.closing = False
        self.pressure = Pressure()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self.adopt(asyncio.create_task(work))

    def adopt(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, seconds: float) -> None:
        self.closing = True
        try:
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            for task in self._running:
                task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)


class Alarms:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._waiting: dict[int, asyncio.TimerHandle] = {}

    def __len__(self) -> int:
        return len(self._waiting)

    def set(self, key: int, moment: float | None, ring: Callable[[], None]) -> None:
        """Set the key's alarm, replacing any that it has. With no moment, it is only cancelled."""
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
