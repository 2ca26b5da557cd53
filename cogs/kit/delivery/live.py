"""A message that follows a table, and never goes back to an older state."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from bot.base.pressure import Priority
from bot.base.tasks import Tasks
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.reply import Reply
from cogs.kit.delivery.token import Posted
from cogs.kit.delivery.writer import Writer
from cogs.kit.screen import Screen

STRAGGLER_SECONDS = 30


class LiveMessage(ABC):
    def __init__(self, draw: Callable[[], Screen], channel: TableChannel, tasks: Tasks, table_id: int) -> None:
        self.draw = draw
        self.channel = channel
        self.posted: Posted | None = None
        self.shown: Screen | None = None
        self.writer = Writer(self._catch_up, tasks, table_id)
        self._has_straggler = False
        self._recheck: asyncio.TimerHandle | None = None

    @property
    def idle(self) -> bool:
        return self.writer.idle and self._recheck is None

    def is_message(self, message_id: int | None) -> bool:
        return self.posted is not None and self.posted.id == message_id

    async def answer(self, reply: Reply) -> None:
        """Answer a click on this message with the newest screen, and keep its token for later edits."""
        assert reply.message_id is not None
        renewed = Posted(reply.message_id, reply.token)
        if self.writer.must_wait:
            await reply.defer()
            if self.is_message(renewed.id):
                self.posted = renewed
            self.writer.request(Priority.ANSWER)
            return
        async with self.writer.turn():
            screen = self.draw()
            if screen == self.shown:
                await reply.defer()
            else:
                with self._replacing(screen) as shown:
                    await reply.update(screen, shown)
            self.posted = renewed

    def redraw(self) -> None:
        self.shown = self._recheck = None
        self.writer.request()

    @contextmanager
    def _replacing(self, screen: Screen) -> Iterator[Screen | None]:
        """Wrap an edit, and yield the screen that it replaces. If the edit fails, what is shown counts as unknown."""
        shown = self.shown
        self.shown = None
        try:
            yield shown
        except DeliveryError as error:
            self._has_straggler |= error.failure is Failure.TIMED_OUT
            raise
        self.shown = screen
        if self._has_straggler:
            # The request that we gave up on may still land, on top of this one.
            self._has_straggler = False
            self._recheck = asyncio.get_running_loop().call_later(STRAGGLER_SECONDS, self.redraw)

    @abstractmethod
    async def _catch_up(self) -> None: ...


async def _nothing_to_look_up() -> None:
    pass


class PrivateMessage(LiveMessage):
    """An ephemeral message. Only a live token can edit it; without one it waits for its owner's click."""

    def __init__(
        self,
        draw: Callable[[], Screen],
        channel: TableChannel,
        tasks: Tasks,
        table_id: int,
        look_up: Callable[[], Awaitable[None]] = _nothing_to_look_up,
    ) -> None:
        """`look_up` is awaited before each redraw, to fetch the data that `draw` needs."""
        super().__init__(draw, channel, tasks, table_id)
        self._look_up = look_up

    async def answer(self, reply: Reply) -> None:
        await self._look_up()
        await super().answer(reply)

    async def open(self, reply: Reply) -> None:
        await self._look_up()
        async with self.writer.turn():
            screen = self.draw()
            self.posted = await reply.send(screen)
            self.shown = screen
        self.writer.request()  # The table may have moved on while that was on its way.

    async def close(self) -> None:
        posted = self.posted
        self.posted = None
        if posted and (token := posted.live_token):
            with suppress(DeliveryError):
                await token.delete(posted.id)

    async def _catch_up(self) -> None:
        await self._look_up()
        while (posted := self.posted) and (token := posted.live_token) and (screen := self.draw()) != self.shown:
            try:
                with self._replacing(screen) as shown:
                    await self.channel.edit_by(token, posted.id, screen, shown)
                return
            except DeliveryError as error:
                if error.failure not in (Failure.DEAD_TOKEN, Failure.MESSAGE_GONE):
                    raise
                if self.posted is posted:
                    self.posted = Posted(posted.id)
