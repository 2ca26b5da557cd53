"""What a daily round earns: points, and a streak of days. One missed day in any seven is forgiven."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from bot.base.calendar import Calendar
from bot.base.times import HOUR
from engine.points import score_group

FOR_FINISHING = 10
FOR_BEATING_EVERYONE = 20

LOST_TO_AN_OUTAGE = 18 * HOUR
DAYS_FOR_A_MULLIGAN = 7


def points(strokes: Mapping[int, int]) -> dict[int, int]:
    """Points for all who finished a day's round. A tie is half a win, and someone alone has beaten nobody."""
    if len(strokes) == 1:
        return dict.fromkeys(strokes, FOR_FINISHING)
    shares = score_group(strokes)
    return {player: FOR_FINISHING + round(FOR_BEATING_EVERYONE * share.points) for player, share in shares.items()}


def winners(strokes: Mapping[int, int]) -> set[int]:
    """The players with the fewest strokes, if they beat anyone."""
    best = min(strokes.values(), default=0)
    first = {player for player, total in strokes.items() if total == best}
    return first if len(first) < len(strokes) else set()


class Run(NamedTuple):
    length: int = 0
    """The days that were played in it."""
    best: int = 0
    mulligan: int | None = None
    """The last missed day that it has forgiven."""
    cut_on: int | None = None
    """The last missed day that shortened it."""


def run_of(days: Set[int], today: int, excused: Set[int] = frozenset()) -> Run:
    """The streak that these played days make. Neither today, if still unplayed, nor an excused day is missed."""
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


def excused_days(outages: Iterable[tuple[float, float, bool]], calendar: Calendar) -> set[int]:
    """The days that could hardly be played, or that a change of hour cut short.

    Outages come oldest first. One from version 1.1.0 `excuses` a day of which it took an hour, or the close.
    """
    excused = calendar.short_days()
    lost: defaultdict[int, float] = defaultdict(float)
    counted_until = 0.0  # Each shard notes its own, so they overlap.
    for began_at, ended_at, excuses in outages:
        for day in range(calendar.day_at(began_at) - 1, calendar.day_at(ended_at) + 1):
            starts = max(began_at, calendar.begins_at(day))
            ends = min(ended_at, calendar.begins_at(day + 1))
            lost[day] += max(0, ends - max(starts, counted_until))
            if excuses and (ends - starts >= HOUR or began_at <= calendar.closes_at(day) <= ended_at):
                excused.add(day)
        counted_until = max(counted_until, ended_at)
    return excused | {day for day, seconds in lost.items() if seconds >= LOST_TO_AN_OUTAGE}
