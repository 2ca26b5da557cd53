"""The competition that a match belongs to."""

from enum import Enum, auto
from typing import NamedTuple, Self

from bot.days import Calendar
from bot.tables.fixture import Fixture
from bot.tables.mode import Policy
from bot.times import now


class Competition(Enum):
    NONE = auto()
    DAILY = auto()
    GAME_NIGHT = auto()
    STROKE_PLAY = auto()
    """A league too."""


class Round(NamedTuple):
    competition: Competition = Competition.NONE
    is_over: bool = False
    ends_at: float | None = None
    """A tournament's round has none here, as the tournament can move its end."""
    next_at: float | None = None
    """When the next one opens, which for the daily round is before this one ends."""

    @classmethod
    def of_day(cls, day: int, calendar: Calendar) -> Self:
        ends_at = calendar.closes_at(day)
        return cls(Competition.DAILY, ends_at <= now(), ends_at, calendar.begins_at(day + 1))

    @classmethod
    def of_fixture(cls, fixture: Fixture, policy: Policy) -> Self:
        return cls(Competition.STROKE_PLAY if policy.shares_deals else Competition.GAME_NIGHT, fixture.is_over)

    @property
    def is_daily(self) -> bool:
        return self.competition is Competition.DAILY

    @property
    def is_in_tournament(self) -> bool:
        return self.competition in (Competition.GAME_NIGHT, Competition.STROKE_PLAY)
