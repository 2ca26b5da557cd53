"""Late in a match, what counts is the chance of winning it, and not the average score."""

import numpy as np

from engine.ai.counting import Floats, card_spread
from engine.ai.planner import Forecast
from engine.board import View

LATE = 2
"""With more holes than this to come, the best average is as good a way to win as any."""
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
    """The holes after this one. In a match to a target, it is a guess from the pace of the highest total."""
    target = view.board.rules.target
    highest = max(view.totals, default=0)
    played = view.board.number - 1
    if view.holes_left is None or not target or not played or highest <= 0:
        return view.holes_left
    return min(view.holes_left, (target - highest) * played // highest)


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
