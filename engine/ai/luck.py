"""How the cards treated a seat: each one that it saw, against the others that it might have been.

This is hindsight, and the only part of the coach that looks at hidden cards. No verdict on a move depends on it.
"""

from engine.ai import pro
from engine.ai.counting import UNKNOWN, Floats, Ints, count, grid_ranks, odds_of, pack_counts
from engine.ai.expectation import estimate
from engine.ai.potential import potential, swapped
from engine.board import Phase
from engine.hole import Hole
from engine.moves import DRAW, Action, Move


def luck_of_deal(hole: Hole, seat: int) -> float:
    """The luck of the cards that a seat is shown as they are dealt, as with `peek=row`."""
    grid = grid_ranks(hole.memory(seat))[0]
    places = [place for place, card in enumerate(hole.known[seat]) if card]
    grid[places] = UNKNOWN
    pool = pack_counts(hole.board.rules, hole.board.seats)
    return _luck_of_seeing(hole, seat, grid, places, pool, _turns_left(hole))


def luck_of_move(before: Hole, mover: int, move: Move, seat: int) -> float:
    """The luck of a card that the seat draws or first sees, and of those still unknown if the move ends the hole."""
    view = before.memory(seat)
    after = before.play(mover, move)
    luck = 0.0
    grid = grid_ranks(view)[0]
    pool = never_seen(before)
    if mover == seat and move == DRAW:
        worth = pro.drawing(view, pro.forecast(view).margins)
        odds = odds_of(pool if before.shuffles == 1 else count(before.stock, before.board.rules.variant.deck))
        return float(worth[before.stock[0].rank] - odds @ worth)
    over = after.board.phase is Phase.OVER
    if mover == seat and move.place is not None and grid[move.place] == UNKNOWN:
        if move.action is not Action.SWAP:
            luck += _luck_of_seeing(before, seat, grid, [move.place], pool, 0 if over else _turns_left(after))
        pool[before.card(seat, move.place).rank] -= 1
    if over:
        unknown = [place for place, rank in enumerate(grid) if rank == UNKNOWN and (mover, move.place) != (seat, place)]
        grid = grid_ranks(after.memory(seat))[0]
        grid[unknown] = UNKNOWN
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
    return count([*dealt, *(hole.stock if hole.shuffles == 1 else ())], hole.board.rules.variant.deck)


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
        rank = hole.card(seat, place).rank
        odds = odds_of(pool)
        worth: Floats = (
            estimate(grid, odds, rules).gains[:, place] + potential(swapped(grid, rules)[:, place], rules)[:, turns]
        )
        luck += float(worth[rank] - odds @ worth)
        grid[place] = rank
        pool[rank] -= 1
    return luck
