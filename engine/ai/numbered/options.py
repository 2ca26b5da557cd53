"""Values the options of a turn, by averaging over the card that each turns up."""

import numpy as np

from engine.ai.counting import UNKNOWN, Floats, odds_of
from engine.ai.numbered.columns import CLEARED, RANKS, kinds_after
from engine.ai.numbered.features import Turns, face_down_after, hands_of


def swaps_and_flips(turns: Turns, grids: Floats, discards: Floats) -> tuple[Floats, Floats]:
    """Both by turn, hand and place, from the values of our grid and of our discard."""
    ours = turns.grids[:, 0]
    each = np.arange(len(ours))[:, None]
    odds = odds_of(turns.unseen).astype(np.float32)[:, None]
    hands = hands_of(turns)
    clears = kinds_after(ours, hands) == CLEARED
    is_followed = (turns.out != 0)[:, None, None]
    by_rank = discards[each, (face_down_after(turns) == 0).astype(int)].swapaxes(1, 2) * is_followed
    hand_on_top = by_rank[each, hands]
    old_on_top = np.where(ours[:, None] == UNKNOWN, odds @ by_rank, np.take_along_axis(by_rank, ours[:, None], axis=1))
    swaps = grids + np.where(clears, hand_on_top, old_on_top)
    # A flip that clears its column buries the card that we discarded.
    flipped = odds @ (grids[:, :RANKS] + clears[:, :RANKS] * by_rank)
    return swaps, flipped + (odds @ ~clears[:, :RANKS]) * hand_on_top
