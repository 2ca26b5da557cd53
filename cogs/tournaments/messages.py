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
from cogs.tournaments.screens.public import reminder_ping, round_ping, tournament_screen

GATHERING_SECONDS = 3
"""Joins and results within this time share one edit, however large the field."""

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
        if old.progress != tournament.progress:
            self.public.repost_if_due()
            self.public.writer.request()
            self._refresh_grids(tournament, None)
            if _needs_a_new_message(tournament, self._pinged_round):
                self.public.repost_as_news()
        elif not self._gathering:
            self._gathering = asyncio.get_running_loop().call_later(GATHERING_SECONDS, self._show_gathered)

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
        if not self.tournament.is_large:
            self._refresh_grids(self.tournament, None)

    def _draw(self) -> Screen:
        tournament = self.tournament
        language = language_for(self.tournament.locale)
        if self._nameless:
            entrants = tuple(each._replace(player=Player(each.player.user_id)) for each in tournament.entrants)
            tournament = replace(tournament, entrants=entrants)
        return with_warning(tournament_screen(tournament, language), self._channel.missing, language)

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
    return (
        opens_a_round
        or tournament.stage is Stage.FINISHED
        or (not tournament.is_open and bool(tournament.told_of_the_end))
    )
