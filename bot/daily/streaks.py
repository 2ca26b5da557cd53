"""Days in a row."""

from collections.abc import Set

from bot.club.stats import Streak, streak


def days_in_a_row(days: Set[int], today: int) -> Streak:
    """Today, still unplayed, does not break it."""
    last = today if today in days else today - 1
    return streak(day in days for day in range(min(days, default=last), last + 1))
