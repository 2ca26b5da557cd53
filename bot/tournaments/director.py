"""What tournaments do by themselves: start, deal each round, and end it. Each step can be repeated after a crash."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError, StorageError
from bot.base.pressure import Priority
from bot.base.tasks import Alarms, Tasks, for_page
from bot.base.times import now
from bot.base.venue import Shard
from bot.db.database import Session
from bot.tables import clock, play
from bot.tables.competition import Fixture, shared_seed
from bot.tables.mode import Mode
from bot.tables.storage.shards import Outage
from bot.tables.table import Table
from bot.tables.timers import RETRY_SECONDS, TableTimers
from bot.tournaments import rounds, storage
from bot.tournaments.live import Tournaments
from bot.tournaments.plans import Format
from bot.tournaments.tournament import Booking, Stage, Tournament
from engine.match import Ending
from engine.seats import Level

log = logging.getLogger(__name__)

RESUMED_PER_SECOND = 5
_AT_A_LATE_TABLE = (Player(level=Level.CASUAL), Player(level=Level.PRO))


class Director:
    def __init__(self, tournaments: Tournaments, timers: TableTimers, tasks: Tasks) -> None:
        self._tournaments = tournaments
        self._tables = tournaments.tables
        self._timers = timers
        self._tasks = tasks
        self._alarms = Alarms(tasks)
        self._dealt: dict[int, int] = {}
        self._closing: set[tuple[int, int]] = set()

    def stop(self) -> None:
        self._alarms.stop()

    async def match_of(self, tournament: Tournament, booking: Booking) -> Table:
        """A match of the round in play, dealt now if it has not been."""
        try:
            return await self._tables.get(booking.match_id)
        except RefusedError as refusal:
            if refusal.why is not Refusal.NO_SUCH_TABLE:
                raise
        tournament = await storage.without_the_erased(self._tables.database, tournament)
        table = await self._tables.create_once(_new_match(tournament, booking))
        newest = await self._tournaments.get(tournament.id)
        if newest.progress != tournament.progress or (tournament.id, tournament.round) in self._closing:
            return await self._tables.change(table.id, play.abandon)  # The round ended while it was being dealt.
        return table

    async def make_up_for(self, session: Session, outage: Outage) -> None:
        await storage.make_up_for(session, outage)

    async def resume(self, shard: Shard) -> None:
        waking = await storage.unsettled(self._tables.database, shard)
        self._tournaments.forget(lambda tournament: tournament.is_timed_by([shard]))
        for index, tournament_id in enumerate(waking):
            self._set(tournament_id, now() + index / RESUMED_PER_SECOND)

    def hear_of(self, table: Table) -> None:
        if table.fixture and not table.is_open:
            self._tasks.spawn(self._note_ending(table.fixture.tournament_id, table))

    def set_for(self, tournament: Tournament) -> None:
        is_urgent = tournament.is_round_complete or self._dealt.get(tournament.id) != tournament.round
        self._set(tournament.id, now() if is_urgent else tournament.due_at)

    async def _note_ending(self, tournament_id: int, table: Table) -> None:
        with suppress(RefusedError):  # The tournament has ended, and may have been deleted.
            if table.match.ending is Ending.VOIDED:  # As when its server removes the bot.
                await self._tournaments.change(tournament_id, rounds.end)
            else:
                await self._tournaments.note_result(tournament_id, table)

    def _set(self, tournament_id: int, moment: float) -> None:
        self._alarms.set(tournament_id, moment, partial(self._ring, tournament_id))

    def _ring(self, tournament_id: int) -> None:
        if (lock := self._tables.lock("director", tournament_id)).locked():
            self._set(tournament_id, now() + RETRY_SECONDS)
        else:
            self._tasks.spawn(self._wake(tournament_id, lock))

    async def _wake(self, tournament_id: int, lock: asyncio.Lock) -> None:
        try:
            async with lock:
                while await self._act(await self._tournaments.get(tournament_id)):
                    pass
        except RefusedError:
            return  # Its server's data is gone.
        except Exception as error:
            is_a_bug = not isinstance(error, StorageError)
            log.error("Tournament %d is held up: %s", tournament_id, error, exc_info=is_a_bug)
            self._set(tournament_id, now() + RETRY_SECONDS)

    async def _act(self, tournament: Tournament) -> bool:
        """Take one step. Returns whether there may be another."""
        if not tournament.is_open:
            for table_id in await storage.open_matches(self._tables.database, tournament.id):
                await self._tasks.pressure.turn(Priority.BACKGROUND)
                with suppress(RefusedError):
                    await self._tables.change(table_id, play.void)
            self._dealt.pop(tournament.id, None)
        elif not tournament.is_timed_by(self._timers.online):
            self._set(tournament.id, now() + RETRY_SECONDS)
        elif self._dealt.get(tournament.id) != tournament.round:
            await self._deal(tournament)
            return True
        elif not (tournament.is_round_complete or tournament.due_at <= now()):
            self._set(tournament.id, tournament.due_at)
        elif tournament.is_round_complete or await self._is_time_up(tournament):
            await self._close(tournament)
            return True
        else:
            self._set(tournament.id, now() + RETRY_SECONDS)
        return False

    async def _is_time_up(self, tournament: Tournament) -> bool:
        """Whether the round's time has really run out. Asking may reveal an outage, which moves the deadline."""
        if not await self._timers.could_have_played(tournament.venue.guild_id):
            return False
        return (await self._tournaments.get(tournament.id)).due_at <= now()

    async def _deal(self, tournament: Tournament) -> None:
        """Deal a game night's tables, whose clocks run whoever comes. Stroke play waits for each player."""
        if tournament.plan.format is Format.TABLES:
            for booking in tournament.bookings:
                if booking.seat == 0 and booking.match_id not in tournament.strokes:
                    await self._tasks.pressure.turn(Priority.BACKGROUND)
                    with suppress(RefusedError):  # One that was set aside must not hold up the rest.
                        await self.match_of(tournament, booking)
        self._dealt[tournament.id] = tournament.round

    async def _close(self, tournament: Tournament) -> None:
        key = tournament.id, tournament.round
        self._closing.add(key)
        try:
            if tournament.stage is Stage.PLAYING:
                while unfinished := await storage.open_matches(self._tables.database, tournament.id):
                    for table_id in unfinished:
                        await self._tasks.pressure.turn(Priority.BACKGROUND)
                        await self._finish(table_id)
                await self._tournaments.reload(tournament.id)
            await self._tournaments.change(tournament.id, partial(rounds.advance, ended=tournament.progress))
        finally:
            self._closing.discard(key)

    async def _finish(self, table_id: int) -> None:
        for seen in await self._tables.get_all([table_id]):
            if seen.policy.shares_deals:
                await self._tables.change(table_id, play.abandon)
            else:
                await self._play_out(seen)

    async def _play_out(self, seen: Table) -> None:
        """Have the CPU finish a match. It thinks outside the lock, and that is thrown away if someone has moved."""
        entries = await for_page(lambda: play.played_out(seen).unsaved)
        await self._tables.change(seen.id, lambda t: t.after(entries) if entries and t.started is seen.started else t)


def _new_match(tournament: Tournament, booking: Booking) -> Table:
    fixture = Fixture(tournament.id, tournament.round)
    table = partial(Table, *tournament.venue, tournament.plan.setup, id=booking.match_id, locale=tournament.locale)
    if tournament.plan.format is Format.OPEN:
        rivals = tournament.entrants[booking.entrant].player, Player(level=Level.CASUAL)
        return table(rivals, Mode.OPEN, fixture=fixture, seed=shared_seed(tournament.round_secret)).dealt()
    seats = sorted((other.seat, other.entrant) for other in tournament.bookings if other.match_id == booking.match_id)
    players = tuple(tournament.entrants[entrant].player for _, entrant in seats)
    if len(players) == 1:
        players += _AT_A_LATE_TABLE
    return clock.started(table(players, Mode.NIGHT, fixture=fixture, yet_to_arrive=tuple(range(len(seats)))).dealt())
