"""Days in a row. One missed day in any seven is forgiven, as a mulligan."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from bot.days import Calendar
from bot.times import HOUR

LOST_TO_AN_OUTAGE = HOUR
DAYS_FOR_A_MULLIGAN = 7


class Run(NamedTuple):
    length: int = 0
    """The days that were played in it."""
    best: int = 0
    mulligan: int | None = None
    """The last missed day that it has forgiven."""
    cut_on: int | None = None
    """The last missed day that shortened it."""


def run_of(days: Set[int], today: int, excused: Set[int] = frozenset()) -> Run:
    """Today, still unplayed, is not missed, and nor is a day that is excused."""
    length = best = since_missed = 0
    missed = None
    cut_on = None
    for day in range(min(days, default=today), today + 1):
        if day in days:
            length += 1
            since_missed += 1
            best = max(best, length)
        elif day != today and day not in excused:
            is_too_soon = missed is not None and day - missed < DAYS_FOR_A_MULLIGAN
            if is_too_soon and length > since_missed:
                cut_on = day
                length = since_missed  # It now goes back only to the earlier of the two.
            missed = day
            since_missed = 0
    return Run(length, best, missed if length > since_missed else None, cut_on)


def excused_days(outages: Iterable[tuple[float, float]], calendar: Calendar) -> set[int]:
    """Short days, and those of which the bot missed an hour, or the close, which calls off the rounds in play."""
    excused = calendar.short_days()
    for began_at, ended_at in outages:
        for day in range(calendar.day_at(began_at) - 1, calendar.day_at(ended_at) + 1):
            missed = min(ended_at, calendar.begins_at(day + 1)) - max(began_at, calendar.begins_at(day))
            if missed >= LOST_TO_AN_OUTAGE or began_at <= calendar.closes_at(day) <= ended_at:
                excused.add(day)
    return excused
