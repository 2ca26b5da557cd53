"""The calendar of the daily round. A day is its number since 1970, and begins at midnight UTC."""

from datetime import date

from bot.times import DAY, HOUR, date_of, now

TIME_TO_FINISH = HOUR
"""How long a round that is in play when its day ends may go on."""


def today() -> int:
    return day_at(now())


def begins_at(day: int) -> float:
    return day * DAY


def closes_at(day: int) -> float:
    """When the last of a day's rounds must have been played, and its deals are no longer secret."""
    return begins_at(day + 1) + TIME_TO_FINISH


def last_whole_day() -> int:
    """The last day that has closed."""
    return day_at(now() - TIME_TO_FINISH) - 1


def date_of_day(day: int) -> date:
    return date_of(begins_at(day))


def day_at(moment: float) -> int:
    return int(moment // DAY)
