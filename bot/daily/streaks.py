"""Days in a row."""

from collections.abc import Iterable, Set

from bot.club.stats import Streak, streak
from bot.days import begins_at, closes_at, day_at
from bot.times import HOUR

LOST_TO_AN_OUTAGE = HOUR


def days_in_a_row(days: Set[int], today: int, excused: Set[int] = frozenset()) -> Streak:
    """Today, still unplayed, does not break it, and nor does a day that is excused."""
    last = today if today in days else today - 1
    calendar = range(min(days, default=last), last + 1)
    return streak(day in days for day in calendar if day in days or day not in excused)


def excused_days(outages: Iterable[tuple[float, float]]) -> set[int]:
    """Those of which the bot missed an hour, or the close, which calls off the rounds in play."""
    excused = set()
    for began_at, ended_at in outages:
        for day in range(day_at(began_at) - 1, day_at(ended_at) + 1):
            missed = min(ended_at, begins_at(day + 1)) - max(began_at, begins_at(day))
            if missed >= LOST_TO_AN_OUTAGE or began_at <= closes_at(day) <= ended_at:
                excused.add(day)
    return excused
