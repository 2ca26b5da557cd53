"""When a hole will end."""

import numpy as np

from engine.ai.counting import Floats, chance_of_lead
from engine.ai.potential import MOST_TURNS
from engine.board import View

TURNS_A_CARD = 1.9
"""How long a rival takes to turn up a card."""
TURNS_A_CARD_WITH_FLIPS = 1.1
"""The same where a discard turns one up too."""
KNOCK_ROUNDS_A_CARD = 1.2
"""The round in which a rival is likely to knock, for each card in the grid."""
TURNS_TO_OVERDUE_KNOCK = 2
DOUBT = 0.3
"""How far out a guess at the turns left may be, as a share of it."""


def rivals_still_to_play(view: View) -> int | None:
    """If this is our last turn, how many seats have one after it."""
    board = view.board
    if board.out is not None:
        return (board.out - view.seat - 1) % board.seats
    return board.seats - 1 - board.turns_played % board.seats if board.rounds_left <= 1 else None


def turns_left_odds(view: View) -> Floats:
    """The chance of each number of further turns for us, if we leave it to another to go out."""
    board = view.board
    rules = view.board.rules
    face_down = np.array([len(board.face_down(seat)) for seat in range(board.seats) if seat != view.seat])
    guesses = face_down * (TURNS_A_CARD if rules.flip_on_discard == "no" else TURNS_A_CARD_WITH_FLIPS)
    if rules.knock:
        until_knock = KNOCK_ROUNDS_A_CARD * rules.variant.size - board.turns_played // board.seats
        guesses = np.minimum(guesses, max(until_knock, TURNS_TO_OVERDUE_KNOCK))
    turns = np.arange(MOST_TURNS + 1) + (not rules.last_turn)
    still_in = chance_of_lead(guesses[:, None] - turns - 0.5, DOUBT * (guesses[:, None] + 1))
    goes_on = np.where(turns > 0, still_in.prod(axis=0), 1)
    goes_on[min(board.rounds_left - 1, MOST_TURNS) :] = 0
    odds: Floats = -np.diff(goes_on, prepend=1)
    return odds
