"""The public message of a table or a tournament. It is edited, or posted again when it has to be."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from typing import Protocol

from discord.utils import snowflake_time

from bot.base.tasks import Tasks
from bot.base.times import HOUR, MINUTE, now
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.live import LiveMessage
from cogs.kit.delivery.reply import Reply
from cogs.kit.delivery.token import Posted
from cogs.kit.screen import Screen

BURIED_UNDER = 8
LAPSING = 5 * MINUTE
ANSWER_SECONDS = 10


class Carrier(Protocol):
    """Has pings that a new post should carry."""

    @property
    def nonce_of_news(self) -> int | None:
        """Set while there is news that is worth a new post."""

    def on_a_new_post(self) -> AbstractContextManager[tuple[int, ...]]:
        """Yields the users whom the post must notify, and counts them as told unless it fails."""


class PublicMessage(LiveMessage):
    def __init__(
        self,
        draw: Callable[[], Screen],
        channel: TableChannel,
        tasks: Tasks,
        table_id: int,
        report: Callable[[Failure | None], Awaitable[None]],
    ) -> None:
        """`report` is called after each background update, with its failure, or None if it worked."""
        super().__init__(draw, channel, tasks, table_id)
        self._report = report
        self._wants_repost = self._has_news = False
        self.may_ping = True
        self.carrier: Carrier | None = None
        self.first_nonce: int | None = None
        """Set for a message that no command asks for, so that Discord drops a repeat of it after a crash."""
        self._replaced: list[Posted] = []
        self._awaiting_answer = ExitStack()
        self.messages_below = 0

    def await_answer(self) -> None:
        """Hold off posting for a few seconds, so that a new table can be the answer to the command that opened it."""
        self._awaiting_answer.enter_context(self.writer.claim())
        timer = asyncio.get_running_loop().call_later(ANSWER_SECONDS, self._awaiting_answer.close)
        self._awaiting_answer.callback(timer.cancel)

    @property
    def is_lapsing(self) -> bool:
        token = self.posted and self.posted.live_token
        return not token or token.seconds_left < LAPSING

    @property
    def seconds_in_reach(self) -> float:
        """For how long the table can be kept up to date with no further click."""
        if self.channel.bot_may_post:
            return math.inf
        return self.posted.token.seconds_left if self.posted and self.posted.token else 0

    @property
    def needs_an_answer(self) -> bool:
        """Whether only the answer to a click can keep the table in the channel up to date."""
        token = self.channel.token
        has_no_ping_left = not self.channel.bot_may_post and token is not None and not token.follow_ups_left
        return self.seconds_in_reach < LAPSING or has_no_ping_left

    def adopt(self, message_id: int | None) -> None:
        """Take a clicked message for this one, if a crash came between posting it and saving its id."""
        if self.posted is None and message_id:
            self.posted = Posted(message_id)

    def may_be_arriving(self, message_id: int | None) -> bool:
        """Whether a clicked message may be our repost: people can click one before Discord has told us its id."""
        return bool(self.writer.busy and self.posted and message_id and message_id > self.posted.id)

    def repost_as_news(self) -> None:
        self._wants_repost = self._has_news = True

    def repost_if_due(self) -> None:
        """Plan a repost if chat has buried the message. Call it only between holes: a post pushes every grid up."""
        self._wants_repost |= self.messages_below >= BURIED_UNDER

    async def answer(self, reply: Reply) -> None:
        await super().answer(reply)
        self.writer.request()  # Nothing is left to edit, but there is the report to make.

    async def bring_down(self, reply: Reply) -> None:
        """Answer a command with this message, and remove the old one."""
        with self._awaiting_answer:
            async with self.writer.turn():
                await self._post(lambda screen: reply.send(screen, private=False))
        self.writer.request()

    async def _catch_up(self) -> None:
        try:
            nonce = self.carrier.nonce_of_news if self.carrier and self.channel.can_post else None
            if nonce or self._wants_repost or not await self._edit(self.draw()):
                self._wants_repost = False
                await self._post(lambda screen: self.channel.post(screen, nonce or self.first_nonce))
            while self._replaced:
                await self.channel.delete(self._replaced[0])
                del self._replaced[0]
        except DeliveryError as error:
            await self._report(error.failure)
            if error.may_pass:
                raise
        else:
            await self._report(None)

    async def _edit(self, screen: Screen) -> bool:
        """Edit the message to show a screen. Returns False if a new message is needed instead."""
        if (posted := self.posted) is None or screen == self.shown:
            return posted is not None
        try:
            with self._replacing(screen) as shown:
                await self.channel.edit(posted, screen, shown)
        except DeliveryError as error:
            if error.failure is Failure.MESSAGE_GONE:
                self.posted = None
                self.may_ping = False
                return False
            # Edits of an old message are capped by a 429, which discord.py waits out until we time out.
            is_old = snowflake_time(posted.id).timestamp() < now() - HOUR and not posted.live_token
            is_capped = error.failure is Failure.TIMED_OUT and is_old
            if is_capped or error.failure in (Failure.NEEDS_NEW_MESSAGE, Failure.FORBIDDEN):
                return False
            raise
        return True

    async def _post(self, send: Callable[[Screen], Awaitable[Posted]]) -> None:
        """Only the first post has the screen's own pings, and a later one is silent unless it brings news."""
        with self.carrier.on_a_new_post() if self.carrier else nullcontext(()) as to_notify:
            new = screen = self.draw()
            if to_notify:
                new = screen._replace(pings=to_notify)
            elif not (self._has_news or (self.may_ping and not self.posted)):
                new = screen._replace(pings=(), is_silent=True)
            self._move_to(await send(new), screen)

    def _move_to(self, posted: Posted, screen: Screen) -> None:
        if self.posted:
            self._replaced.append(self.posted)
        self.posted = posted
        self.shown = screen
        self.messages_below = 0
        self.first_nonce = None
        self._wants_repost = self._has_news = False
