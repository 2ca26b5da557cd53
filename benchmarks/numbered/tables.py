"""Many holes of Number Golf played in step, as arrays. The engine is far too slow to train on."""

import numpy as np

from engine.ai.counting import GONE, UNKNOWN, Flags, Floats, Ints
from engine.ai.numbered.columns import CLEARED, COLUMNS, RANKS, ROWS, SIZE, VALUES, kinds_of
from engine.ai.numbered.features import NOBODY, Turns

PACK = np.array([5, 10, 15, *[10] * 12])
TAKEN = RANKS
"""The hand after the 15 ranks from the stock."""
REDEALS = 12

_ONE_CARD = np.eye(RANKS + 2, RANKS, dtype=int)
"""By rank. TAKEN, UNKNOWN and GONE count as no card."""


class Tables:
    """Seat 0 leads. The stock and the pile are counts by rank, and `rows` picks the tables to act on."""

    def __init__(self, count: int, seats: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.seats = seats
        dealt = seats * SIZE
        decks = rng.permuted(np.tile(np.repeat(np.arange(RANKS), PACK), (count, 1)), axis=1)
        self.cards = decks[:, :dealt].reshape(count, seats, SIZE)
        self.top = decks[:, dealt].copy()
        self.pile = _ONE_CARD[self.top]
        self.stock = _ONE_CARD[decks[:, dealt + 1 :]].sum(axis=1)
        opened = rng.permuted(np.tile(np.arange(SIZE) < 2, (count, seats, 1)), axis=2)
        self.grids = np.where(opened, self.cards, UNKNOWN)
        self.unseen = PACK - self.pile - _ONE_CARD[self.grids].sum(axis=(1, 2))
        self.out = np.full(count, NOBODY)

    def begin_turn(self, rows: Ints, seat: int) -> tuple[Turns, Ints]:
        """What the seat sees, and the card that it would draw."""
        self._reshuffle(rows[self.stock[rows].sum(axis=1) == 0])
        out = np.where(self.out[rows] == NOBODY, NOBODY, (self.out[rows] - seat - 1) % self.seats)
        turns = Turns(np.roll(self.grids[rows], -seat, axis=1), self.unseen[rows], self.top[rows], out)
        return turns, self._any_of(self.stock[rows])

    def end_turn(self, rows: Ints, seat: int, hands: Ints, places: Ints, flips: Flags) -> None:
        """Swap each hand into its place, or discard it and turn that place up."""
        at = rows, seat, places
        held = np.where(hands == TAKEN, self.top[rows], hands)
        old = self.cards[at]
        self.stock[rows] -= _ONE_CARD[hands]
        self.unseen[rows] -= _ONE_CARD[hands] + _ONE_CARD[old] * (self.grids[at] == UNKNOWN)[:, None]
        self.pile[rows] -= _ONE_CARD[held] * (hands == TAKEN)[:, None]
        self.top[rows] = np.where(flips, held, old)
        self.pile[rows] += _ONE_CARD[self.top[rows]]
        self.cards[at] = self.grids[at] = np.where(flips, old, held)
        clears = kinds_of(self.grids[rows, seat])[np.arange(len(rows)), places % COLUMNS] == CLEARED
        self._clear(rows[clears], seat, places[clears] % COLUMNS)
        goes_out = (self.out[rows] == NOBODY) & (self.grids[rows, seat] != UNKNOWN).all(axis=1)
        self.out[rows[goes_out]] = seat

    def scores(self, cards: Ints) -> Floats:
        """By table and seat, with doubling, if the grids held these cards."""
        counts = np.tile(kinds_of(cards) != CLEARED, ROWS)
        scores = (VALUES[cards] * counts).sum(axis=2)
        went_out = np.arange(self.seats) == self.out[:, None]
        to_beat = np.where(went_out, np.inf, scores).min(axis=1, keepdims=True)
        return np.where(went_out & (scores >= to_beat) & (scores > 0), 2 * scores, scores)

    def margins(self) -> Floats:
        """By table and seat. Face-down cards are dealt again several times, which is less noisy than the real ones."""
        is_down = self.grids == UNKNOWN
        unseen = self.unseen[is_down.nonzero()[0]]
        cards = self.grids.copy()
        scores = np.zeros(self.grids.shape[:2], np.float32)
        for _ in range(REDEALS):
            cards[is_down] = self._any_of(unseen)
            scores += self.scores(cards) / REDEALS
        return (scores.sum(axis=1, keepdims=True) - scores) / (self.seats - 1) - scores

    def _clear(self, rows: Ints, seat: int, columns: Ints) -> None:
        self.top[rows] = self.cards[rows, seat, columns]
        self.pile[rows] += ROWS * _ONE_CARD[self.top[rows]]
        at = rows[:, None], seat, columns[:, None] + COLUMNS * np.arange(ROWS)
        self.cards[at] = self.grids[at] = GONE

    def _reshuffle(self, rows: Ints) -> None:
        self.top[rows] = self._any_of(self.pile[rows])
        self.stock[rows] = self.pile[rows] - _ONE_CARD[self.top[rows]]
        self.unseen[rows] += self.stock[rows]
        self.pile[rows] = _ONE_CARD[self.top[rows]]

    def _any_of(self, counts: Ints) -> Ints:
        return (counts.cumsum(axis=1) > self.rng.integers(counts.sum(axis=1))[:, None]).argmax(axis=1)
