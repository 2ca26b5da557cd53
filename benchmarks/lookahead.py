"""A yardstick for the CPU players that shares none of their code. It plays grids of two rows, with columns that cancel.

It counts the unseen cards, and makes the move that leaves the lowest expected score.
"""

from collections import Counter

from engine.board import Phase, View
from engine.cards import Card, Rank
from engine.moves import DISCARD, DRAW, TAKE, Move, swap
from engine.scoring import cancels

Odds = dict[Rank, float]


def choose(view: View) -> Move:
    board = view.board
    if board.phase in (Phase.OPENING, Phase.FLIPPING):
        return view.choices[0]
    seen = [*view.grid, *board.discards, view.held]
    seen += [card for seat, grid in enumerate(board.grids) if seat != view.seat for card in grid]
    unseen = Counter(card.rank for card in board.rules.pack(board.seats)) - Counter(card.rank for card in seen if card)
    odds = {rank: count / unseen.total() for rank, count in unseen.items()}
    savings = _savings(view, odds)
    if view.held:
        by_place = savings[view.held.rank]
        place = max(reversed(range(len(by_place))), key=by_place.__getitem__)
        return swap(place) if by_place[place] > 0 or board.phase is Phase.TAKEN else DISCARD
    from_stock = sum(chance * max(0, *savings[rank]) for rank, chance in odds.items())
    return TAKE if max(savings[board.discards[-1].rank]) > from_stock else DRAW


def _savings(view: View, odds: Odds) -> dict[Rank, list[float]]:
    """By rank and place: what that swap takes off the expected score."""
    rules = view.board.rules
    columns = view.board.rules.variant.columns
    average = sum(chance * rules.values[rank] for rank, chance in odds.items())

    def beside(rank: Rank, partner: Card | None) -> float:
        """The expected score of a column with this rank in it."""
        chance_of_pair = (partner.rank is rank) if partner else odds.get(rank, 0)
        cancelled = 2 * rules.values[rank] * chance_of_pair if cancels(rank, rules) else 0
        return rules.values[rank] + (rules.values[partner.rank] if partner else average) - cancelled

    partners = view.grid[columns:] + view.grid[:columns]
    now = [
        beside(card.rank, partner) if card else sum(chance * beside(rank, partner) for rank, chance in odds.items())
        for card, partner in zip(view.grid, partners, strict=True)
    ]
    return {rank: [was - beside(rank, partner) for was, partner in zip(now, partners, strict=True)] for rank in Rank}
