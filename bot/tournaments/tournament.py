"""A tournament: rounds of ordinary matches. It is immutable; a change makes a new one."""

import hmac
import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property, reduce
from itertools import chain
from typing import NamedTuple, Self

from bot.base.caller import Player
from bot.base.random_ids import new_id
from bot.base.times import HOUR
from bot.base.venue import Shard, Venue
from bot.boards.leaderboard import MEDALS, earns_medal
from bot.tables.clock import TIME_TO_ARRIVE
from bot.tables.table import Table
from bot.tournaments.plans import Format, Plan
from engine.match import Ending
from engine.points import Rank, Score, Totals, ranking, score_group
from engine.shuffle import SEED_BYTES

PODIUM = MEDALS
SHORTEST_WITH_A_REMINDER = 2 * HOUR

LARGE_FIELD = 80
"""More entrants than this are ranked every few seconds, and not at each result."""


class Stage(StrEnum):
    SIGN_UP = auto()
    PLAYING = auto()
    FINISHED = auto()
    CALLED_OFF = auto()
    TOO_FEW = auto()
    NEVER_STARTED = auto()


class Entrant(NamedTuple):
    player: Player
    is_in: bool = True
    """Whether the next round has a seat for them."""
    asked_in: int = 0
    """The round in which they last joined, or came back."""


class Booking(NamedTuple):
    """An entrant's seat in a round. Its match is made when it is first needed."""

    entrant: int
    match_id: int
    seat: int = 0


class Notices(NamedTuple):
    """What the channel has been shown."""

    message_id: int | None = None
    call_id: int | None = None
    called_round: int = 0
    end_shown: int = 0
    reminded_round: int = 0


class Weekly(NamedTuple):
    """A tournament's place in a series that comes back each week."""

    series_id: int
    previous_id: int | None = None
    next_at: float | None = None
    """When the next one starts. None once that has been opened, or if there is to be none."""
    unplayed: int = 0
    """How many in a row nobody has played."""
    is_last: bool = False


@dataclass(frozen=True)
class Tournament:
    venue: Venue
    plan: Plan
    organiser_id: int | None
    due_at: float
    """When sign-up or the round ends or, once it is over, when it did."""
    is_scheduled: bool = False
    """It starts by itself."""
    is_official: bool = False
    """A manager opened it, so its winner is the server's champion."""
    locale: str = ""
    id: int = field(default_factory=new_id)
    secret: bytes = field(default_factory=lambda: secrets.token_bytes(SEED_BYTES), repr=False)
    stage: Stage = Stage.SIGN_UP
    version: int = 0
    entrants: tuple[Entrant, ...] = ()
    """Nobody is ever taken out of this, so an index is an entrant's number."""
    rounds: tuple[tuple[Booking, ...], ...] = ()
    strokes: Mapping[int, tuple[int | None, ...]] = field(default_factory=dict)
    """Each finished match's totals by seat; None for whoever was gone. It is read from the results, not stored."""
    notices: Notices = field(default_factory=Notices)
    ended_by: int | None = None
    """The entrant who ended it early. They give up their place, or they could end it when it suited them."""
    delay: float = 0
    """The seconds by which outages have put off `due_at`."""
    no_shows: frozenset[tuple[int, int]] = frozenset()
    """The match and seat of each booking whose person never came. Like `strokes`, it is read from the results."""
    rounds_with_absent: int = 0
    """So many of its first rounds were scored by an earlier version, which counted the absent among the beaten."""
    earlier: Totals = field(default_factory=Totals, compare=False)
    """The first rounds, already added up."""
    weekly: Weekly | None = None
    last_winners: tuple[Player, ...] = ()
    """Those of the week before. They are read from that tournament, not stored."""

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.PLAYING)

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def progress(self) -> tuple[Stage, int]:
        return self.stage, self.round

    @property
    def bookings(self) -> tuple[Booking, ...]:
        """The bookings of the round in play."""
        return self.rounds[-1] if self.stage is Stage.PLAYING else ()

    @property
    def is_large(self) -> bool:
        return len(self.bookings) > LARGE_FIELD

    @property
    def takes_newcomers(self) -> bool:
        return self.plan.format is Format.OPEN or self.round < self.plan.rounds

    @property
    def round_secret(self) -> bytes:
        return hmac.digest(self.secret, b"round %d" % self.round, "sha256")

    @property
    def present(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.is_in]

    @cached_property
    def awaited(self) -> set[int]:
        """The matches that the round is waiting for."""
        return {b.match_id for b in self.bookings if b.match_id not in self.strokes and self.entrants[b.entrant].is_in}

    @cached_property
    def tables(self) -> dict[int, list[int]]:
        """The entrants at each of a game night's tables, by match, with the leader's first. Stroke play has none."""
        places = {rank.player: rank.place for rank in self.standings}
        found: dict[int, list[int]] = {}
        seated = self.bookings if self.plan.format is Format.TABLES else ()
        for booking in sorted(seated, key=lambda each: (places.get(each.entrant, len(places) + 1), each.entrant)):
            found.setdefault(booking.match_id, []).append(booking.entrant)
        return found

    @property
    def leading_table(self) -> int | None:
        """The match in play that has the best placed entrant."""
        return next((match_id for match_id in self.tables if match_id not in self.strokes), None)

    @property
    def is_round_complete(self) -> bool:
        if self.stage is not Stage.PLAYING or self.plan.is_league:
            return False
        if self.plan.format is Format.TABLES:
            return all(booking.match_id in self.strokes for booking in self.bookings)
        return not self.awaited

    @property
    def time_for_round(self) -> int:
        """The seconds that the round in play is given."""
        if self.plan.format is Format.OPEN:
            return self.plan.time_for_a_round
        return self.plan.time_at_tables_of(1 + max(booking.seat for booking in self.bookings))

    @property
    def seats_held_until(self) -> float:
        return self.due_at - self.time_for_round + TIME_TO_ARRIVE

    @property
    def reminder_at(self) -> float | None:
        """When a league reminds those who have yet to play: with a tenth of the round left, or at most six hours."""
        length = self.plan.round_length or 0
        if self.stage is not Stage.PLAYING or length < SHORTEST_WITH_A_REMINDER:
            return None
        return self.due_at - min(length / 10, 6 * HOUR)

    @property
    def yet_to_play(self) -> set[int]:
        """The people whom the round is waiting for."""
        awaited = (booking for booking in self.bookings if booking.match_id in self.awaited)
        return {self.entrants[booking.entrant].player.user_id or 0 for booking in awaited}

    @property
    def told_of_the_end(self) -> tuple[int, ...]:
        """Whom its ending pings: all who are still in or, after stroke play or with too many for that, its podium."""
        has_own_pace = self.plan.format is Format.OPEN and self.stage is Stage.FINISHED
        is_too_many = len(self.present) > LARGE_FIELD
        numbers = [rank.player for rank in self.podium] if has_own_pace or is_too_many else self.present
        return tuple(user_id for number in numbers[:LARGE_FIELD] if (user_id := self.user_of(number)))

    @property
    def last_rounds_strokes(self) -> list[tuple[int, int]]:
        """The strokes and entrant of everyone who finished the round before this one, best first."""
        totals = ((self.strokes_of(booking), booking.entrant) for each in self.rounds[-2:-1] for booking in each)
        return sorted((total, entrant) for total, entrant in totals if total is not None)

    @cached_property
    def standings(self) -> list[Rank]:
        """The standings as they would be if the round ended now."""
        totals = self._added_up(self.round)
        placed = {number: sums for number, sums in totals.players.items() if number != self.ended_by}
        return ranking([], drops_worst=self.plan.format is Format.OPEN, earlier=totals._replace(players=placed))

    @cached_property
    def unplaced(self) -> list[int]:
        """Entrants who have yet to be seated, and one who has given up their place."""
        placed = {rank.player for rank in self.standings}
        return [n for n, each in enumerate(self.entrants) if n not in placed and (each.is_in or n == self.ended_by)]

    @property
    def podium(self) -> list[Rank]:
        return [rank for rank in self.standings if earns_medal(rank.place, has_beaten_someone=rank.score.points > 0)]

    @property
    def has_a_winner(self) -> bool:
        """A title needs a rival who played."""
        came = (
            b for b in chain(*self.rounds) if b.match_id in self.strokes and (b.match_id, b.seat) not in self.no_shows
        )
        return bool(self.podium) and len({booking.entrant for booking in came}) > 1

    @property
    def ended_early(self) -> bool:
        return self.stage is Stage.FINISHED and self.round < self.plan.rounds

    def is_timed_by(self, shards: Iterable[Shard]) -> bool:
        return any(shard.holds(self.venue.guild_id) for shard in shards)

    def number_of(self, user_id: int) -> int | None:
        return self._numbers.get(user_id)

    def user_of(self, number: int) -> int | None:
        return self.entrants[number].player.user_id

    def has_entered(self, user_id: int) -> bool:
        """Whether the user entered, and has not withdrawn."""
        number = self.number_of(user_id)
        return number is not None and self.entrants[number].is_in

    def booking_of(self, user_id: int) -> Booking | None:
        number = self.number_of(user_id)
        return next((booking for booking in self.bookings if booking.entrant == number), None)

    def rank_of(self, user_id: int) -> Rank | None:
        number = self.number_of(user_id)
        return next((rank for rank in self.standings if rank.player == number), None)

    def strokes_of(self, booking: Booking) -> int | None:
        return self.strokes[booking.match_id][booking.seat] if booking.match_id in self.strokes else None

    def total_strokes(self, numbers: Set[int]) -> Counter[int]:
        """The strokes of each of these entrants, over the rounds that they finished."""
        totals: Counter[int] = Counter()
        for booking in chain(*self.rounds):
            if booking.entrant in numbers:
                totals[booking.entrant] += self.strokes_of(booking) or 0
        return totals

    def rounds_finished(self, numbers: Set[int]) -> Counter[int]:
        theirs = (booking for booking in chain(*self.rounds) if booking.entrant in numbers)
        return Counter(booking.entrant for booking in theirs if self.strokes_of(booking) is not None)

    def has_stake(self, user_id: int) -> bool:
        """Whether they are in, or have been booked for a round."""
        return self.has_entered(user_id) or self.rank_of(user_id) is not None

    def with_earlier_rounds_added_up(self) -> Self:
        return replace(self, earlier=self._added_up(self.round - 1))

    def with_result(self, table: Table) -> Self:
        match = table.match
        if match.ending in (None, Ending.VOIDED) or table.id in self.strokes:
            return self
        totals = tuple(None if seat.gone else total for seat, total in zip(match.seats, match.totals, strict=True))
        no_shows = self.no_shows.union((table.id, number) for number, seat in enumerate(match.seats) if seat.absent)
        return replace(self, strokes={**self.strokes, table.id: totals}, no_shows=no_shows)

    @cached_property
    def _numbers(self) -> dict[int | None, int]:
        return {entrant.player.user_id: number for number, entrant in enumerate(self.entrants)}

    def _added_up(self, rounds: int) -> Totals:
        return reduce(Totals.with_round, map(self._scores, range(self.earlier.rounds, rounds)), self.earlier)

    def _scores(self, index: int) -> dict[int, Score]:
        """A round's scores. In stroke play, someone's rivals are those who have played it."""
        bookings = self.rounds[index]
        if self.plan.format is Format.TABLES:
            return {booking.entrant: self._score_at_table(booking) for booking in bookings}
        field = [b for b in bookings if b.match_id in self.strokes or index < self.rounds_with_absent]
        unplayed = {booking.entrant: Score() for booking in bookings}
        return unplayed | score_group({booking.entrant: self.strokes_of(booking) for booking in field})

    def _score_at_table(self, booking: Booking) -> Score:
        """An entrant's score at their table. Every seat is a rival, also a CPU player's at a late table."""
        if booking.match_id not in self.strokes:
            return Score()
        return score_group(dict(enumerate(self.strokes[booking.match_id])))[booking.seat]


class Past(NamedTuple):
    id: int
    plan: Plan
    ended_at: float
    winner: Player | None = None
    """The winner or, if the title was shared, the first of them."""
    players: int = 0
