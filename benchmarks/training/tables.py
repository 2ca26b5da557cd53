"""Many holes of six-card played in step, as arrays. The engine is far too slow to train on."""

import numpy as np

from engine.ai.columns import RANKS, UNKNOWN
from engine.ai.counting import Flags, Floats, Ints, odds_of, pack_counts
from engine.ai.expectation import estimate
from engine.ai.features import SIZE, Turns
from engine.rules import Rules

DISCARD = SIZE
"""The option after the six swaps. Any later ones discard too, and turn up each place."""
TAKEN = RANKS
"""The hand after the 14 ranks from the stock."""
OPENINGS = (0.2, 0.05, 0.65, 0.05, 0.05)
"""The share of holes that open with no card up, with one, and so on."""
CARELESS = 0.2
"""The share of seats that open at random."""

_ONE_CARD = np.eye(RANKS + 1, RANKS, dtype=int)


class Tables:
    """Seat 0 leads. The stock and the pile are counts by rank, and `rows` picks the tables to act on."""

    def __init__(self, rules: Rules, count: int, seats: int, rng: np.random.Generator) -> None:
        self.rules = rules
        self.rng = rng
        self.seats = seats
        dealt = seats * SIZE
        decks = rng.permuted(np.tile(np.repeat(np.arange(RANKS), pack_counts(rules, seats)), (count, 1)), axis=1)
        self.cards = decks[:, :dealt].reshape(count, seats, SIZE)
        self.top = decks[:, dealt].copy()
        self.top_was_hidden = np.zeros(count, bool)
        self.pile = _ONE_CARD[self.top]
        self.stock = _ONE_CARD[decks[:, dealt + 1 :]].sum(axis=1)
        opening = rng.choice(len(OPENINGS), (count, 1, 1), p=OPENINGS)
        opened = np.arange(SIZE) < opening  # In different columns, as good players open.
        opened = np.where(rng.random((count, seats, 1)) < CARELESS, rng.permuted(opened, axis=2), opened)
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
        turns = Turns(np.roll(self.grids[rows], -seat, axis=1), self._unseen(rows), self.top[rows], self.rules)
        return turns, self._any_of(self.stock[rows])

    def allowed(self, turns: Turns) -> Flags:
        """By turn, hand and option."""
        face_down = turns.grids[:, 0] == UNKNOWN
        swaps = np.ones_like(face_down)
        one = np.ones((len(face_down), 1), bool)
        options = np.hstack([swaps, one] if self.rules.flip_on_discard == "no" else [swaps, ~one, face_down])
        allowed: Flags = options[:, None].repeat(TAKEN + 1, axis=1)
        allowed[:, TAKEN, DISCARD:] = False
        return allowed

    def end_turn(self, rows: Ints, seat: int, hands: Ints, options: Ints) -> None:
        cards = np.where(hands == TAKEN, self.top[rows], hands)
        self.stock[rows] -= _ONE_CARD[hands]
        self.pile[rows] -= _ONE_CARD[cards] * (hands == TAKEN)[:, None]
        swaps = options < DISCARD
        flips = options > DISCARD
        places = rows[swaps], seat, options[swaps]
        self.top[rows] = cards
        self.top_was_hidden[rows] = False
        self.top_was_hidden[rows[swaps]] = self.grids[places] == UNKNOWN
        self.top[rows[swaps]] = self.cards[places]
        self.cards[places] = self.grids[places] = cards[swaps]
        self.pile[rows] += _ONE_CARD[self.top[rows]]
        places = rows[flips], seat, options[flips] - DISCARD - 1
        self.grids[places] = self.cards[places]

    def margins(self) -> Floats:
        """By table and seat. Cards still face down count at their odds, which is less noisy than turning them up."""
        odds = odds_of(self._unseen(np.arange(len(self.top))))
        scores = estimate(self.grids, odds[:, None], self.rules).scores
        others: Floats = (scores.sum(axis=1, keepdims=True) - scores) / (self.seats - 1)
        return others - scores

    def _unseen(self, rows: Ints) -> Ints:
        face_down = np.where(self.grids[rows] == UNKNOWN, self.cards[rows], UNKNOWN)
        unseen: Ints = self.stock[rows] + _ONE_CARD[face_down].sum(axis=(1, 2))
        return unseen

    def _any_of(self, counts: Ints) -> Ints:
        ranks: Ints = (counts.cumsum(axis=1) > self.rng.integers(counts.sum(axis=1))[:, None]).argmax(axis=1)
        return ranks
