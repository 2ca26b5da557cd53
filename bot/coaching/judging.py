"""What is kept of the coach's judgement of one person's match."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bot.coaching import puzzles
from bot.coaching.habits import Slip, slip_of
from engine.ai import coach
from engine.ai.coach import Decision, Mistake
from engine.match import Entry, Match

PUZZLES_A_MATCH = 3


class Judgement(NamedTuple):
    holes: Sequence[float]
    """The strokes given away in each finished hole in which the person made every move."""
    slips: Mapping[Slip, float]
    """What each kind of mistake cost in those holes."""


def judge(start: Match, entries: Sequence[Entry], seat: int) -> tuple[Judgement, list[Mistake]]:
    """Also returns the costliest of the person's mistakes that make puzzles."""
    decisions = coach.decisions(start, entries, seat)
    holes = dict.fromkeys(_whole_holes(decisions, len(start.after(entries).results)), 0.0)
    mistakes = []
    for view, move, is_own in decisions:
        cost = coach.cost(view, move) if is_own else 0
        if view.board.number in holes:
            holes[view.board.number] += cost
        if cost >= coach.TRIVIAL:
            mistakes.append(coach.verdict(view, move))
    slips = _slips([mistake for mistake in mistakes if mistake.view.board.number in holes])
    return Judgement(list(holes.values()), slips), _as_puzzles(mistakes)


def _whole_holes(decisions: Sequence[Decision], finished: int) -> list[int]:
    """A hole that the CPU helped with had fewer chances to go wrong, and would flatter."""
    helped = {decision.view.board.number for decision in decisions if not decision.is_own}
    return [number for number in range(1, finished + 1) if number not in helped]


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
