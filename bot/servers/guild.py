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
    """Of its public messages. Empty for that of whoever opens a table."""
    switches: frozenset[Switch] = frozenset()
    """Those that are on."""
    calendar: Calendar = UTC
    season_months: int = 0
    """0 if seasons end only by hand."""
    next_season_day: int = 0

    def public_locale(self, otherwise: str) -> str:
        return self.language or otherwise

    def with_season_months(self, months: int) -> Self:
        """Quarters begin in January, April, July and October."""
        if not months:
            return self._replace(season_months=0, next_season_day=0)
        today = self.calendar.today()
        months_left = months - (date_of_day(today).month - 1) % months
        return self._replace(season_months=months, next_season_day=first_of_month(today, months_left))

    @property
    def season_ends_at(self) -> float | None:
        """Once the last day's daily rounds are in."""
        return self.calendar.closes_at(self.next_season_day - 1) if self.season_months else None
