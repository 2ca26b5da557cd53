"""Cards as arrays of ranks, the count of those that a seat has not seen, and odds."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.board import View
from engine.cards import GAP, AnyRank, Deck, Slot, pack
from engine.rules import Rules

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]

UNKNOWN = -1
"""Stands for the rank of a card that has not been seen. A table by card has the ranks, then `GONE`, then this."""
GONE = -2
"""Stands for the rank of a card that has left its grid."""
_NO_RANK = {None: UNKNOWN, GAP: GONE}


def count(cards: Iterable[Slot], deck: Deck) -> Ints:
    """How many of each rank there are."""
    ranks = len(deck.ranks)
    return np.bincount([ranks, *(card.rank for card in cards if card)])[:ranks]


def pack_counts(rules: Rules, seats: int) -> Ints:
    deck = rules.variant.deck
    return _deck_counts(rules.jokers, deck) * (len(rules.pack(seats)) // len(pack(1, rules.jokers, deck)))


@cache
def _deck_counts(jokers: bool, deck: Deck) -> Ints:
    return count(pack(1, jokers, deck), deck)


def grid_ranks(view: View) -> Ints:
    """A row for each grid: the viewer's, then the rest in playing order."""
    grids = view.board.grids
    in_order = (view.grid, *grids[view.seat + 1 :], *grids[: view.seat])
    return np.array([[int(card.rank) if card else _NO_RANK[card] for card in grid] for grid in in_order])


def in_playing_order(view: View) -> list[int]:
    """The seats, the viewer's first."""
    return [(view.seat + step) % view.board.seats for step in range(view.board.seats)]


def unseen_counts(view: View) -> Ints:
    """How many of each rank may be in the stock or face down."""
    board = view.board
    others = [card for seat, grid in enumerate(board.grids) if seat != view.seat for card in grid]
    seen = count([*view.grid, *others, *board.discards, view.held or board.taken], board.rules.variant.deck)
    return pack_counts(board.rules, board.seats) - seen


def without_unseen(view: View, rank: AnyRank) -> View:
    """The view as it would be if every unseen card of this rank lay at the bottom of the pile."""
    buried = (view.board.rules.variant.deck.card_of(rank),) * int(unseen_counts(view)[rank])
    board = view.board._replace(discards=(*buried, *view.board.discards), stock=max(view.board.stock - len(buried), 0))
    return view._replace(board=board)


def odds_of(counts: Ints) -> Floats:
    odds: Floats = counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1)
    return odds


def chance_of_lead(lead: Floats, doubt: Floats | float) -> Floats:
    """The chance that a lead stays above zero, on an S-shaped curve whose standard deviation is about `doubt`."""
    chance: Floats = (1 + np.tanh(lead / doubt)) / 2
    return chance


def card_spread(rules: Rules) -> float:
    """The standard deviation of a card's value, about 4 as standard. Margins scale with it to suit any values."""
    return _spread(rules.values, rules.jokers, rules.variant.deck)


@lru_cache(maxsize=256)
def _spread(values: tuple[int, ...], jokers: bool, deck: Deck) -> float:
    return max(float(np.std([values[card.rank] for card in pack(1, jokers, deck)])), 1.0)
