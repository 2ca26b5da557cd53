"""Many holes of standard six-card played in step, as arrays. The engine is far too slow to train on."""

import numpy as np

from engine.ai.counting import RANKS, UNKNOWN, Flags, Floats, Ints, odds_of, pack_counts
from engine.ai.expectation import estimate
from engine.ai.features import RULES, SIZE, Turns

DISCARD = SIZE
"""The option after the six swaps."""
TAKEN = RANKS
"""The hand after the 14 ranks from the stock."""

_ONE_CARD = np.eye(RANKS + 1, RANKS, dtype=int)


class Tables:
    """Seat 0 leads. The stock and the pile are counts by rank, and `rows` picks the tables to act on."""

    def __init__(self, count: int, seats: int, rng: np.random.Generator) -> None:
        self.rng, self.seats, dealt = rng, seats, seats * SIZE
        decks = rng.permuted(np.tile(np.repeat(np.arange(RANKS), pack_counts(RULES, seats)), (count, 1)), axis=1)
        self.cards = decks[:, :dealt].reshape(count, seats, SIZE)
        self.top = decks[:, dealt].copy()
        self.pile = _ONE_CARD[self.top]
        self.stock = _ONE_CARD[decks[:, dealt + 1 :]].sum(axis=1)
        opened = rng.permuted(np.broadcast_to(np.arange(SIZE) < RULES.opening_flips, self.cards.shape), axis=2)
        self.grids = np.where(opened, self.cards, UNKNOWN)

    def playing(self, seat: int) -> Ints:
        """The tables at which this seat has a turn: play stops when it comes back to a seat that is out."""
        return np.flatnonzero((self.grids[:, seat] == UNKNOWN).any(axis=1))

    def someone_is_out(self, rows: Ints) -> Flags:
        out: Flags = (self.grids[rows] != UNKNOWN).all(axis=2).any(axis=1)
        return out

    def begin_turn(self, rows: Ints, seat: int) -> tuple[Turns, Ints]:
        """What the seat sees, and the card that it would draw."""
        empty = rows[self.stock[rows].sum(axis=1) == 0]
        self.top[empty] = self._any_of(self.pile[empty])
        self.stock[empty] = self.pile[empty] - _ONE_CARD[self.top[empty]]
        self.pile[empty] = _ONE_CARD[self.top[empty]]
        turns = Turns(np.roll(self.grids[rows], -seat, axis=1), self._unseen(rows), self.top[rows])
        return turns, self._any_of(self.stock[rows])

    def end_turn(self, rows: Ints, seat: int, hands: Ints, options: Ints) -> None:
        cards = np.where(hands == TAKEN, self.top[rows], hands)
        self.stock[rows] -= _ONE_CARD[hands]
        self.pile[rows] -= _ONE_CARD[cards] * (hands == TAKEN)[:, None]
        swaps = options != DISCARD
        places = rows[swaps], seat, options[swaps]
        self.top[rows] = cards
        self.top[rows[swaps]] = self.cards[places]
        self.cards[places] = self.grids[places] = cards[swaps]
        self.pile[rows] += _ONE_CARD[self.top[rows]]

    def margins(self) -> Floats:
        """By table and seat. Cards still face down count at their odds, which is less noisy than turning them up."""
        odds = odds_of(self._unseen(np.arange(len(self.top))))
        scores = estimate(self.grids, odds[:, None], RULES).scores
        others: Floats = (scores.sum(axis=1, keepdims=True) - scores) / (self.seats - 1)
        return others - scores

    def _unseen(self, rows: Ints) -> Ints:
        face_down = np.where(self.grids[rows] == UNKNOWN, self.cards[rows], UNKNOWN)
        unseen: Ints = self.stock[rows] + _ONE_CARD[face_down].sum(axis=(1, 2))
        return unseen

    def _any_of(self, counts: Ints) -> Ints:
        ranks: Ints = (counts.cumsum(axis=1) > self.rng.integers(counts.sum(axis=1))[:, None]).argmax(axis=1)
        return ranks
