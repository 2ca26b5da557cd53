"""All of one table's messages: the public one, the private grids, and the ping."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.client import GolfBot
from bot.refusals import RefusedError
from bot.tables import clock, play
from bot.tables.table import Mode, Player, Posts, Table
from bot.times import now
from cogs.delivery.failures import Failure
from cogs.delivery.outlet import Outlet
from cogs.delivery.pings import Ping
from cogs.delivery.public import PublicWindow
from cogs.delivery.reply import Reply
from cogs.delivery.token import Posted
from cogs.delivery.window import PrivateWindow
from cogs.delivery.writer import Writer
from cogs.screen import Screen
from cogs.screens.grid import Aside, grid_screen
from cogs.screens.notices import MOVED, ping_screen, with_warning
from cogs.screens.table import table_screen

GRIDS_PER_SEAT = 3


class Stage:
    def __init__(self, bot: GolfBot, table: Table) -> None:
        self._bot = bot
        self.table = table
        self.used_at = now()
        self._nameless = False
        self._outlet = Outlet(bot.get_partial_messageable(table.channel_id, guild_id=table.guild_id))
        self.public = PublicWindow(self._draw_table, self._outlet, bot.tasks, table.id, self._after_showing)
        self.public.posted = Posted(table.posts.message_id) if table.posts.message_id else None
        self._ping = Ping(self._outlet, table.posts.ping_id, table.posts.announced)
        self._pinger = Writer(self._catch_up_ping, bot.tasks, table.id)
        self._grids: dict[int, list[PrivateWindow]] = {}
        self._asides: dict[int, tuple[object, Aside]] = {}

    @property
    def idle(self) -> bool:
        windows = [self.public, *(grid for grids in self._grids.values() for grid in grids)]
        return self._pinger.idle and all(window.writer.idle for window in windows)

    def update(self, table: Table) -> None:
        """Take a newer state, without showing it yet."""
        old, self.used_at = self.table, now()
        if table.version >= old.version:
            self.table = table
            if old.started and table.started and len(table.match.results) > len(old.match.results):
                self.public.repost_if_due()

    def refresh(self) -> None:
        for grids in self._grids.values():
            for grid in grids:
                grid.writer.request()
        if self.table.mode is not Mode.DAILY:
            self.public.writer.request()

    def heard(self, reply: Reply) -> None:
        """Learn from a click what the bot may do in the channel."""
        if self._outlet.learn(reply.interaction):
            self.public.shown = None
            for grids in self._grids.values():
                for grid in grids:
                    grid.shown = None
            self.refresh()

    def answered(self, reply: Reply) -> None:
        """Keep an answered interaction's token, for posting."""
        self._outlet.token = reply.token

    def tell(self, seat: int, aside: Aside) -> None:
        """Add something to one seat's grid, until the match moves on."""
        self._asides[seat] = self._moment(seat), aside

    async def answer_table(self, reply: Reply) -> None:
        """Answer a click on the public message."""
        if self.public.posted is None and reply.message_id:
            self.public.posted = Posted(reply.message_id)  # A crash came between posting it and saving its id.
        if self.public.is_message(reply.message_id):
            await self.public.answer(reply)
        else:
            await reply.update(MOVED)

    async def show_grid(self, reply: Reply, seat: int) -> None:
        """Answer with a seat's grid: in place if that is what was clicked, and else as a new message."""
        message, table = reply.interaction.message, self.public.posted
        if not (message and message.flags.ephemeral):
            return await self.open_grid(reply, seat)
        grids = self._grids.setdefault(seat, [])
        grid = next((grid for grid in grids if grid.is_message(message.id)), None)
        if grid is None:
            grid = self._new_grid(seat)
            grid.posted = Posted(message.id)
        if table and message.id < table.id and self.table.is_open:
            await reply.defer()
            grid.posted = Posted(message.id, reply.token)
            return await self.open_grid(reply, seat)  # Bring it down below the table.
        return await grid.answer(reply)

    async def open_grid(self, reply: Reply, seat: int) -> None:
        """Open a new grid, and remove the seat's older ones."""
        if self.public.is_lapsing and self.public.is_message(reply.message_id):
            await self.public.answer(reply)  # This renews the table's token, and the grid follows.
        grid = self._new_grid(seat)
        await grid.open(reply)
        opened = [grid for grid in self._grids[seat] if grid.posted]
        for old in sorted(opened, key=lambda grid: grid.posted.id if grid.posted else 0)[:-1]:
            self._grids[seat].remove(old)
            self._bot.tasks.spawn(old.close())

    def _new_grid(self, seat: int) -> PrivateWindow:
        grid = PrivateWindow(partial(self._draw_grid, seat), self._outlet, self._bot.tasks, self.table.id)
        self._grids[seat] = [*self._grids.get(seat, []), grid][-GRIDS_PER_SEAT:]
        return grid

    def _moment(self, seat: int) -> object:
        board = self.table.match.board
        return board.position, board.grids[seat], seat in board.opening

    def _draw_table(self) -> Screen:
        table = self.table
        if self._nameless:
            table = replace(table, players=tuple(Player(p.user_id, level=p.level) for p in table.players))
        return with_warning(table_screen(table), self._outlet.missing)

    def _draw_grid(self, seat: int) -> Screen:
        moment, aside = self._asides.get(seat, (None, None))
        screen = grid_screen(self.table, seat, aside if aside and moment == self._moment(seat) else None)
        return with_warning(screen, self._outlet.missing)

    async def _after_showing(self, failure: Failure | None) -> None:
        if failure is Failure.TEXT_BLOCKED and not self._nameless:
            self._nameless = True  # AutoMod objects to somebody's name.
            self.public.writer.request()
            return
        with suppress(RefusedError):
            if failure is Failure.CHANNEL_GONE:
                await self._bot.tables.change(self.table.id, play.void)
            elif failure is Failure.THREAD_LOCKED:
                await self._bot.tables.change(self.table.id, lambda table: play.set_locked(table, True))
        self._pinger.request()  # After the table, so that a ping never points at a screen that is not there yet.

    async def _catch_up_ping(self) -> None:
        await self._ping.remove_unless(clock.standing_ping(self.table))
        if (turn := clock.standing_ping(self.table)) and turn != self._ping.turn and not self._ping.posted:
            await self._ping.send(turn, ping_screen(self.table, turn))
        is_told = not self.table.is_open and self.public.writer.idle
        posts = Posts(
            self.public.posted.id if self.public.posted else None,
            self._ping.posted.id if self._ping.posted else None,
            self.table.turn if is_told else self._ping.turn,
        )
        if posts != self.table.posts:
            with suppress(RefusedError):
                await self._bot.tables.change(self.table.id, lambda table: replace(table, posts=posts))
