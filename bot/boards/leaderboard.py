"""Leaderboards: which there are, and what a page of one holds."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.base.calendar import Calendar
from bot.base.caller import Player
from bot.base.times import now
from bot.boards import tallies
from bot.boards.ratings import Rating
from bot.tables.odds import FULL_MATCH

PAGE = 10
HOLES_FOR_AN_AVERAGE = FULL_MATCH
HOLES_FOR_EACH_CPU_HOLE = 10
"""Or someone weaker than the CPU could borrow its average, by leaving."""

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
        """Ratings belong to a season, and only the daily round has a board for one day."""
        if by is By.RATING or (by is not By.DAILY and (period is None or period.is_one_day)):
            period = Period.SEASON
        return cls(by, period or Period.TODAY, variant, season)

    def tally_period_in(self, calendar: Calendar) -> str:
        """The daily round's months are the club's own. Those of matches go by UTC."""
        today = calendar.today()
        return {
            Period.SEASON: tallies.season_period(self.season),
            Period.MONTH: tallies.month_of_day(today) if self.by is By.DAILY else tallies.month_period(now()),
            Period.ALL: tallies.ALL_TIME,
            Period.TODAY: tallies.day_period(today),
            Period.YESTERDAY: tallies.day_period(today - 1),
        }[self.period]

    @property
    def is_by_points(self) -> bool:
        return self.by is By.DAILY and not self.period.is_one_day

    @property
    def tally_scopes(self) -> tuple[str, str]:
        """Where its matches and wins come from, and where its strokes do."""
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
    def player(self) -> Player:
        return Player(self.user_id, self.name, self.username)

    @property
    def average(self) -> float | None:
        return self.strokes / self.holes if self.holes else None

    def has_medal(self, by: By) -> bool:
        """On the boards of matches it takes a win. On those of strokes, everyone listed has set a score."""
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
