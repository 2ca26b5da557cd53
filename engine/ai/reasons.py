"""The plainest reason for a good move."""

from enum import Enum, auto

from engine.ai.counting import grid_ranks, odds_of, unseen_counts
from engine.ai.expectation import estimate
from engine.board import View
from engine.cards import Card
from engine.hole import replaced
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, Action, Move
from engine.scoring import lines

GIFT = 3.0
"""Strokes that a card must save the next player to be worth keeping from them."""


class Why(Enum):
    """Where several apply, the first is given. A `take` gets the reason for the swap that should follow it."""

    GOES_OUT = auto()
    """A knock; or, while nobody is out, a take, swap or flip that turns up the last card, or a discard that forces
    that flip. The seat is usually ahead, but may be cutting its losses."""
    MAKES_SET = auto()
    """A take or swap that fills a line with one rank."""
    BUILDS_SET = auto()
    """A take or swap that puts a card beside another of its rank, in a line of three or more that it does not fill."""
    STAYS_IN = auto()
    """While nobody is out: a draw, take, swap or discard that leaves the last card face down, although putting the
    card on offer there would lower the expected score most; or a skip with one card face down."""
    DENIES_NEXT_PLAYER = auto()
    """A take or swap that does not lower the expected score, of a card that would save the next player `GIFT`."""
    REPLACES_UNKNOWN = auto()
    """A take or swap for a card that the seat has not seen."""
    LOWER_CARD = auto()
    """A take or swap for a known card of a higher value."""
    BETTER_CHANCES = auto()
    """Any other take or swap: the new card is no lower, but leaves better prospects."""
    STOCK_IS_BETTER = auto()
    """A draw: the stock promises more than the top discard."""
    NO_GOOD_PLACE = auto()
    """A discard: no swap is worth making."""
    LEARNS_MOST = auto()
    """A flip: this is the most useful card to see. Also `ready`, where there is nothing to choose."""
    KEEPS_CARDS_DOWN = auto()
    """A skip with two or more cards face down, or after someone is out: no flip would help."""


def explain(view: View, move: Move, place: int | None) -> Why:
    """`place` is where the move, or the swap that follows a take, puts or turns up a card."""
    board, card = view.board, view.held or view.board.discards[-1]
    face_down = board.face_down(view.seat)
    last_card = face_down[0] if len(face_down) == 1 and board.out is None else None
    must_flip = move == DISCARD and board.rules.flip_on_discard == "forced"
    if move == KNOCK or (last_card is not None and (place == last_card or must_flip)):
        return Why.GOES_OUT
    if move == SKIP:
        return Why.KEEPS_CARDS_DOWN if last_card is None else Why.STAYS_IN
    if move.action in (Action.FLIP, Action.READY):
        return Why.LEARNS_MOST
    if place is not None and (reason := _set_made(view, card, place)):
        return reason
    odds = odds_of(unseen_counts(view))
    found = estimate(grid_ranks(view)[:2], odds, board.rules)
    gains, otherwise = found.gains[:, card.rank], 0 if view.held else found.best_gains()[0] @ odds
    if last_card is not None and gains[0, last_card] == gains[0].max() > otherwise:
        return Why.STAYS_IN
    if place is None:
        return Why.STOCK_IS_BETTER if move == DRAW else Why.NO_GOOD_PLACE
    next_plays = board.out != (view.seat + 1) % board.seats and not board.rules.variant.hidden_hands
    if next_plays and gains[0, place] <= 0 and gains[1].max() >= GIFT:
        return Why.DENIES_NEXT_PLAYER
    if (old := view.grid[place]) is None:
        return Why.REPLACES_UNKNOWN
    values = board.rules.values
    return Why.LOWER_CARD if values[card.rank] < values[old.rank] else Why.BETTER_CHANCES


def _set_made(view: View, card: Card, place: int) -> Why | None:
    if (old := view.grid[place]) and old.rank is card.rank:
        return None
    ranks = [held and held.rank for held in replaced(view.grid, place, card)]
    through = [[ranks[other] for other in line] for line in lines(view.board.rules) if place in line]
    if any(line.count(card.rank) == len(line) for line in through):
        return Why.MAKES_SET
    return Why.BUILDS_SET if any(line.count(card.rank) > 1 for line in through) else None
