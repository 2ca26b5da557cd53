"""The pro: forecasts every way that the turn can end, and averages over the cards that it may draw."""

import numpy as np

from engine.ai import planner
from engine.ai.counting import Floats, odds_of, unseen_counts
from engine.ai.impatience import impatience
from engine.ai.planner import Forecast
from engine.board import Phase, View
from engine.moves import DISCARD, DRAW, KNOCK, READY, SKIP, TAKE, Move, flip, swap


def forecast(view: View) -> Forecast:
    return planner.forecast(view)


def choose(view: View) -> Move:
    ahead = forecast(view)
    values = ahead.margins + impatience(view.board) * ahead.settles
    return best(appraise(view, values))


def best(values: dict[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def appraise(view: View, values: Floats) -> dict[Move, float]:
    """The value of each choice, from values laid out as a forecast's margins are."""
    board, size = view.board, view.board.rules.variant.size
    card = view.held or board.discards[-1]
    row = values[card.rank].tolist()
    worth = dict(zip([*map(swap, range(size)), SKIP, *map(flip, range(size)), KNOCK], row, strict=True))
    worth |= {READY: worth[SKIP], TAKE: max(row[:size]), DISCARD: float(_discarded(view, values)[card.rank])}
    if board.phase is Phase.CHOOSING:
        worth[DRAW] = float(odds_of(unseen_counts(view)) @ drawn(view, values))
    return {move: worth[move] for move in view.choices}


def drawn(view: View, values: Floats) -> Floats:
    """By rank: the value of drawing that card and playing it well."""
    return np.maximum(values[:, : view.board.rules.variant.size].max(axis=1), _discarded(view, values))


def _discarded(view: View, values: Floats) -> Floats:
    rules, size = view.board.rules, view.board.rules.variant.size
    flips = [size + 1 + place for place in view.board.face_down(view.seat)]
    options = {"no": [size], "optional": [size, *flips], "forced": flips}[rules.flip_on_discard]
    found: Floats = values[:, options].max(axis=1)
    return found
