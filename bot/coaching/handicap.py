"""A handicap: the strokes a hole that a person gives away against the coach's judgement."""

from collections.abc import Sequence
from statistics import fmean

from bot.club.odds import rates_cpus
from bot.club.stats import Handicap
from bot.tables.mode import Mode
from engine.rules import Rules

FEWEST_HOLES = 9
HOLES = 30
TREND_HOLES = 9
HOLES_NEEDED = HOLES + TREND_HOLES

MODES = tuple(mode for mode in Mode if not mode.policy.has_hints)
"""All but practice."""


def is_measured(rules: Rules) -> bool:
    """Whether the coach's judgement has a known scale under these rules: standard six-card."""
    return rates_cpus(rules)


def handicap_of(holes: Sequence[float]) -> Handicap | None:
    """From the strokes that were given away in each hole, oldest first."""
    if len(holes) < FEWEST_HOLES:
        return None
    earlier = holes[: max(FEWEST_HOLES, len(holes) - TREND_HOLES)]
    return Handicap(fmean(holes[-HOLES:]), fmean(earlier[-HOLES:]) if len(earlier) < len(holes) else None)
