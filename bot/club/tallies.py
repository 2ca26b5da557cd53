"""Which running sums a result adds to: by period, and by all matches, one variant's standard rules, or daily rounds."""

from bot.club.results import Result
from bot.times import date_of

ALL_TIME, ALL_MATCHES, DAILY = "all", "all", "daily"


def season_period(season: int) -> str:
    return f"season {season}"


def month_period(moment: float) -> str:
    return f"month {date_of(moment):%Y-%m}"


def day_period(day: int) -> str:
    return f"day {day}"


def periods_of(result: Result) -> list[str]:
    periods = [ALL_TIME, season_period(result.season), month_period(result.ended_at)]
    return periods if result.day is None else [*periods, day_period(result.day)]


def scopes_of(result: Result) -> list[str]:
    if result.day is not None:
        return [DAILY]
    return [ALL_MATCHES, result.variant] if result.standard else [ALL_MATCHES]
