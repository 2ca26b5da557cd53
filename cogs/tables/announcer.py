"""A table's pings, and the stored record of what has been posted in its channel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from bot.base.errors import RefusedError
from bot.base.tasks import Alarms
from bot.base.times import now
from bot.client import GolfBot
from bot.pings import turns
from bot.tables import clock, news, play, waiting
from bot.tables.table import Happening, News, Status, Table
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.public import PublicMessage
from cogs.kit.delivery.token import Posted
from cogs.kit.delivery.writer import Writer
from cogs.kit.language import language_for
from cogs.kit.screen import Screen
from cogs.tables.screens.pings import above_the_table, ping_screen


class Announcer:
    """Posts a table's pings, and deletes each once it is answered. A ping is a new message: an edit notifies nobody."""

    def __init__(self, bot: GolfBot, newest: Callable[[], Table], public: PublicMessage) -> None:
        self._bot = bot
        self._newest = newest
        self._public = public
        self._posts = self._noted = newest().posts
        self._ping = Posted(self._posts.ping_id) if self._posts.ping_id else None
        self._to_lobby = [Posted(message_id) for message_id in self._posts.pinged.to_lobby]
        self._invitation = Posted(self._posts.pinged.invitation_id) if self._posts.pinged.invitation_id else None
        self._is_on_table = False
        self._carried: list[News] = []
        self._carried_at = 0
        self._carried_since = 0.0
        self._alarm = Alarms(bot.tasks)
        self.writer = Writer(self._catch_up, bot.tasks, newest().id)
        public.carrier = self

    @property
    def idle(self) -> bool:
        return self.writer.idle and not self._alarm

    @property
    def is_due(self) -> bool:
        return bool(turns.due(self._newest(), self._posts, now()) or self.nonce_of_news)

    @property
    def nonce_of_news(self) -> int | None:
        """It follows from the news, so that Discord drops a repeat after a crash."""
        table = self._newest()
        return next((table.id + piece.version for piece in reversed(news.untold(table, self._posts))), None)

    def adopt_lobby_ping(self, ping: Posted) -> None:
        """Take charge of a ping that Call players posted, to delete it when the lobby ends."""
        self._to_lobby.append(ping)
        self.writer.request()

    def adopt_invitation(self, invitation: Posted) -> None:
        """Take charge of a rematch's invitation, to delete it when everyone has joined or the lobby ends."""
        self._invitation = invitation
        self.writer.request()

    def is_ping(self, message_id: int | None) -> bool:
        return any(ping and ping.id == message_id for ping in (self._ping, self._invitation, *self._to_lobby))

    @contextmanager
    def on_a_new_post(self) -> Iterator[tuple[int, ...]]:
        """Let a table that is being posted carry the ping and the news that are due. Yields whom it must notify."""
        table = self._newest()
        seats = turns.due(table, self._posts, now())
        pieces = news.untold(table, self._posts)
        pinging = self._pinging(table, seats, is_on_table=True) if seats else nullcontext()
        with self._telling(table, pieces) if pieces else nullcontext(), pinging:
            yield news.users_told(table, pieces, seats)

    @contextmanager
    def _telling(self, table: Table, pieces: list[News]) -> Iterator[None]:
        """Note news as told once it is posted, or if trying again would fail in the same way."""
        self._carried = pieces
        self._carried_at = table.version
        self._carried_since = now()
        try:
            yield
        except DeliveryError as error:
            self._carried = []
            awaits_a_token = error.failure is Failure.FORBIDDEN and not table.install.has_bot
            if not (error.may_pass or awaits_a_token or error.failure is Failure.TEXT_BLOCKED):
                self._note_told(pieces)
                self._public.writer.request()  # An edit may still work.
            raise
        self._note_told(pieces)

    def _note_told(self, pieces: list[News]) -> None:
        self._posts = self._posts._replace(pinged=self._posts.pinged._replace(told=pieces[-1].version))

    def with_pings(self, screen: Screen, table: Table) -> Screen:
        """Add the line that the table was posted with: news until the next change, and a ping until it is answered."""
        seats = turns.unanswered(table, self._posts) if self._is_on_table else []
        pieces = [
            piece for piece in self._carried if self._carried_at == table.version or self._is_unread(piece, table)
        ]
        if not (seats or pieces):
            return screen
        return screen._replace(above=above_the_table(table, pieces, seats, language_for(table.locale)))

    def _is_unread(self, piece: News, table: Table) -> bool:
        """Whether it tells of a leaver, and its readers have yet to click. The CPU's next move must not wipe that."""
        seconds = now() - self._carried_since
        has_been_read = any(table.attention.has_clicked_within(seat, seconds) for seat in piece.to)
        return piece.what is Happening.LEFT and table.is_open and not has_been_read

    @contextmanager
    def _pinging(self, table: Table, seats: list[int], *, is_on_table: bool) -> Iterator[None]:
        """Count a ping as sent while it is on its way, so that nothing else sends it too. A failure undoes that."""
        before = self._posts, self._is_on_table
        self._posts = turns.with_ping(table, self._posts, seats)
        self._is_on_table = is_on_table
        try:
            yield
        except BaseException:
            self._posts, self._is_on_table = before
            raise

    async def _catch_up(self) -> None:
        await self._remove_stale_pings()
        table = self._newest()
        if seats := turns.due(table, self._posts, now()):
            await self._send_ping(table, seats)
        self._set_alarm()
        await self._save()

    async def _remove_stale_pings(self) -> None:
        if self._ping and (self._is_on_table or not turns.unanswered(self._newest(), self._posts)):
            await self._public.channel.delete(self._ping)
            self._ping = None
        table = self._newest()
        is_lobby = table.status is Status.LOBBY
        if self._invitation and not (is_lobby and table.yet_to_join):
            await self._public.channel.delete(self._invitation)
            self._invitation = None
        while self._to_lobby and not is_lobby:
            await self._public.channel.delete(self._to_lobby[-1])
            self._to_lobby.pop()

    async def _send_ping(self, table: Table, seats: list[int]) -> None:
        """Post a ping. It replaces an earlier one for the same wait, and notifies only those who have had none."""
        earlier = self._ping
        screen = self._draw(table, [*turns.unanswered(table, self._posts), *seats])
        try:
            with self._pinging(table, seats, is_on_table=False):
                self._ping = await self._public.channel.post(screen._replace(pings=news.users_told(table, (), seats)))
        except DeliveryError as error:
            if error.may_pass:
                raise
            if error.failure is Failure.FORBIDDEN and not table.install.has_bot:
                return  # The next click brings a token.
            if error.failure is Failure.FORBIDDEN and table.deadline and not waiting.halfway_at(table):
                await self._stop_clock(table)
            self._posts = turns.with_ping(table, self._posts, seats)  # Trying again would fail in the same way.
        else:
            if earlier:
                await self._public.channel.delete(earlier)

    def _set_alarm(self) -> None:
        """Wake for a delayed ping, or when a lobby's guests may start. The table's own timer covers half time."""
        table = self._newest()
        moments = [*turns.ping_times(table).values(), clock.guests_may_start_at(table)]
        later = [at for at in moments if at and at > now() and at != waiting.ping_at(table)]
        self._alarm.set(table.id, min(later, default=None), self._public.writer.request)

    def _draw(self, table: Table, seats: list[int]) -> Screen:
        return ping_screen(table, seats, language_for(table.locale))

    async def _stop_clock(self, table: Table) -> None:
        """Pause a match whose ping cannot be posted. On a long clock, nobody would know that it is their turn."""
        with suppress(RefusedError):
            await self._bot.tables.change(table.id, lambda t: play.set_locked(t, True) if t.turn == table.turn else t)

    async def _save(self) -> None:
        table = self._newest()
        message = self._public.posted
        end_is_shown = not table.is_open and self._public.writer.idle
        posts = self._posts._replace(
            message_id=message.id if message else None,
            ping_id=self._ping.id if self._ping else None,
            announced=table.turn if end_is_shown else self._posts.announced,
            pinged=self._posts.pinged._replace(
                to_lobby=tuple(ping.id for ping in self._to_lobby),
                invitation_id=self._invitation.id if self._invitation else None,
            ),
        )
        if posts != self._noted:
            with suppress(RefusedError):
                self._noted = (await self._bot.tables.note_posts(table.id, posts)).posts
