"""Which running sums a result adds to: by period, and by all matches, one variant's standard rules, or daily rounds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from bot.base.calendar import date_of_day
from bot.boards.results import Result
from bot.servers.guild import Guild

ALL_TIME = "all"
ALL_MATCHES = "all"
DAILY = "daily"


def season_period(season: int) -> str:
    return f"season {season}"


def month_of_day(day: int) -> str:
    return f"month {date_of_day(day):%Y-%m}"


def day_period(day: int) -> str:
    return f"day {day}"


def periods_of(result: Result) -> list[str]:
    periods = [ALL_TIME, season_period(result.season), month_of_day(result.played_on)]
    return periods if result.day is None else [*periods, day_period(result.day)]


def open_periods(guild: Guild) -> set[str]:
    """Those in which places can still move. A day's rounds may be finished early in the next."""
    days = range(guild.calendar.last_whole_day() + 1, guild.calendar.today() + 1)
    return {ALL_TIME, season_period(guild.season), *map(month_of_day, days), *map(day_period, days)}


def scopes_of(result: Result) -> list[str]:
    if result.day is not None:
        return [DAILY]
    return [ALL_MATCHES, result.variant] if result.standard else [ALL_MATCHES]


class Sums(NamedTuple):
    matches: int
    wins: int
    holes: int
    strokes: int
    cpu_holes: int
    cpu_wins: int
    best_round: int | None
    points: int = 0

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Sums":
        return cls(
            matches=len(results),
            wins=sum(r.won - r.cpu_win for r in results),
            holes=sum(r.holes + r.cpu_holes for r in results),
            strokes=sum(r.strokes + r.cpu_strokes for r in results),
            cpu_holes=sum(r.cpu_holes for r in results),
            cpu_wins=sum(r.cpu_win for r in results),
            best_round=min((r.best_round for r in results if r.best_round is not None), default=None),
            points=sum(r.points for r in results),
        )


def tally(results: Iterable[Result]) -> dict[tuple[int, str, str, int], Sums]:
    """Add up the results that count, by server, period, scope and person."""
    groups = defaultdict(list)
    for result in results:
        if result.counted and result.user_id:
            for period, scope in product(periods_of(result), scopes_of(result)):
                groups[result.guild_id, period, scope, result.user_id].append(result)
    return {key: Sums.of(group) for key, group in groups.items()}
