"""Tables of what each kind of six-card column scores, and of what each rank would do for it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.ai import counting
from engine.ai.counting import Floats, Ints, odds_of, pack_counts
from engine.ai.potential import column_table
from engine.cards import Rank
from engine.rules import SEATS, Rules

RANKS = len(Rank)
UNKNOWN = RANKS
"""The networks' own number for the rank of a card that has not been seen."""

_HIGH, _LOW = np.tril_indices(RANKS + 1)
KINDS = len(_HIGH)


class Columns(NamedTuple):
    """Tables whose first index is the kind of column."""

    scores: Floats
    """By rank: the score if its face-down cards are of that rank. Weighed by the odds, it is the expected score."""
    uses: Floats
    """By use and rank: the strokes that a card would save there, now or in the long run, or by making a pair."""
    potentials: Floats
    """By turns left: the strokes that the column should still save."""


def for_network(ranks: Ints) -> Ints:
    return np.where(ranks == counting.UNKNOWN, UNKNOWN, ranks)


def from_network(ranks: Ints) -> Ints:
    return np.where(ranks == UNKNOWN, counting.UNKNOWN, ranks)


def kind_of(one: Ints, other: Ints) -> Ints:
    """A number for a column of these two ranks, whichever way up."""
    high = np.maximum(one, other)
    kinds: Ints = high * (high + 1) // 2 + np.minimum(one, other)
    return kinds


@cache
def standard_columns() -> Columns:
    rules = Rules()
    ranks = np.arange(RANKS)
    values = np.array(rules.values)
    odds = odds_of(pack_counts(rules, SEATS[0]))
    high = _HIGH[:, None]
    low = _LOW[:, None]
    first = np.where(high == UNKNOWN, ranks, high)
    second = np.where(low == UNKNOWN, ranks, low)
    pairs = np.where(low == UNKNOWN, odds, first == second) * (first != Rank.JOKER)
    scores = (values[first] + values[second]) * (1 - pairs)
    potentials = column_table(rules)[from_network(_HIGH), from_network(_LOW)]

    def saved(turns: int, beside: Ints) -> Floats:
        final = scores @ odds - potentials[:, turns]
        strokes: Floats = np.maximum(final[:, None] - final[kind_of(beside, ranks)], 0)
        return strokes

    anywhere = [np.maximum(saved(turns, high), saved(turns, low)) for turns in (0, 2, 6)]
    by_pairing = anywhere[0] * ((ranks == high) | (ranks == low))
    uses = [*anywhere, by_pairing, by_pairing * (high == UNKNOWN), saved(1, low) * (high == UNKNOWN)]
    return Columns(scores.astype(np.float32), np.stack(uses, axis=1, dtype=np.float32), potentials)
