"""The one writer of a message. Bursts collapse into the newest state, and passing failures are retried."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager

from bot.base.errors import StorageError
from bot.base.pressure import Priority
from bot.base.tasks import Tasks
from cogs.kit.delivery.failures import DeliveryError

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 6, 15, 60, 180, *[600] * 144)  # A day in all, as a 24-hour clock may be waiting for its ping.


class Writer:
    def __init__(self, catch_up: Callable[[], Awaitable[None]], tasks: Tasks, table_id: int) -> None:
        """`catch_up` brings the message up to the newest state, and does nothing if it is there already."""
        self._catch_up = catch_up
        self._tasks = tasks
        self._table_id = table_id
        self._lock = asyncio.Lock()
        self._behind = False
        self._priority = Priority.BACKGROUND
        self._running: set[Priority] = set()
        self._failures = self._claims = 0
        self._retry: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def idle(self) -> bool:
        return not (self.busy or self._claims or self._running or self._retry)

    @property
    def must_wait(self) -> bool:
        """Whether to defer a click: an edit on its way could land after the answer, or the load is too high to draw."""
        return self.busy or self._tasks.pressure.is_strained

    def request(self, priority: Priority = Priority.BACKGROUND) -> None:
        self._behind = True
        self._priority = min(self._priority, priority)
        if not (self._claims or any(running <= self._priority for running in self._running)):
            self._running.add(self._priority)
            self._tasks.spawn(self._run(self._priority))

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Start no edit while this lasts, as a click's answer is about to show the newest state anyway."""
        self._claims += 1
        try:
            yield
        finally:
            self._claims -= 1
            if self._behind:
                self.request()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Hold the lock while the caller writes the newest state itself, such as in the answer to a click."""
        async with self._lock:
            self._behind = False
            try:
                yield
            except BaseException:
                self.request()
                raise

    async def _run(self, priority: Priority) -> None:
        try:
            while self._behind and not self._claims:
                await self._tasks.pressure.turn(priority)
                async with self._lock:
                    if self._behind and not self._claims:
                        await self._attempt()
        finally:
            self._running.remove(priority)

    async def _attempt(self) -> None:
        self._behind = False
        self._priority = Priority.BACKGROUND
        if self._retry:
            self._retry.cancel()
            self._retry = None
        try:
            await self._catch_up()
            self._failures = 0
        except (DeliveryError, StorageError) as error:
            log.warning("A screen of match %d is behind: %s", self._table_id, error)
            if (isinstance(error, StorageError) or error.may_pass) and self._failures < len(RETRY_SECONDS):
                self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS[self._failures], self.request)
                self._failures += 1
        except Exception:
            log.exception("A screen of match %d could not be shown", self._table_id)
