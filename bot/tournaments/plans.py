"""What an organiser asks for, checked."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, MINUTE, now
from bot.rules.setup import QUICK_HOLES, Setup
from bot.tables.clock import TIME_TO_ARRIVE
from bot.tables.length import TURNS_PER_CARD
from bot.tournaments.waits import read_wait

CLOCKS = (20, 90)
USUAL_ROUNDS = 3
TIME_FOR_A_HOLE = 5 * MINUTE
TIME_FOR_AN_OPEN_ROUND = 30 * MINUTE
SHORTEST_ROUND = 5 * MINUTE
LONGEST_WAIT = 31 * DAY

_TIMESTAMP = re.compile(r"<t:(\d{1,12})(?::[a-zA-Z])?>")


class Format(StrEnum):
    TABLES = auto()
    OPEN = auto()


class Plan(NamedTuple):
    format: Format
    setup: Setup
    rounds: int
    round_length: int | None = None

    @property
    def most_entrants(self) -> int:
        """How many may enter. A game night pings them all, and one message can ping about 80."""
        return 80 if self.format is Format.TABLES else 1000

    @property
    def is_league(self) -> bool:
        """Whether its rounds go by the calendar, whoever turns up."""
        return self.round_length is not None

    @property
    def time_for_a_round(self) -> int:
        if self.format is Format.TABLES:
            return TIME_FOR_A_HOLE * self.setup.holes
        return self.round_length or TIME_FOR_AN_OPEN_ROUND

    def time_at_tables_of(self, seats: int) -> int:
        """A round's seconds at tables of this size: enough for the usual turns, even if each takes the whole clock."""
        turns_a_hole = 1 + round(TURNS_PER_CARD * self.setup.rules.variant.size * seats)
        return max(self.time_for_a_round, TIME_TO_ARRIVE + self.setup.holes * turns_a_hole * self.setup.clock)


class Options(NamedTuple):
    """The options of `/golf tournament`. A wait may be typed in English, or in the language of a `locale`."""

    format: str | None = None
    rounds: int | None = None
    holes: int | None = None
    variant: str | None = None
    clock: int | None = None
    starts: str | None = None
    round_length: str | None = None
    rules: str = ""
    """A code."""
    is_weekly: bool = False

    def plan(self, usual: Setup, locale: str = "") -> Plan:
        kind = Format(self.format or (Format.OPEN if self.round_length else Format.TABLES))
        if self.clock and kind is Format.OPEN:
            raise RefusedError(Refusal.CLOCK_IN_OPEN)
        if self.round_length and kind is Format.TABLES:
            raise RefusedError(Refusal.LENGTH_AT_TABLES)
        length = read_wait(self.round_length, locale) if self.round_length else None
        if self.round_length and not (length and SHORTEST_ROUND <= length <= LONGEST_WAIT):
            raise RefusedError(Refusal.BAD_ROUND_LENGTH)
        setup = usual.with_game(self.variant or "", self.rules)
        setup = setup.changed("holes", str(self.holes or QUICK_HOLES))._replace(clock=self.clock or CLOCKS[0])
        return Plan(kind, setup, self.rounds or USUAL_ROUNDS, length)

    def start(self, locale: str = "") -> float | None:
        if not self.starts:
            return None
        if stamp := _TIMESTAMP.fullmatch(self.starts.strip()):
            moment = float(stamp[1])
        elif (wait := read_wait(self.starts, locale)) is not None:
            moment = now() + wait
        else:
            raise RefusedError(Refusal.BAD_START)
        if not now() < moment <= now() + LONGEST_WAIT:
            raise RefusedError(Refusal.START_OUT_OF_RANGE)
        return moment
