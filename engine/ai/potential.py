"""How much a grid can still improve in the turns that are left, worked out column by column."""

from functools import lru_cache
from itertools import product

import numpy as np

from engine.ai.anywhere import points_by_rank
from engine.ai.counting import RANKS, UNKNOWN, Floats, Ints, card_spread, odds_of, pack_counts
from engine.cards import Rank
from engine.rules import SEATS, Rules
from engine.scoring import column_score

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
    if rules.lines == "anywhere":
        return _potential_anywhere(grids, rules)
    variant = rules.variant
    rows = grids.reshape(*grids.shape[:-1], variant.rows, variant.columns)
    saved: Floats = column_table(rules)[tuple(rows[..., row, :] for row in range(variant.rows))].sum(axis=-2)
    return saved


def swapped(grid: Ints) -> Ints:
    """By rank and place: the grid with that rank in that place."""
    return np.where(np.eye(len(grid), dtype=bool), np.arange(RANKS)[:, None, None], grid)


@lru_cache(maxsize=32)  # At most 340 KB each.
def column_table(rules: Rules) -> Floats:
    """The strokes that a column should save, indexed by each of its cards, then by turns."""
    rows = rules.variant.rows
    odds = odds_of(pack_counts(rules, SEATS[0]))
    columns = np.indices((RANKS + 1,) * rows)[..., None]
    holds_rank = (columns == np.arange(RANKS)).any(axis=0)
    offered = odds * np.where(holds_rank, MATCHES_A_TURN, OTHERS_A_TURN / rules.variant.columns)
    scores = [_column_scores(rules, odds)]
    for _ in range(MOST_TURNS):
        now = scores[-1]
        # A column's order does not matter, so a swap in any row can be read as one in the last.
        swaps = [np.expand_dims(now[..., :UNKNOWN], row) for row in range(rows)]
        best = np.min(np.broadcast_arrays(*swaps), axis=0)
        scores.append(now - (offered * np.maximum(now[..., None] - best - PRICE * card_spread(rules), 0)).sum(axis=-1))
    return (scores[0][..., None] - np.stack(scores, axis=-1)).astype(np.float32)


def _potential_anywhere(grids: Ints, rules: Rules) -> Floats:
    """Without columns to work through, each turn closes a share of the gap to a very good score."""
    size = rules.variant.size
    odds = odds_of(pack_counts(rules, SEATS[0]))
    known = (grids[..., None] == np.arange(RANKS)).sum(axis=-2)
    unknown = (grids == UNKNOWN).sum(axis=-1, keepdims=True)
    very_good = size * min(0, *rules.values) / 4
    gaps = np.maximum(points_by_rank(known, unknown, odds, rules).sum(axis=-1, keepdims=True) - very_good, 0)
    saved: Floats = gaps * (1 - (1 - CARDS_MENDED_A_TURN / size) ** np.arange(MOST_TURNS + 1))
    return saved


def _column_scores(rules: Rules, odds: Floats) -> Floats:
    """A column's score, indexed by each of its cards. An unknown one counts at its odds."""
    rows = rules.variant.rows
    known = [column_score(column, rules) for column in product(Rank, repeat=rows)]
    scores: Floats = np.reshape(known, (RANKS,) * rows).astype(float)
    for row in range(rows):
        scores = np.concatenate([scores, np.expand_dims(np.moveaxis(scores, row, -1) @ odds, row)], axis=row)
    return scores
