"""Leaderboards: which there are, and what a page of one holds."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.base.calendar import Calendar
from bot.base.caller import Player
from bot.boards import tallies
from bot.boards.ratings import Rating
from bot.tables.odds import FULL_MATCH

PAGE = 10
HOLES_FOR_AN_AVERAGE = FULL_MATCH
HOLES_FOR_EACH_CPU_HOLE = 10
"""An average is listed only if a CPU played at most one hole in this many, or a leaver could borrow its skill."""

MEDALS = 3


class By(StrEnum):
    RATING = auto()
    WINS = auto()
    AVERAGE = auto()
    BEST = auto()
    DAILY = auto()


class Period(StrEnum):
    SEASON = auto()
    MONTH = auto()
    ALL = auto()
    TODAY = auto()
    YESTERDAY = auto()

    @property
    def is_one_day(self) -> bool:
        return self in (Period.TODAY, Period.YESTERDAY)


class Query(NamedTuple):
    by: By
    period: Period
    variant: str
    season: int

    @classmethod
    def of(cls, by: By, period: Period | None, variant: str, season: int) -> "Query":
        """A query with a period that suits its board: ratings go by season, and only the daily round by day."""
        if by is By.RATING or (by is not By.DAILY and (period is None or period.is_one_day)):
            period = Period.SEASON
        return cls(by, period or Period.TODAY, variant, season)

    def tally_period_in(self, calendar: Calendar) -> str:
        today = calendar.today()
        return {
            Period.SEASON: tallies.season_period(self.season),
            Period.MONTH: tallies.month_of_day(today),
            Period.ALL: tallies.ALL_TIME,
            Period.TODAY: tallies.day_period(today),
            Period.YESTERDAY: tallies.day_period(today - 1),
        }[self.period]

    @property
    def is_by_points(self) -> bool:
        return self.by is By.DAILY and not self.period.is_one_day

    @property
    def tally_scopes(self) -> tuple[str, str]:
        """The scope of the tallies that give its matches and wins, and the scope that gives its strokes."""
        return (tallies.DAILY, tallies.DAILY) if self.by is By.DAILY else (tallies.ALL_MATCHES, self.variant)


class Line(NamedTuple):
    place: int
    user_id: int
    name: str
    matches: int
    wins: int
    holes: int
    strokes: int
    best_round: int | None
    rating: Rating | None
    cpu_wins: int = 0
    username: str = ""
    has_namesake: bool = False
    points: int = 0

    @property
    def is_hidden(self) -> bool:
        """Whether its player was erased or removed after the period closed. The line keeps their place, unnamed."""
        return self.user_id < 0

    @property
    def player(self) -> Player:
        return Player() if self.is_hidden else Player(self.user_id, self.name, self.username)

    @property
    def average(self) -> float | None:
        return self.strokes / self.holes if self.holes else None

    def has_medal(self, by: By) -> bool:
        """Whether it has a medal. By rating or wins that takes a win; by strokes, everyone listed has a score."""
        has_won = {By.RATING: bool(self.rating and (self.wins or self.cpu_wins)), By.WINS: self.wins > 0}
        return earns_medal(self.place, has_beaten_someone=has_won.get(by, True))


class Page(NamedTuple):
    number: int
    pages: int
    lines: list[Line]
    own: Line | None
    is_removed: bool = False
    """A moderator has taken its reader off the boards."""


def earns_medal(place: int, *, has_beaten_someone: bool) -> bool:
    return place <= MEDALS and has_beaten_someone
