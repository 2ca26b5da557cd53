"""All of one table's messages: the public one, the private grids, and the ping."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial

from bot.base.caller import Player
from bot.base.errors import RefusedError
from bot.base.times import now
from bot.base.venue import Install
from bot.client import GolfBot
from bot.tables import play
from bot.tables.table import Status, Table
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.live import LiveMessage, PrivateMessage
from cogs.kit.delivery.public import PublicMessage
from cogs.kit.delivery.reply import Reply
from cogs.kit.delivery.token import Posted
from cogs.kit.language import Language, language_for
from cogs.kit.notices import moved, with_invite, with_warning
from cogs.kit.screen import Screen
from cogs.tables.announcer import Announcer
from cogs.tables.competition import AddToGrid, Competition
from cogs.tables.screens.grid import Aside, grid_screen
from cogs.tables.screens.public import table_screen
from engine.ai.coach import Hint
from engine.cards import Grid

GRIDS_PER_SEAT = 3
GRID_BURIED_UNDER = 4

Moment = tuple[str, Grid, bool]
"""The state that an aside is valid for: the position, the seat's cards, and whether it has yet to open."""


class TableMessages:
    def __init__(self, bot: GolfBot, table: Table, competition: Competition) -> None:
        self._bot = bot
        self.competition = competition
        self.table = table
        self.used_at = now()
        self._nameless = False
        self._add_to_grid: AddToGrid | None = None
        self._cannot_post: set[int] = set()
        self._channel = TableChannel(bot.get_partial_messageable(table.channel_id, guild_id=table.guild_id), bot.access)
        self.public = PublicMessage(self._draw_table, self._channel, bot.tasks, table.id, self._after_showing)
        self.public.posted = Posted(table.posts.message_id) if table.posts.message_id else None
        if table.version == 0 and table.policy.is_public and not self.public.posted:
            self.public.await_answer()
        self.announcer = Announcer(bot, lambda: self.table, self.public)
        self._grids: dict[int, list[PrivateMessage]] = {}
        self._newest_chat: deque[int] = deque(maxlen=GRID_BURIED_UNDER)
        self._languages: dict[int, Language] = {}
        self._asides: dict[int, tuple[Moment, Aside]] = {}

    @property
    def idle(self) -> bool:
        return self.announcer.idle and all(message.idle for message in self._live)

    @property
    def _live(self) -> list[LiveMessage]:
        grids = [grid for grids in self._grids.values() for grid in grids]
        return [*grids, self.public] if self.table.policy.is_public else [*grids]

    def update(self, table: Table) -> None:
        """Take a newer state, without showing it yet."""
        old = self.table
        self.used_at = now()
        if table.version >= old.version:
            self.table = table
            if table.players != old.players:
                self._asides.clear()  # They may have a name in them.
            if old.started and table.started and len(table.match.results) > len(old.match.results):
                self.public.repost_if_due()

    def refresh(self) -> None:
        for message in self._live:
            message.writer.request()

    def refresh_for(self, seat: int) -> None:
        """Redraw a seat's grids after a move that only it can see, and any grid whose aside that move ends."""
        for reader in {seat, *self._asides}:
            for grid in self._grids.get(reader, ()):
                grid.writer.request()

    @contextmanager
    def claim(self, message_id: int | None) -> Iterator[None]:
        """Hold off background edits of the clicked message. Pings wait too, as the answer may carry one."""
        clicked = next((message.writer.claim() for message in self._live if message.is_message(message_id)), None)
        with clicked or nullcontext(), self.announcer.writer.claim():
            yield

    def heard(self, reply: Reply) -> None:
        """Learn from a click what the bot may do in the channel."""
        if self._channel.learn(reply.interaction):
            for message in self._live:
                message.redraw()

    def answered(self, reply: Reply) -> None:
        """Keep an answered interaction's token, for posting. A private answer's serves only if nothing else can."""
        if reply.interaction.channel_id != self.table.channel_id or not self.table.policy.is_public:
            return
        is_last_resort = not self._channel.has_bot and not self._channel.can_post and self._needs_a_post
        if reply.is_public or is_last_resort:
            self._channel.token = reply.token
            if not self._channel.has_bot:
                self.public.writer.request()  # It, or a ping, may have been waiting for a token.

    @property
    def _needs_a_post(self) -> bool:
        is_out_of_reach = not self.public.seconds_in_reach and self.public.shown != self._draw_table()
        return is_out_of_reach or self.announcer.is_due

    def count_message(self, message_id: int) -> None:
        self._newest_chat.append(message_id)
        if self.public.posted and message_id > self.public.posted.id:
            self.public.messages_below += 1

    def let_go_of_grids(self) -> None:
        """Stop editing this table's grids, so that another table can use their messages."""
        for grids in self._grids.values():
            for grid in grids:
                grid.posted = None

    def hide_names(self) -> None:
        """Redraw with no names, after AutoMod blocked a message. Names are the only text that is not ours."""
        if not self._nameless:
            self._nameless = True
            self.refresh()

    def tell(self, seat: int, aside: Aside) -> None:
        """Add something to one seat's grid, until the match moves on."""
        self._asides[seat] = self._moment(seat), aside

    def was_hinted(self, seat: int, position: str) -> bool:
        moment, aside = self._asides.get(seat, (None, None))
        return isinstance(aside, Hint) and moment is not None and moment[0] == position

    async def answer_table(self, reply: Reply) -> None:
        """Answer a click on the public message."""
        self.public.adopt(reply.message_id)
        if self.public.is_message(reply.message_id):
            await self.public.answer(reply)
        elif self.announcer.is_ping(reply.message_id):
            await (self.public.bring_down(reply) if self.public.needs_an_answer else reply.defer())
        elif self.public.may_be_arriving(reply.message_id):
            await reply.defer()
            self.public.writer.request()
        else:
            await reply.update(moved(reply.language))

    async def renew(self, reply: Reply) -> None:
        """If the table was clicked and its token is running out, answer with it. Anything private then follows."""
        if self.public.is_lapsing and self.public.is_message(reply.message_id) and not reply.answered:
            await self.public.answer(reply)

    async def show_grid(self, reply: Reply, seat: int, buried_under: int = GRID_BURIED_UNDER) -> None:
        """Answer with a seat's grid: as an edit if that is what was clicked and it is not buried, or else anew."""
        clicked = reply.message_id
        public = self.public.posted
        self._languages[seat] = reply.language
        must_ping = not self._channel.has_bot and self.announcer.is_due
        needs_new_table = self.table.policy.is_public and (self.public.needs_an_answer or must_ping)
        if needs_new_table and not self.public.is_message(clicked) and seat not in self._cannot_post:
            return await self._open_under_new_table(reply, seat)
        if not (clicked and reply.clicked_private):
            return await self.open_grid(reply, seat)
        grids = self._grids.setdefault(seat, [])
        grid = next((grid for grid in grids if grid.is_message(clicked)), None)
        if grid is None:
            grid = self._new_grid(seat)
            grid.posted = Posted(clicked)
        is_buried = sum(chat > clicked for chat in self._newest_chat) >= buried_under
        is_above_the_table = public is not None and clicked < public.id
        if (is_buried or is_above_the_table) and self.table.is_open:
            await reply.defer()
            grid.posted = Posted(clicked, reply.token)
            return await self.open_grid(reply, seat)  # Bring it down.
        return await grid.answer(reply)

    async def open_grid(self, reply: Reply, seat: int) -> None:
        """Open a new grid, and remove the seat's older ones."""
        self._languages[seat] = reply.language
        await self.renew(reply)
        if self._is_left_over(reply):
            await reply.update(self.public.draw())
        grid = self._new_grid(seat)
        await grid.open(reply)
        opened = {grid: grid.posted.id for grid in self._grids[seat] if grid.posted}
        for old in sorted(opened, key=opened.__getitem__)[:-1]:
            self._grids[seat].remove(old)
            # A very quick click on the new grid, before Discord confirmed it, gives it a second writer.
            if opened[old] < max(opened.values()):
                self._bot.tasks.spawn(old.close())

    def _is_left_over(self, reply: Reply) -> bool:
        """Whether the click was on a message that a crash lost track of, which shows an ended match as in play."""
        is_stray = reply.is_public and not reply.answered and not self.public.is_message(reply.message_id)
        return is_stray and self.table.policy.is_public and not self.table.is_open

    async def _open_under_new_table(self, reply: Reply, seat: int) -> None:
        try:
            await self.public.bring_down(reply)
        except DeliveryError as error:
            if error.failure is not Failure.MADE_PRIVATE:
                raise
            self._cannot_post.add(seat)
        await self.open_grid(reply, seat)

    def _new_grid(self, seat: int) -> PrivateMessage:
        draw = partial(self._draw_grid, seat)
        grid = PrivateMessage(draw, self._channel, self._bot.tasks, self.table.id, self._look_up)
        self._grids[seat] = [*self._grids.get(seat, []), grid][-GRIDS_PER_SEAT:]
        return grid

    async def _look_up(self) -> None:
        self._add_to_grid = await self.competition.look_up(self.table)

    def _moment(self, seat: int) -> Moment:
        view = self.table.match.hole.view(seat)
        return view.board.position, view.grid, seat in view.board.opening

    @property
    def table_to_draw(self) -> Table:
        if not self._nameless:
            return self.table
        players = tuple(Player(player.user_id, level=player.level) for player in self.table.players)
        return replace(
            self.table, players=players, next_in_line=tuple(Player(p.user_id) for p in self.table.next_in_line)
        )

    def _draw_table(self) -> Screen:
        language = language_for(self.table.locale)
        table = self.table_to_draw
        screen = self.announcer.with_pings(table_screen(table, language), table)
        if self.table.status is Status.LOBBY and self.table.install is Install.COMMANDS_ONLY:
            return with_invite(screen, self._bot.invite_url, language)
        return self._with_warning(screen, language)

    def _with_warning(self, screen: Screen, language: Language) -> Screen:
        """Add a warning of missing permissions, unless the bot is not in the server, where nobody can give it any."""
        return with_warning(screen, self._channel.missing if self._channel.has_bot else (), language)

    def _draw_grid(self, seat: int) -> Screen:
        moment, aside = self._asides.get(seat, (None, None))
        if aside and moment != self._moment(seat):
            aside = None
        language = self._languages[seat]
        screen = grid_screen(self.table_to_draw, seat, aside, language)
        if self._add_to_grid:
            screen = self._add_to_grid(screen, self.table, seat, language)
        screen = self._with_warning(screen, language)
        return screen.without_picture() if language.text_mode else screen

    async def _after_showing(self, failure: Failure | None) -> None:
        with suppress(RefusedError):
            if failure is Failure.TEXT_BLOCKED:
                self.hide_names()
            elif failure is Failure.CHANNEL_GONE:
                await self._bot.tables.change(self.table.id, play.void)
            elif failure is Failure.THREAD_LOCKED:
                await self._bot.tables.change(self.table.id, lambda table: play.set_locked(table, True))
        self.announcer.writer.request()  # After the table, so that a ping points at a screen that is there.
