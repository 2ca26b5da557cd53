"""The coach's judgement of one person's match, and the handicap that follows from several."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from bot.boards.figures import Handicap
from bot.coaching import puzzles
from bot.coaching.habits import Slip, slip_of
from bot.tables.mode import Mode
from bot.tables.odds import rates_cpus
from engine.ai import coach
from engine.ai.coach import Mistake, Review
from engine.match import Entry, Match
from engine.rules import Rules

PUZZLES_A_MATCH = 3

FEWEST_HOLES = 9
HANDICAP_HOLES = 30
TREND_HOLES = 9
HOLES_NEEDED = HANDICAP_HOLES + TREND_HOLES

HANDICAP_MODES = tuple(mode for mode in Mode if not mode.policy.has_hints)
"""The modes that count towards a handicap: all but practice."""


class Judgement(NamedTuple):
    holes: Sequence[float]
    """The strokes given away in each finished hole in which the person made every move."""
    slips: Mapping[Slip, float]
    """What each kind of mistake cost in those holes."""


class JudgedHole(NamedTuple):
    given_away: float | None
    """The strokes lost. None if it was unfinished or a CPU helped, as fewer chances to go wrong would flatter."""
    mistakes: list[Mistake]


def judge_hole(start: Match, entries: Sequence[Entry], seat: int) -> JudgedHole:
    decisions = coach.decisions(start, entries, seat)
    costed = [(coach.cost(view, move), view, move) for view, move, is_own in decisions if is_own]
    mistakes = [coach.verdict(view, move) for cost, view, move in costed if cost >= coach.TRIVIAL]
    is_whole = len(costed) == len(decisions) and len(start.after(entries).results) > len(start.results)
    return JudgedHole(sum(cost for cost, _, _ in costed) if is_whole else None, mistakes)


def judge(holes: Sequence[JudgedHole]) -> tuple[Judgement, list[Mistake]]:
    """A match's judgement, and the costliest of its mistakes that make puzzles."""
    strokes = [hole.given_away for hole in holes if hole.given_away is not None]
    slips = _slips([mistake for hole in holes if hole.given_away is not None for mistake in hole.mistakes])
    return Judgement(strokes, slips), _as_puzzles([mistake for hole in holes for mistake in hole.mistakes])


def joined(holes: Sequence[Review]) -> Review:
    """The review of a match, from those of its holes."""
    mistakes = sorted((mistake for hole in holes for mistake in hole.costliest), key=lambda mistake: -mistake.cost)
    return Review(
        decisions=sum(hole.decisions for hole in holes),
        given_away=sum(hole.given_away for hole in holes),
        costliest=tuple(mistakes[: coach.MISTAKES_SHOWN]),
        luck=sum(hole.luck for hole in holes),
    )


def is_measured(rules: Rules) -> bool:
    """Whether the coach's judgement has a known scale under these rules: standard six-card."""
    return rates_cpus(rules)


def handicap_of(holes: Sequence[float]) -> Handicap | None:
    """The handicap, from the strokes given away in each hole, oldest first. None with too few holes."""
    if len(holes) < FEWEST_HOLES:
        return None
    earlier = holes[: max(FEWEST_HOLES, len(holes) - TREND_HOLES)]
    before = fmean(earlier[-HANDICAP_HOLES:]) if len(earlier) < len(holes) else None
    return Handicap(fmean(holes[-HANDICAP_HOLES:]), before)


def _slips(mistakes: Sequence[Mistake]) -> dict[Slip, float]:
    costs: dict[Slip, float] = defaultdict(float)
    for mistake in mistakes:
        if slip := slip_of(mistake):
            costs[slip] += mistake.cost
    return dict(costs)


def _as_puzzles(mistakes: Sequence[Mistake]) -> list[Mistake]:
    costliest_first = sorted(mistakes, key=lambda mistake: -mistake.cost)
    clear = (mistake for mistake in costliest_first if mistake.cost >= puzzles.LEAD and puzzles.answer_to(mistake.view))
    return list(islice(clear, PUZZLES_A_MATCH))
