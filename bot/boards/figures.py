"""One player's figures."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from bot.boards.ratings import Rating


class Streak(NamedTuple):
    current: int
    best: int


class Form(NamedTuple):
    """Figures for one variant, under its standard rules."""

    variant: str
    holes: int
    strokes: int
    best_hole: int | None
    best_round: int | None


class Rivalry(NamedTuple):
    ahead: int
    level: int
    behind: int


class Placing(NamedTuple):
    place: int
    has_medal: bool
    of: int
    """A tournament's field, or a season's number."""


class Honours(NamedTuple):
    daily_rounds: int = 0
    days_won: int = 0
    tournaments: tuple[Placing, ...] = ()
    seasons: tuple[Placing, ...] = ()


class Handicap(NamedTuple):
    strokes: float
    earlier: float | None = None
    """The handicap nine holes ago or, if there was none then, the first one. None until a tenth hole."""


class Stats(NamedTuple):
    season: int
    rating: Rating | None
    chart: list[float]
    matches: int
    wins: int
    went_out: int
    went_out_lowest: int
    forms: list[Form]
    winning: Streak
    daily: Streak
    rivalry: Rivalry
    cpu_wins: int = 0
    is_removed: bool = False
    honours: Honours = Honours()
    handicap: Handicap | None = None
    holes_to_a_handicap: int = 0
    """0 with a handicap, and with no hole towards one."""


def streak(hits: Iterable[bool]) -> Streak:
    runs = [len(list(run)) if hit else 0 for hit, run in groupby(hits)] or [0]
    return Streak(runs[-1], max(runs))
