"""What moves really cost: the hole is played out many times after each, and the luck is taken out of every result.

A card's luck is what the forecast says that it was worth, less the average for the cards that it might have been. That
averages zero however wrong the forecast is, so a poor forecast widens the error, but cannot tilt the answer.
It needs open hands, and cannot find a gain that depends on playing on better than Pro does.
"""

import random
from collections.abc import Sequence
from statistics import fmean

from engine.ai import pro
from engine.ai.arena import Interval, Player, interval
from engine.ai.counting import odds_of, unseen_counts
from engine.ai.luck import luck_of_move, never_seen
from engine.board import Phase, View
from engine.cards import GAP, Card
from engine.hole import Hole
from engine.moves import Action, Move
from engine.shuffle import SEED_BYTES


def costs(
    view: View, moves: Sequence[Move], deals: int, seed: str = "", rival: Player = pro.choose
) -> dict[Move, Interval]:
    """The strokes by which each move does worse than the best of them, with a 95% interval.

    Every move gets the same deals of the unseen cards. Pro then plays the seat, for strokes, and `rival` the others.
    """
    if view.board.rules.hides_swaps or view.board.rules.peek:
        raise ValueError("Play-outs need open hands: what a rival has kept in a hidden one is no random deal.")
    if deals < 2:
        raise ValueError("An interval needs at least 2 deals.")
    if not moves or not set(moves) <= set(view.choices):
        raise ValueError(f"Choose moves from: {', '.join(map(str, view.choices))}.")
    rng = random.Random(seed)
    holes = [deal_unseen(view, rng) for _ in range(deals)]
    margins = {move: [play_out(hole, view.seat, move, rival) for hole in holes] for move in moves}
    best = max(margins.values(), key=fmean)
    return {move: interval([a - b for a, b in zip(best, margins[move], strict=True)]) for move in moves}


def deal_unseen(view: View, rng: random.Random) -> Hole:
    """A hole that looks like this to the seat."""
    board = view.board
    deck = board.rules.variant.deck
    unseen = [deck.card_of(rank) for rank, copies in enumerate(unseen_counts(view)) for _ in range(copies)]
    rng.shuffle(unseen)
    cards = tuple(tuple(unseen.pop() if card is None else card for card in grid) for grid in board.grids)
    drawn = view.held if board.phase is Phase.DRAWN else None
    return Hole(board, cards, board.grids, tuple(unseen), rng.randbytes(SEED_BYTES), drawn)


def play_out(hole: Hole, seat: int, move: Move, rival: Player = pro.choose) -> float:
    """The others' average score less the seat's, when the hole has gone on from its move, without the luck."""
    seats = range(hole.board.seats)
    mover = seat
    luck = 0.0
    while True:
        after = hole.play(mover, move)
        lucks = [luck_of_move(hole, mover, move, each) for each in seats]
        if _uncovers_a_discard(hole, mover, move, after):
            lucks[after.board.turn] += _luck_of_discard(hole, after)
        luck += _lead(lucks, seat)
        hole = after
        if hole.board.phase is Phase.OVER:
            return -_lead(hole.scores, seat) - luck
        mover = hole.board.waiting_for[0]
        player = pro.choose if mover == seat else rival
        move = player(hole.view(mover))


def _lead(figures: Sequence[float], seat: int) -> float:
    """The seat's figure, less the others' average."""
    return figures[seat] - fmean(figure for other, figure in enumerate(figures) if other != seat)


def _uncovers_a_discard(before: Hole, mover: int, move: Move, after: Hole) -> bool:
    """Whether a face-down card goes to the pile, where the next player may take it."""
    is_on_offer = after.board.phase is Phase.CHOOSING and after.shuffles == before.shuffles
    is_on_offer = is_on_offer and after.cards[mover][move.place or 0] is not GAP  # Or its column lies on top of it.
    return is_on_offer and move.action is Action.SWAP and move.place in before.board.face_down(mover)


def _luck_of_discard(before: Hole, after: Hole) -> float:
    """The next player's luck in the face-down card that has just gone to the pile."""
    view = after.view(after.board.turn)
    odds = odds_of(never_seen(before))
    deck = view.board.rules.variant.deck
    worth = {rank: _worth_with(deck.card_of(rank), view) for rank in deck.ranks if odds[rank]}
    return worth[view.board.discards[-1].rank] - sum(float(odds[rank]) * worth[rank] for rank in worth)


def _worth_with(discard: Card, view: View) -> float:
    board = view.board._replace(discards=(*view.board.discards[:-1], discard))
    imagined = view._replace(board=board)
    return max(pro.appraise(imagined, pro.forecast(imagined).margins).values())
