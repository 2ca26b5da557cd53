"""How much a grid can still improve in the turns that are left, worked out column by column."""

from functools import lru_cache
from itertools import product

import numpy as np

from engine.ai import small_grids
from engine.ai.anywhere import points_by_rank
from engine.ai.counting import GONE, UNKNOWN, Flags, Floats, Ints, card_spread, odds_of, pack_counts
from engine.rules import SEATS, Rules
from engine.scoring import cancels, column_score

MOST_TURNS = 24

MATCHES_A_TURN = 2.0
"""The cards that a column gets to choose from in a turn, of a rank that it holds: the stock, and often the pile."""
OTHERS_A_TURN = 1.5
"""The same for any other rank, but shared between the columns, since they all want the same low cards."""
PRICE = 0.25
"""What a swap costs the other columns, which cannot have that turn, in card spreads."""
CARDS_MENDED_A_TURN = 1.0
"""How many of a grid's cards a turn improves, where pairs cancel anywhere."""


def potential(grids: Ints, rules: Rules) -> Floats:
    """By grid and number of turns, up to `MOST_TURNS`: the strokes that so many turns should save."""
    if small_grids.is_small(rules):
        return small_grids.savings(rules, MOST_TURNS)[small_grids.hand_of(grids)]
    if rules.lines == "anywhere":
        return _potential_anywhere(grids, rules)
    variant = rules.variant
    rows = grids.reshape(*grids.shape[:-1], variant.rows, variant.columns)
    saved: Floats = column_table(rules)[tuple(rows[..., row, :] for row in range(variant.rows))].sum(axis=-2)
    return saved


def swapped(grid: Ints, rules: Rules) -> Ints:
    """By rank and place: the grid with that rank in that place."""
    return np.where(np.eye(len(grid), dtype=bool), np.arange(len(rules.values))[:, None, None], grid)


@lru_cache(maxsize=32)  # At most 500 KB each.
def column_table(rules: Rules) -> Floats:
    """The strokes that a column should save, indexed by each of its cards, then by turns."""
    rows = rules.variant.rows
    odds = odds_of(pack_counts(rules, SEATS[0]))
    columns = np.moveaxis(np.array([*range(len(odds)), GONE, UNKNOWN])[np.indices((len(odds) + 2,) * rows)], 0, -1)
    holds_rank = (columns[..., None] == np.arange(len(odds))).any(axis=-2) & (rules.lines != "none")
    offered = odds * np.where(holds_rank, MATCHES_A_TURN, OTHERS_A_TURN / rules.variant.columns)
    is_replaceable = _replaceable(columns, rules)
    scores = [_column_scores(rules, odds)]
    for _ in range(MOST_TURNS):
        now = scores[-1]
        # A column's order does not matter, so a swap in any row can be read as one in the last.
        swaps = [np.expand_dims(now[..., :GONE], row) for row in range(rows)]
        best = np.where(is_replaceable[..., None], np.stack(np.broadcast_arrays(*swaps), axis=-2), np.inf).min(axis=-2)
        scores.append(now - (offered * np.maximum(now[..., None] - best - PRICE * card_spread(rules), 0)).sum(axis=-1))
    return (scores[0][..., None] - np.stack(scores, axis=-1)).astype(np.float32)


def _replaceable(columns: Ints, rules: Rules) -> Flags:
    """For each card of each column: whether a later turn may replace it."""
    replaceable: Flags = columns == UNKNOWN if rules.swaps == "locked" else columns != GONE
    if rules.sets == "leave":
        for rank in rules.variant.deck.ranks:
            replaceable[(rank,) * rules.variant.rows] &= not cancels(rank, rules)
    return replaceable


def _potential_anywhere(grids: Ints, rules: Rules) -> Floats:
    """Without columns to work through, each turn closes a share of the gap to a very good score."""
    size = rules.variant.size
    odds = odds_of(pack_counts(rules, SEATS[0]))
    known = (grids[..., None] == np.arange(len(odds))).sum(axis=-2)
    unknown = (grids == UNKNOWN).sum(axis=-1, keepdims=True)
    very_good = size * min(0, *rules.values) / 4
    gaps = np.maximum(points_by_rank(known, unknown, odds, rules).sum(axis=-1, keepdims=True) - very_good, 0)
    saved: Floats = gaps * (1 - (1 - CARDS_MENDED_A_TURN / size) ** np.arange(MOST_TURNS + 1))
    return saved


def _column_scores(rules: Rules, odds: Floats) -> Floats:
    """A column's score, indexed by each of its cards. An unknown one counts at its odds."""
    rows = rules.variant.rows
    known = [column_score(column, rules) for column in product(rules.variant.deck.ranks, repeat=rows)]
    scores: Floats = np.reshape(known, (len(odds),) * rows).astype(float)
    for row in range(rows):
        unknown = np.expand_dims(np.moveaxis(scores, row, -1) @ odds, row)
        scores = np.concatenate([scores, np.zeros_like(unknown), unknown], axis=row)
    return scores
