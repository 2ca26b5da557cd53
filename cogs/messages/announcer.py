"""A table's one ping, and the stored note of what its channel has been told."""

from collections.abc import Callable
from contextlib import suppress

from bot.client import GolfBot
from bot.refusals import RefusedError
from bot.tables import clock, play
from bot.tables.table import Posts, Table
from bot.tables.turn import Milestone, Stretch
from cogs.delivery.failures import DeliveryError, Failure
from cogs.delivery.token import Posted
from cogs.delivery.writer import Writer
from cogs.language import language_for
from cogs.messages.public import PublicMessage
from cogs.screens.table.pings import ping_screen


class Announcer:
    """An edit notifies nobody, so each ping is a new message, removed once it is answered."""

    def __init__(self, bot: GolfBot, newest: Callable[[], Table], public: PublicMessage) -> None:
        self._bot = bot
        self._newest = newest
        self._public = public
        posts = self._noted = newest().posts
        self._ping = Posted(posts.ping_id) if posts.ping_id else None
        self._pinged_for = posts.announced
        self.writer = Writer(self._catch_up, bot.tasks, newest().id)

    def adopt_invitation(self, posted: Posted) -> None:
        """A rematch's is posted as part of an answer, and removed like any other ping."""
        self._ping = posted
        self._pinged_for = Milestone.LOBBY
        self.writer.request()

    def is_ping(self, message_id: int | None) -> bool:
        return self._ping is not None and self._ping.id == message_id

    async def _catch_up(self) -> None:
        table = self._newest()
        ping_failed = self._pinged_for == table.turn and not self._ping
        if self._ping and clock.standing_ping(table) != self._pinged_for:
            await self._public.channel.delete(self._ping)
            self._ping = None
        if table.started and (table.is_on_pause or (table.locked and not ping_failed)):
            self._pinged_for = Milestone.STOPPED
        turn = clock.standing_ping(self._newest())
        if turn and turn not in (self._pinged_for, Milestone.LOBBY) and not self._ping:
            await self._post(self._newest(), turn)
        await self._save()

    async def _post(self, table: Table, turn: Stretch) -> None:
        try:
            self._ping = await self._public.channel.post(ping_screen(table, turn, language_for(table.locale)))
        except DeliveryError as error:
            if error.may_pass:
                raise
            if error.failure is Failure.FORBIDDEN and table.setup.clock >= clock.LONG_CLOCK:
                await self._stop_clock(table)
        self._pinged_for = turn

    async def _stop_clock(self, table: Table) -> None:
        """On a long clock, nobody knows that it is their turn without a ping."""
        with suppress(RefusedError):
            await self._bot.tables.change(table.id, lambda t: play.set_locked(t, True) if t.turn == table.turn else t)

    async def _save(self) -> None:
        table = self._newest()
        message = self._public.posted
        end_is_shown = not table.is_open and self._public.writer.idle
        posts = Posts(
            message.id if message else None,
            self._ping.id if self._ping else None,
            table.turn if end_is_shown else self._pinged_for,
        )
        if posts != self._noted:
            with suppress(RefusedError):
                self._noted = (await self._bot.tables.note_posts(table.id, posts)).posts
