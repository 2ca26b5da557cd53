"""A server's calendar. A day is its number since 1970, and begins at midnight by the server's offset from UTC."""

from datetime import date
from typing import NamedTuple, Self

from bot.base.times import DAY, HOUR, date_of, now

OFFSETS = range(-11, 14)
TIME_TO_FINISH = HOUR
"""How long a round that is in play when its day ends may go on."""


class Calendar(NamedTuple):
    changes: tuple[tuple[int, int], ...] = ()
    """Pairs of a first day and its offset in hours. Old ones are kept, so that past days stay put."""

    @property
    def offset(self) -> int:
        """The offset that was chosen last, even if it has yet to take effect."""
        return self.changes[-1][1] if self.changes else 0

    def with_offset(self, offset: int) -> Self:
        """Change the offset. Today ends when its players were told, and tomorrow is longer or shorter."""
        first_day = self.today() + 2
        kept = self._replace(changes=tuple(change for change in self.changes if change[0] < first_day))
        return kept if kept.offset == offset else self._replace(changes=(*kept.changes, (first_day, offset)))

    def begins_at(self, day: int) -> float:
        offset = next((offset for first_day, offset in reversed(self.changes) if first_day <= day), 0)
        return day * DAY - offset * HOUR

    def closes_at(self, day: int) -> float:
        """When the last of a day's rounds must have been played, and its deals are no longer secret."""
        return self.begins_at(day + 1) + TIME_TO_FINISH

    def day_at(self, moment: float) -> int:
        in_utc = int(moment // DAY)
        return next(day for day in (in_utc + 1, in_utc, in_utc - 1) if self.begins_at(day) <= moment)

    def today(self) -> int:
        return self.day_at(now())

    def last_whole_day(self) -> int:
        """The last day that has closed."""
        return self.day_at(now() - TIME_TO_FINISH) - 1

    def short_days(self) -> set[int]:
        """The days that a change of offset cut to less than 24 hours."""
        return {day - 1 for day, _ in self.changes if self.begins_at(day) - self.begins_at(day - 1) < DAY}


UTC = Calendar()


def date_of_day(day: int) -> date:
    return date_of(day * DAY)


def first_of_month(day: int, months_on: int = 0) -> int:
    """The first day of this day's month, or of a later one."""
    today = date_of_day(day)
    year, month = divmod(today.year * 12 + today.month - 1 + months_on, 12)
    return day + (date(year, month + 1, 1) - today).days
