"""A tournament's messages in its channel: the live one, and the ping for the round in play."""

import asyncio
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace

from bot.base.caller import Player
from bot.base.errors import RefusedError
from bot.base.tasks import Alarms
from bot.base.times import now
from bot.client import GolfBot
from bot.pings import service as pings
from bot.tables.table import Table
from bot.tournaments import rounds
from bot.tournaments.tournament import Notices, Stage, Tournament
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError, Failure
from cogs.kit.delivery.public import PublicMessage
from cogs.kit.delivery.reply import Reply
from cogs.kit.delivery.token import Posted
from cogs.kit.delivery.writer import Writer
from cogs.kit.language import language_for
from cogs.kit.notices import with_warning
from cogs.kit.screen import Screen
from cogs.pings.finder import finder
from cogs.tables.registry import registry_of
from cogs.tournaments.screens.public import reminder_ping, round_ping, tournament_screen
from cogs.tournaments.screens.watching import watch_screen
from cogs.tournaments.watchers import Watchers, Watching

GATHERING_SECONDS = 3
"""Joins and results within this time share one edit, however large the field."""
WATCHING_SECONDS = 5
"""The same while a game night is played, when every move may change its message and its watchers' views."""

RefreshGrids = Callable[[Tournament, Set[int] | None], None]
"""Redraws the finished grids of these matches, or of all."""


class TournamentMessages:
    def __init__(self, bot: GolfBot, tournament: Tournament, refresh_grids: RefreshGrids) -> None:
        self._bot = bot
        self.tournament = tournament
        self._refresh_grids = refresh_grids
        venue = tournament.venue
        notices = tournament.notices
        messageable = bot.get_partial_messageable(venue.channel_id, guild_id=venue.guild_id)
        self._channel = TableChannel(messageable, bot.access)
        self.public = PublicMessage(self._draw, self._channel, bot.tasks, tournament.id, self._after_showing)
        self.public.posted = Posted(notices.message_id) if notices.message_id else None
        if tournament.weekly and tournament.weekly.previous_id and not notices.message_id:
            self.public.first_nonce = tournament.id
        self.watchers = Watchers(self._draw_for_watcher, self._channel, bot.tasks, tournament.id)
        self._ping = Posted(notices.call_id) if notices.call_id else None
        self._pinged_round = notices.called_round
        self._reminded_round = notices.reminded_round
        self._alarm = Alarms(bot.tasks)
        self._noted = notices
        self._pinger = Writer(self._ping_for_round, bot.tasks, tournament.id)
        self._gathering: asyncio.TimerHandle | None = None
        self._nameless = False
        if _needs_a_new_message(tournament, notices.called_round) and not notices.end_shown:
            self.public.repost_as_news()

    @property
    def idle(self) -> bool:
        return self.public.idle and self._pinger.idle and not self._gathering

    @property
    def _reminder_at(self) -> float | None:
        return self.tournament.reminder_at if self._reminded_round < self.tournament.round else None

    def show(self, tournament: Tournament) -> None:
        old = self.tournament
        self.tournament = tournament
        self._set_alarm()
        if tournament.is_large:  # Each is told their place once, and again only for a new round.
            self._refresh_grids(tournament, tournament.strokes.keys() - old.strokes.keys())
        if old.progress == tournament.progress:
            self._gather()
            return
        self.public.repost_if_due()
        self._refresh_grids(tournament, None)
        if _needs_a_new_message(tournament, self._pinged_round):
            self.public.repost_as_news()
        if old.tables and tournament.tables:
            self._pinger.request()  # The next edit waits for its turn, and the round's ping must not.
            self._gather()
        else:
            self.public.writer.request()
            self.watchers.refresh(self.tournament)

    def show_move(self) -> None:
        """Follow a change at one of a game night's tables."""
        self._gather()

    def _gather(self) -> None:
        if not self._gathering:
            seconds = WATCHING_SECONDS if self.tournament.tables else GATHERING_SECONDS
            self._gathering = asyncio.get_running_loop().call_later(seconds, self._show_gathered)

    def heard(self, reply: Reply) -> None:
        """Learn from a click what the bot may do in the channel."""
        if self._channel.learn(reply.interaction):
            self.public.redraw()

    async def answer(self, reply: Reply) -> None:
        """Answer a click on the live message. Its token then serves for the edits and the pings."""
        self.public.adopt(reply.message_id)
        await self.public.answer(reply)
        self._channel.token = reply.token

    def _show_gathered(self) -> None:
        self._gathering = None
        self.public.writer.request()
        self.watchers.refresh(self.tournament)
        if not self.tournament.is_large:
            self._refresh_grids(self.tournament, None)

    @property
    def _to_draw(self) -> Tournament:
        if not self._nameless:
            return self.tournament
        entrants = tuple(each._replace(player=Player(each.player.user_id)) for each in self.tournament.entrants)
        return replace(self.tournament, entrants=entrants, last_winners=())

    def _table(self, match_id: int | None) -> Table | None:
        return next((each.table_to_draw for each in registry_of(self._bot).among([match_id or 0])), None)

    def _draw(self) -> Screen:
        language = language_for(self.tournament.locale)
        leading = None if self._nameless else self._table(self.tournament.leading_table)
        return with_warning(tournament_screen(self._to_draw, language, leading), self._channel.missing, language)

    def _draw_for_watcher(self, watching: Watching) -> Screen:
        language = watching.language
        screen = watch_screen(
            self._to_draw, self._table(watching.match_id), self._table(watching.last_match_id), language
        )
        return screen.without_picture() if language.text_mode else screen

    async def _after_showing(self, failure: Failure | None) -> None:
        if failure is Failure.TEXT_BLOCKED and not self._nameless:
            self._nameless = True  # AutoMod objects to something, and names are the only text that is not ours.
            self.public.writer.request()
        elif failure is Failure.CHANNEL_GONE:
            with suppress(RefusedError):
                await self._bot.tournaments.change(self.tournament.id, rounds.end)
        self._pinger.request()

    async def _ping_for_round(self) -> None:
        """Post the round's ping or reminder as a new message, since an edit notifies nobody, and delete the last.

        Each has a nonce of its own that outlives a restart, so that Discord drops a repeat.
        """
        tournament = self.tournament
        language = language_for(tournament.locale)
        reminded: list[int] = []
        if tournament.progress != (Stage.PLAYING, self._pinged_round):
            await self._remove_ping()
        if tournament.stage is Stage.PLAYING and tournament.round > self._pinged_round:
            reminded = await self._to_remind()
            await self._post(round_ping(tournament, language, reminded), nonce=tournament.id + tournament.round)
            self._pinged_round = tournament.round
        elif self._reminder_at and self._reminder_at <= now():
            if reminded := await self._to_remind():
                await self._remove_ping()
                reminder = reminder_ping(tournament, reminded, language)
                await self._post(reminder, nonce=tournament.id - tournament.round)
            self._reminded_round = tournament.round
        self._set_alarm()  # Again, as it rings early if the host's clock was set back.
        await self._save(tournament)
        if self._ping:
            await pings.note_reminded(self._bot.database, tournament.venue.guild_id, reminded)

    def _set_alarm(self) -> None:
        self._alarm.set(self.tournament.id, self._reminder_at, self._pinger.request)

    async def _to_remind(self) -> list[int]:
        if not self.tournament.plan.is_league:
            return []
        venue = self.tournament.venue
        return await pings.to_remind(
            self._bot.database, venue.guild_id, self.tournament.yet_to_play, finder(self._bot, *venue)
        )

    async def _remove_ping(self) -> None:
        if self._ping:
            await self._channel.delete(self._ping)
            self._ping = None

    async def _post(self, screen: Screen, nonce: int) -> None:
        try:
            self._ping = await self._channel.post(screen, nonce=nonce)
        except DeliveryError as error:
            if error.may_pass:
                raise

    async def _save(self, tournament: Tournament) -> None:
        notices = Notices(
            message_id=self.public.posted.id if self.public.posted else None,
            call_id=self._ping.id if self._ping else None,
            called_round=self._pinged_round,
            end_shown=int(not tournament.is_open and self.public.writer.idle),
            reminded_round=self._reminded_round,
        )
        if notices != self._noted:
            await self._bot.tournaments.note_notices(tournament.id, notices)
            self._noted = notices


def _needs_a_new_message(tournament: Tournament, pinged_round: int) -> bool:
    """Whether to repost, as at the end or for a league's later round. An edit far up the channel would go unseen."""
    opens_a_round = tournament.plan.is_league and tournament.is_open and tournament.round > max(pinged_round, 1)
    ends_a_series = tournament.weekly is not None and tournament.weekly.is_last
    has_news_of_its_end = tournament.stage is Stage.FINISHED or bool(tournament.told_of_the_end) or ends_a_series
    return opens_a_round or (not tournament.is_open and has_news_of_its_end)
