"""Sparring partners: players who go by rules of thumb, each with tastes of its own."""

from typing import NamedTuple, Self

import numpy as np

from engine.ai.counting import UNKNOWN, Floats, Ints, odds_of
from engine.ai.numbered import columns
from engine.ai.numbered.columns import COLUMNS, SIZE
from engine.ai.numbered.features import NOBODY, Turns, face_down_after, hands_of

PLAIN = 0.1
"""The share of tables whose partners only make the move with the best expected score."""
WARINESS_DOUBT = 5
"""In strokes: how gradually a wary player comes to think that going out is safe."""
LAST_TURN_GAIN = 2
HOPEFUL_TURNS = 6
SMALL_GIFT = 3


class Styles(NamedTuple):
    """By table. All zeros is a player who looks one step ahead at its own score."""

    pairs: Floats
    """How much it makes of the chance that a pair becomes three."""
    singles: Floats
    """How much it makes of the chance that a card becomes a pair."""
    haste: Floats
    """Strokes that it pays to turn up a card."""
    wariness: Floats
    """The share of the doubling that it fears."""
    meanness: Floats
    """The share of the next player's gain that it counts as its own loss."""

    @classmethod
    def random(cls, count: int, rng: np.random.Generator) -> Self:
        has_taste = rng.random(count) > PLAIN
        ranges = [(0.4, 1.8), (0, 0.4), (-1, 2), (0.5, 1.5), (0, 1.2)]
        return cls(*(has_taste * rng.uniform(low, high, count) for low, high in ranges))

    def at(self, rows: Ints) -> Self:
        return type(self)(*(taste[rows, None, None].astype(np.float32) for taste in self))

    def values(self, turns: Turns) -> tuple[Floats, Floats]:
        """What it thinks of each grid and of each discard, laid out as the network's values are."""
        odds = odds_of(turns.unseen).astype(np.float32)
        by_kind = (odds @ columns.BY_RANK.reshape(-1, odds.shape[1]).T).reshape(len(odds), -1, 3)
        each = np.arange(len(odds))[:, None, None]
        kinds = columns.kinds_of(turns.grids)
        before = by_kind[each, kinds]
        ours = before[:, :1]
        after = by_kind[each, columns.kinds_after(turns.grids[:, 0], hands_of(turns))]
        after += ours.sum(axis=2, keepdims=True) - ours[:, :, np.arange(SIZE) % COLUMNS]
        scores, pairs, singles = np.moveaxis(after, -1, 0)

        is_open = (turns.out == NOBODY)[:, None, None]
        nearest_to_out = (turns.grids == UNKNOWN).sum(axis=2).min(axis=1)[:, None, None]
        hope = np.minimum(nearest_to_out + 1, HOPEFUL_TURNS) * (self.pairs * pairs + self.singles * singles)
        face_down = face_down_after(turns)[:, None]
        to_beat = before[:, 1:, :, 0].sum(axis=2).min(axis=1)[:, None, None] - LAST_TURN_GAIN
        caught = (1 + np.tanh((scores - to_beat) / WARINESS_DOUBT)) / 2
        fear = self.wariness * caught * np.maximum(scores, 0) * (face_down == 0)
        grids = is_open * (hope - self.haste * face_down - fear) - scores

        gains = columns.GAINS[kinds[:, 1], :1].max(axis=1)
        gifts = self.meanness * np.maximum(gains - SMALL_GIFT, 0) / (turns.grids.shape[1] - 1)
        return grids, -gifts.repeat(2, axis=1)
