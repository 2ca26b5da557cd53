"""A table: a lobby, and then its match. It is immutable; a change makes a new one."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.base.calendar import UTC, Calendar
from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError
from bot.base.random_ids import new_id
from bot.base.times import DAY
from bot.base.venue import Install, Shard, Venue
from bot.rules.setup import Setup
from bot.tables.attention import Attention
from bot.tables.competition import Competition, Fixture
from bot.tables.mode import Mode, Policy
from bot.tables.turn import Milestone, Stretch, Turn
from engine.match import Entry, Match
from engine.record import Record
from engine.seats import Cpu, Level
from engine.shuffle import SEED_BYTES


class Status(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    CANCELLED = auto()
    EXPIRED = auto()
    SET_ASIDE = auto()


class Mark(StrEnum):
    """A small fact about a table. Its value is stored."""

    JOINED_AS_PRACTICE = auto()
    """A guest sat down while the lobby was for practice."""
    GUESTS_MAY_START = auto()
    """The host has kept them waiting long enough, and they have been told."""
    DECLINED = auto()
    OLD_TERMS = auto()
    """An earlier version dealt it, and it keeps the terms that its lobby gave."""
    EASED = auto()
    """Play went on when not everyone was there, so turns have a day until they are."""
    LAPSED = auto()
    """It closed because nobody touched it."""
    STALLED = auto()
    """It closed so, and the one whom it was waiting for lost."""


class Happening(StrEnum):
    NEW_HOST = auto()
    MAY_START = auto()
    LEFT = auto()
    PAUSE_ASKED = auto()
    PAUSE_ENDING = auto()
    ENDED = auto()
    NEXT_MATCH = auto()
    """It ended, with people next in line. The news is for them, who have no seats."""


class News(NamedTuple):
    """Something to tell those who were not looking when it happened."""

    version: int
    """The table's version that brought it."""
    turn: str
    what: Happening
    by: int
    """The seat that caused it, where one did."""
    to: tuple[int, ...]


class Pinged(NamedTuple):
    since: float = 0
    """The start of the wait that these seats were pinged for."""
    seats: tuple[int, ...] = ()
    to_lobby: tuple[int, ...] = ()
    """The ids of the messages that pinged people to its lobby."""
    invitation_id: int | None = None
    """The message that invites a rematch's players."""
    told: int = 0
    """The version of the newest news that has been told."""


class Posts(NamedTuple):
    """The table's public messages, and the last `Table.turn` that a ping or the final screen announced."""

    message_id: int | None = None
    ping_id: int | None = None
    announced: Stretch = Milestone.NONE
    pinged: Pinged = Pinged()


class Pause(NamedTuple):
    wanted_by: tuple[int, ...] = ()
    """The seats that have asked for the pause, and have not yet said that they would play on."""
    until: float | None = None
    first_back_at: float | None = None
    """When someone first pressed Play on."""


class Outcome(NamedTuple):
    """A finished match's number on its server, and each rated person's rating before and after, by seat."""

    number: int
    ratings: dict[int, tuple[float, float]]
    bests: frozenset[int] = frozenset()
    """The seats that made a personal best."""
    counts: bool = True
    wins: frozenset[int] = frozenset()
    wins_together: tuple[tuple[int, int], ...] = ()
    """Each person's seat, and their wins in this company so far. Empty the first time that they meet."""


@dataclass(frozen=True, slots=True)
class Table:
    guild_id: int
    channel_id: int
    setup: Setup
    players: tuple[Player, ...]
    mode: Mode = Mode.RATED
    level: Cpu = Level.CASUAL
    day: int | None = None
    rematch_of: int | None = None
    id: int = field(default_factory=new_id)
    seed: bytes = field(default_factory=lambda: secrets.token_bytes(SEED_BYTES), repr=False)
    status: Status = Status.LOBBY
    version: int = 0
    deadline: float | None = None
    closes_at: float = 0.0
    locked: bool = False
    """Nobody can play until the next click: its thread is locked, or it can no longer be shown."""
    posts: Posts = field(default_factory=Posts)
    outcome: Outcome | None = None
    started: Match | None = None
    unsaved: tuple[Entry, ...] = ()
    locale: str = ""
    """The language of its public messages, as Discord names it."""
    barred: tuple[int, ...] = ()
    """The people whom the host has removed from the lobby. They are forgotten when the match ends."""
    is_shared: bool = False
    """Its player has posted the result."""
    invited: tuple[Player, ...] = ()
    """The players whom its lobby was opened for."""
    fixture: Fixture | None = None
    install: Install = Install.SERVER
    timer_id: int | None = None
    """Overrides `timed_as`, when its clicks arrive on another shard than usual."""
    challenged: int | None = None
    """The one person who may join, which starts the match."""
    pause: Pause = field(default_factory=Pause)
    attention: Attention = field(default_factory=Attention)
    yet_to_arrive: tuple[int, ...] = ()
    """The seats whose people were dealt in without pressing anything, and have not opened their grids."""
    marks: frozenset[Mark] = frozenset()
    news: tuple[News, ...] = ()
    next_in_line: tuple[Player, ...] = ()
    """The people who have asked for a seat in the next match, in order."""
    calendar: Calendar = UTC
    """Its server's calendar, for a daily round. It is not stored with the table."""

    @property
    def timed_as(self) -> int:
        """The id whose shard runs its clock."""
        if self.timer_id is not None:
            return self.timer_id
        return self.install.usually_timed_as(self.guild_id)

    def is_timed_by(self, shards: Iterable[Shard]) -> bool:
        return any(shard.holds(self.timed_as) for shard in shards)

    @property
    def is_on_pause(self) -> bool:
        return bool(self.pause.until) and any(seat in self.match.people for seat in self.pause.wanted_by)

    @property
    def turn_seconds(self) -> int:
        """The clock that is in force."""
        return DAY if Mark.EASED in self.marks else self.setup.clock

    @property
    def venue(self) -> Venue:
        return Venue(self.guild_id, self.channel_id)

    @property
    def policy(self) -> Policy:
        return self.mode.policy

    @property
    def competition(self) -> Competition:
        if self.fixture:
            return Competition.of_fixture(self.fixture, self.policy)
        return Competition() if self.day is None else Competition.of_day(self.day, self.calendar)

    @property
    def match(self) -> Match:
        if self.started is None:
            raise RefusedError(Refusal.CLOSED)
        return self.started

    @property
    def is_open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def is_full(self) -> bool:
        return len(self.players) >= self.setup.rules.most_seats

    @property
    def is_secret(self) -> bool:
        """Whether its deals must still be kept from everyone."""
        return self.status is not Status.FINISHED or (self.policy.shares_deals and not self.competition.is_over)

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.user_id]

    @property
    def everyone_named(self) -> tuple[Player, ...]:
        return self.players + self.invited + self.next_in_line

    @property
    def is_duel(self) -> bool:
        """Whether it is one person against one CPU player."""
        return len(self.players) == 2 and any(player.level for player in self.players)

    @property
    def host(self) -> Player:
        return next(iter(self.people), Player())

    @property
    def host_seat(self) -> int:
        return self.players.index(self.host)

    @property
    def yet_to_join(self) -> tuple[Player, ...]:
        answered = {None, *self.barred, *(player.user_id for player in self.players)}
        return tuple(player for player in self.invited if player.user_id not in answered)

    @property
    def turn(self) -> Stretch:
        if self.status is Status.PLAYING:
            return Turn.of(self.match.board)
        return Milestone.LOBBY if self.is_open else Milestone.END

    def find_seat(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int:
        if (seat := self.find_seat(user_id)) is None:
            raise RefusedError(Refusal.NOT_SEATED)
        return seat

    def holds(self, user_id: int) -> bool:
        """Whether this person has a seat that they have not left."""
        seat = self.find_seat(user_id)
        return self.is_open and seat is not None and not (self.started and self.started.seats[seat].left)

    def is_in_line(self, user_id: int) -> bool:
        return any(player.user_id == user_id for player in self.next_in_line)

    def with_click_of(self, user_id: int) -> Self:
        """Note that this person clicked, if it is a table at which people wait for each other."""
        is_shared = self.policy.is_public and (self.status is Status.LOBBY or len(self.people) > 1)
        if not (is_shared and self.holds(user_id)):
            return self
        attention = self.attention.with_click(self.seat_of(user_id))
        return self if attention is self.attention else replace(self, attention=attention)

    def marked(self, mark: Mark, on: bool = True) -> Self:
        if (mark in self.marks) == on:
            return self
        return replace(self, marks=self.marks ^ {mark})

    def with_name_of(self, player: Player) -> Self:
        if not self.is_open or player in self.players or self.find_seat(player.user_id or 0) is None:
            return self
        return replace(self, players=tuple(player if p.user_id == player.user_id else p for p in self.players))

    def first_deal(self) -> Match:
        return Match.start(self.setup.rules, self.setup.holes, [player.level for player in self.players], self.seed)

    def dealt(self) -> Self:
        return replace(self, status=Status.PLAYING, started=self.first_deal())

    def after(self, entries: Iterable[Entry]) -> Self:
        entries = tuple(entries)
        match = self.match.after(entries)
        status = Status.FINISHED if match.ending else Status.PLAYING
        request_lapses = len(match.results) > len(self.match.results) and not self.pause.until
        return replace(
            self,
            started=match,
            status=status,
            barred=() if match.ending else self.barred,
            pause=Pause() if request_lapses else self.pause,
            unsaved=self.unsaved + entries,
        )

    def record(self, names: Sequence[str], entries: Sequence[Entry]) -> Record:
        levels = [player.level for player in self.players]
        return Record(self.setup.rules, self.setup.holes, names, levels, self.seed, entries)
