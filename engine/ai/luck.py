"""How the cards treated a seat: each one that it saw, against the others that it might have been.

This is hindsight, and the only part of the coach that looks at hidden cards. No verdict on a move depends on it.
"""

from engine.ai import pro
from engine.ai.counting import UNKNOWN, Floats, Ints, count, grid_ranks, odds_of
from engine.ai.expectation import estimate
from engine.ai.potential import potential, swapped
from engine.board import Phase
from engine.hole import Hole
from engine.moves import DRAW, Action, Move


def luck_of_deal(hole: Hole, seat: int) -> float:
    """The luck of the cards that a seat is shown as they are dealt, which only hidden hands have."""
    grid = grid_ranks(hole.view(seat))[0]
    places = [place for place, card in enumerate(hole.known[seat]) if card]
    grid[places] = UNKNOWN
    return _luck_of_seeing(hole, seat, grid, places, count(hole.board.rules.pack(hole.board.seats)), _turns_left(hole))


def luck_of_move(before: Hole, mover: int, move: Move, seat: int) -> float:
    """The luck of a card that the seat draws or turns up, and of those still unknown if the move ends the hole."""
    view = before.view(seat)
    after = before.play(mover, move)
    luck = 0.0
    grid = grid_ranks(view)[0]
    pool = never_seen(before)
    if mover == seat and move == DRAW:
        worth = pro.drawing(view, pro.forecast(view).margins)
        return float(
            worth[before.stock[0].rank] - odds_of(pool if before.shuffles == 1 else count(before.stock)) @ worth
        )
    over = after.board.phase is Phase.OVER
    if mover == seat and move.place is not None:
        if move.action is Action.FLIP:
            luck += _luck_of_seeing(before, seat, grid, [move.place], pool, 0 if over else _turns_left(after))
        if grid[move.place] == UNKNOWN:
            pool[before.cards[seat][move.place].rank] -= 1
        grid[move.place] = after.cards[seat][move.place].rank
    if over:
        unknown = [place for place, rank in enumerate(grid) if rank == UNKNOWN]
        luck += _luck_of_seeing(after, seat, grid, unknown, pool, 0)
    return luck


def never_seen(hole: Hole) -> Ints:
    """The cards that an unknown one might be. Once reshuffled, the stock holds only old discards."""
    dealt = [
        card
        for cards, known in zip(hole.cards, hole.known, strict=True)
        for card, seen in zip(cards, known, strict=True)
        if not seen
    ]
    return count([*dealt, *(hole.stock if hole.shuffles == 1 else ())])


def _turns_left(hole: Hole) -> int:
    """A rough guess at the turns left: one for each card that the quickest seat has face down."""
    board = hole.board
    return 0 if board.out is not None else min(len(board.face_down(seat)) for seat in range(board.seats))


def _luck_of_seeing(hole: Hole, seat: int, grid: Ints, places: list[int], pool: Ints, turns: int) -> float:
    rules = hole.board.rules
    grid = grid.copy()
    pool = pool.copy()
    luck = 0.0
    for place in places:
        rank = hole.cards[seat][place].rank
        odds = odds_of(pool)
        worth: Floats = (
            estimate(grid, odds, rules).gains[:, place] + potential(swapped(grid)[:, place], rules)[:, turns]
        )
        luck += float(worth[rank] - odds @ worth)
        grid[place] = rank
        pool[rank] -= 1
    return luck
