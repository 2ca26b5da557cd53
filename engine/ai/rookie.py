"""The rookie: the casual player, with a beginner's lapses."""

import hashlib

import numpy as np

from engine.ai import casual
from engine.ai.counting import UNKNOWN, card_spread, grid_ranks
from engine.board import View
from engine.moves import DRAW, TAKE, Move

OVERLOOKS_A_SET = 0.6
OVERLOOKS_THE_DISCARD = 0.35
CURIOSITY = 1.2
"""The most that it will pay to see an unknown card, in card spreads."""


def choose(view: View) -> Move:
    rules = view.board.rules
    grid = grid_ranks(view)[0]
    gains, odds, _ = casual.weigh(view)
    set_roll, discard_roll, curiosity_roll = _rolls(view)
    if set_roll < OVERLOOKS_A_SET:
        values = np.array(rules.values)
        at_face_value = np.append(values, [0, odds @ values])[grid] - values[:, None]
        gains = np.minimum(gains, at_face_value)
    gains = gains + curiosity_roll * CURIOSITY * card_spread(rules) * (grid == UNKNOWN)
    move = casual.act(view, gains, odds, ahead=True)  # It never checks the other grids before it goes out.
    return DRAW if move == TAKE and discard_roll < OVERLOOKS_THE_DISCARD else move


def _rolls(view: View) -> list[float]:
    """Three numbers from 0 to 1 that stay the same all through a turn, so that it does what it set out to do."""
    board = view.board
    cards = grid_ranks(view).ravel() % (len(board.rules.values) + 1)
    turn = bytes(cards.tolist()) + b"%d/%d" % (board.number, board.turns_played)
    return [byte / 256 for byte in hashlib.sha256(turn).digest()[:3]]
