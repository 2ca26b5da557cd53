"""A table's public message, which is edited in place and posted again when it has to be."""

from collections.abc import Awaitable, Callable

from bot.tasks import Tasks
from bot.times import MINUTE
from cogs.delivery.failures import DeliveryError, Failure
from cogs.delivery.outlet import Outlet
from cogs.delivery.reply import Reply
from cogs.delivery.window import Window
from cogs.screen import Screen

BURIED_UNDER = 8
LAPSING = 5 * MINUTE

_NEEDS_A_POST = (Failure.MESSAGE_GONE, Failure.NEEDS_NEW_MESSAGE, Failure.FORBIDDEN)


class PublicWindow(Window):
    def __init__(
        self,
        draw: Callable[[], Screen],
        outlet: Outlet,
        tasks: Tasks,
        table_id: int,
        report: Callable[[Failure | None], Awaitable[None]],
    ) -> None:
        """`report` hears how each attempt to catch up ended: None for well."""
        super().__init__(draw, outlet, tasks, table_id)
        self._report = report
        self._wants_repost = False
        self.messages_below = 0

    @property
    def is_lapsing(self) -> bool:
        token = self.posted and self.posted.live_token
        return not token or token.seconds_left < LAPSING

    def repost_if_due(self) -> None:
        """Posting pushes everyone's grid up the channel, so it is done only between holes, and only if needed."""
        token = self.outlet.token
        self._wants_repost |= self.messages_below >= BURIED_UNDER or (
            self.is_lapsing and bool(token and token.seconds_left > LAPSING)
        )

    async def answer(self, reply: Reply) -> None:
        await super().answer(reply)
        self.writer.request()  # Nothing is left to edit, but there is the report to make.

    async def bring_down(self, reply: Reply) -> None:
        """Answer a command with this message, and remove the old one."""
        async with self.writer.turn():
            old, screen = self.posted, self.draw()
            self.posted = await reply.send(screen, private=False)
            self.shown, self.messages_below, self._wants_repost = screen, 0, False
        self.writer.request()
        if old:
            await self.outlet.delete(old)

    async def _catch_up(self) -> None:
        try:
            await self._show(self.draw())
        except DeliveryError as error:
            if error.may_pass:
                raise
            await self._report(error.failure)
        else:
            await self._report(None)

    async def _show(self, screen: Screen) -> None:
        old = self.posted
        if old and not self._wants_repost:
            if screen == self.shown:
                return
            try:
                with self._replacing(screen) as shown:
                    await self.outlet.edit(old, screen, shown)
                return
            except DeliveryError as error:
                if error.failure not in _NEEDS_A_POST:
                    raise
                if error.failure is Failure.MESSAGE_GONE:
                    old = None
        self._wants_repost = False
        self.posted = await self.outlet.post(screen)
        self.shown, self.messages_below = screen, 0
        if old:
            await self.outlet.delete(old)
