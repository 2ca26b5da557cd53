"""What keeps CPU players from waiting for one another until the turn cap."""

from engine.ai.counting import card_spread
from engine.board import Board, View

PATIENT_SHARE = 0.5
"""The share of the rounds before the cap that pass with no impatience."""
SPREADS_BY_THE_CAP = 3.0


def impatience(board: Board) -> float:
    """Strokes that a player will give to bring the end nearer: none in a hole of ordinary length, then ever more."""
    overdue = 1 - board.rounds_left / board.rules.turn_cap - PATIENT_SHARE
    if overdue <= 0 or board.out is not None:
        return 0.0
    return SPREADS_BY_THE_CAP * card_spread(board.rules) * overdue / (1 - PATIENT_SHARE)


def brings_the_end_nearer(view: View) -> list[bool]:
    """By place: whether a swap there turns a card up or, where none does, shows us one that we have not seen."""
    grid = view.grid if view.board.rules.hides_swaps else view.board.grids[view.seat]
    return [card is None for card in grid]
