"""What a server has chosen for itself."""

from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.base.calendar import UTC, Calendar, date_of_day, first_of_month
from bot.rules.setup import Setup


class Switch(StrEnum):
    """A setting that is off until a manager turns it on. Its value is stored."""

    NO_LOBBY_PINGS = auto()


class Guild(NamedTuple):
    setup: Setup = Setup()
    channels: tuple[int, ...] = ()
    """Where matches may start; anywhere, if there are none."""
    season: int = 1
    language: str = ""
    """The language of its public messages. Empty for the language of whoever opens a table."""
    switches: frozenset[Switch] = frozenset()
    """The switches that are on."""
    calendar: Calendar = UTC
    season_months: int = 0
    """A season's length, or 0 if seasons end only by hand."""
    next_season_day: int = 0

    def public_locale(self, otherwise: str) -> str:
        return self.language or otherwise

    def with_season_months(self, months: int) -> Self:
        """Set the length of seasons, and the day of the next. Quarters begin in January, April, July and October."""
        if not months:
            return self._replace(season_months=0, next_season_day=0)
        today = self.calendar.today()
        months_left = months - (date_of_day(today).month - 1) % months
        return self._replace(season_months=months, next_season_day=first_of_month(today, months_left))

    @property
    def season_ends_at(self) -> float | None:
        return self.calendar.begins_at(self.next_season_day) if self.season_months else None
