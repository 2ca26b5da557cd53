"""The network's forecast for one seat's view."""

import numpy as np

from engine.ai import planner
from engine.ai.counting import Floats, grid_ranks, unseen_counts
from engine.ai.horizon import rivals_still_to_play
from engine.ai.numbered.columns import SIZE
from engine.ai.numbered.features import NOBODY, Turns, describe
from engine.ai.numbered.network import trained
from engine.ai.numbered.options import swaps_and_flips
from engine.board import View
from engine.rules import Rules

RULES = Rules.of("numbers")
"""The rules that it was trained under."""


def margins(view: View) -> Floats:
    """By hand and option, as in the planner's forecast but with no knock: the others' average score, less ours."""
    to_play = rivals_still_to_play(view)
    if to_play is not None and view.board.out is None:
        return planner.forecast(view).margins[:, : 2 * SIZE + 1]  # The network knows nothing of the turn cap.
    on_offer = view.held or view.board.discards[-1]
    out = NOBODY if to_play is None else to_play
    turn = Turns(grid_ranks(view)[None], unseen_counts(view)[None], np.array([on_offer.rank]), np.array([out]))
    (swaps,), (flips,) = swaps_and_flips(turn, *trained().values(describe(turn)))
    leaving_alone = flips.min(axis=1)  # It is not allowed, and only fills its place.
    return np.column_stack([swaps, leaving_alone, flips])
