"""Hints and reviews: the pro's judgement, in strokes, of what a seat could see at the time."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai import pro
from engine.ai.luck import luck_of_deal, luck_of_move
from engine.ai.reasons import Why, explain
from engine.board import View
from engine.match import Entry, Match
from engine.moves import PUT_BACK, TAKE, Move

__all__ = ["Hint", "Mistake", "Review", "Why", "hint", "review"]

SAME_WORTH = 0.001
"""Moves this close are one move in two guises, such as swaps for either card of an unseen column."""
TRIVIAL = 0.5
MISTAKES_SHOWN = 3


class Hint(NamedTuple):
    move: Move
    why: Why
    worth: float
    """Strokes better than the best move that is really different, or 0 if there is none."""


class Mistake(NamedTuple):
    view: View
    played: Move
    better: Hint
    cost: float


class Review(NamedTuple):
    decisions: int
    given_away: float
    costliest: tuple[Mistake, ...]
    luck: float
    """Strokes by which the seat's own cards helped it, or hurt it if negative. Zero on average."""


def hint(view: View) -> Hint:
    """The best of `view.choices`, which must not be empty."""
    return _advice(view)[0]


def review(start: Match, entries: Sequence[Entry], seat: int) -> Review:
    """Judges the moves that the person in this seat made themselves, wherever they had a choice."""
    verdicts: list[Mistake] = []
    luck, dealt = 0.0, 0
    for before, (mover, act), _ in start.steps(entries):
        if not isinstance(act, Move):
            continue
        if before.board.number > dealt:
            dealt = before.board.number
            luck += luck_of_deal(before.hole, seat)
        luck += luck_of_move(before.hole, mover, act, seat)
        if mover != seat:
            continue
        view = before.view(seat)
        if act == PUT_BACK:
            verdicts = [verdict for verdict in verdicts if not _just_before(verdict.view, view)]
        elif not before.seats[seat].played_by and len(view.choices) > 1:
            better, worth = _advice(view)
            verdicts.append(Mistake(view, act, better, worth[better.move] - worth[act]))
    costliest = sorted((verdict for verdict in verdicts if verdict.cost >= TRIVIAL), key=lambda verdict: -verdict.cost)
    return Review(len(verdicts), sum(verdict.cost for verdict in verdicts), tuple(costliest[:MISTAKES_SHOWN]), luck)


def _advice(view: View) -> tuple[Hint, dict[Move, float]]:
    margins = pro.forecast(view).margins
    worth = pro.appraise(view, margins)
    move = pro.best(worth)
    place = int(margins[pro.ON_OFFER, : len(view.grid)].argmax()) if move == TAKE else move.place
    gaps = [gap for other in worth.values() if (gap := worth[move] - other) > SAME_WORTH]
    return Hint(move, explain(view, move, place), min(gaps, default=0.0)), worth


def _just_before(earlier: View, later: View) -> bool:
    return (earlier.board.number, earlier.board.step + 1) == (later.board.number, later.board.step)
