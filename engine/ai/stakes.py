"""Late in a match, what counts is the chance of winning it, and not the average score."""

import numpy as np

from engine.ai.counting import Floats, card_spread, in_playing_order, odds_of, unseen_counts
from engine.ai.expectation import estimate_table
from engine.ai.planner import Forecast
from engine.board import Board, View
from engine.rules import HOLES

LATE = 2
"""With more holes than this to come, the best average is as good a way to win as any."""
NEARLY_OUT = 1
"""With so few cards face down in some grid, the grids say more than the pace about whether the match will end."""
DOUBT_A_HOLE = 0.9
"""The standard deviation of the gap between two seats over a hole, in card spreads times √(cards in a grid)."""
DOUBT_A_CARD = 0.9
"""What each card that is still to be seen or drawn adds to the gap on this hole, in card spreads."""
LEAST_DOUBT = 0.3
"""In cards. It keeps the curve smooth when every card is known."""
LONG_SHOT = 1e-4
"""The chance that a stroke is traded for, so that a match as good as won or lost is still played well."""
LAST_HOPE = 2e-5
"""The same when behind. It is less, so that strokes do not tempt us to go out into a sure loss."""


def winning_chances(view: View, plan: Forecast) -> Floats | None:
    """The chance of winning the match, laid out as the margins are. None unless it is late in a match."""
    holes_left = _holes_left(view)
    if holes_left is None or holes_left > LATE:
        return None
    totals = np.roll(view.totals, -view.seat)
    leads = plan.margins[..., None] + plan.rivals + totals[1:] - totals[0]
    # A logistic curve with this scale is close to the normal one, and extends simply to several rivals.
    scale = _doubt(view, plan, holes_left)[:, None] / 1.7
    chances: Floats = 1 / (1 + np.exp(np.minimum(-leads / scale, 50)).sum(axis=-1))
    return chances + (LONG_SHOT if chances.max() > 0.5 else LAST_HOPE) * plan.margins


def _holes_left(view: View) -> int | None:
    """The holes after this one. In a match to a target it is a guess, by the grids once the hole is nearly over."""
    target = view.board.rules.target
    if view.holes_left is None or not target:
        return view.holes_left
    by_pace = _holes_by_pace(view, target)
    if not _is_nearly_over(view.board):
        return min(view.holes_left, by_pace)
    if _likely_totals(view).max() >= target:
        return 0
    return min(view.holes_left, max(by_pace, 1))


def _holes_by_pace(view: View, target: int) -> int:
    """The holes after this one, if the highest total goes on growing as it has."""
    highest = max(view.totals, default=0)
    played = view.board.number - 1
    if not played or highest <= 0:
        return HOLES[-1]
    return (target - highest) * played // highest


def _is_nearly_over(board: Board) -> bool:
    fewest = min(len(board.face_down(seat)) for seat in range(board.seats))
    return board.out is not None or fewest <= NEARLY_OUT


def _likely_totals(view: View) -> Floats:
    """The totals after this hole, the viewer's first, if everyone who is not out has one more turn."""
    odds = odds_of(unseen_counts(view))
    found = estimate_table(view, odds)
    is_in = np.array([seat != view.board.out for seat in in_playing_order(view)])
    scores = found.scores - is_in * (found.best_gains() @ odds)
    totals: Floats = np.roll(view.totals, -view.seat) + scores
    return totals


def _doubt(view: View, plan: Forecast, holes_left: int) -> Floats:
    """By option: the standard deviation of our final lead over a rival. Going out leaves less to chance."""
    board = view.board
    size = len(view.grid)
    theirs = np.mean([len(board.face_down(seat)) for seat in range(board.seats) if seat != view.seat])
    unknown = np.array([card is None for card in view.grid])
    ours = unknown.sum() - plan.is_last * np.concatenate([unknown, [0], unknown, [0]])
    variance = DOUBT_A_CARD**2 * (ours + theirs + LEAST_DOUBT) + DOUBT_A_HOLE**2 * size * holes_left
    doubt: Floats = card_spread(board.rules) * np.sqrt(variance)
    return doubt
