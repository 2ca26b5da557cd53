"""Where pairs cancel anywhere, a score depends only on how many of each rank a grid holds."""

from functools import lru_cache
from math import comb

import numpy as np

from engine.ai.counting import Floats, Ints
from engine.rules import Rules
from engine.scoring import cancels, kind_bonus


def points_by_rank(known: Ints, unknown: Ints, odds: Floats, rules: Rules) -> Floats:
    """What each rank should score, with so many known cards of it, and so many unknown cards that may be of it too."""
    ways, points = _tables(rules)
    hits = np.arange(len(ways))
    odds = odds[..., None]
    chances = ways[unknown] * odds**hits * (1 - odds) ** np.maximum(unknown[..., None] - hits, 0)
    expected: Floats = (chances * points[np.arange(len(points))[:, None], known[..., None] + hits]).sum(axis=-1)
    return expected


@lru_cache(maxsize=64)
def _tables(rules: Rules) -> tuple[Ints, Floats]:
    """The ways to choose some of a grid's cards, and the points by rank and count. Wild cards count as they are."""
    cards = range(rules.variant.size + 1)
    ranks = rules.variant.deck.ranks
    counts = np.arange(2 * rules.variant.size + 1)
    is_tame = np.array([rank not in rules.wild for rank in ranks])[:, None]
    counted = np.where(is_tame & [[cancels(rank, rules)] for rank in ranks], counts % 2, counts)
    bonuses = is_tame * [kind_bonus(count // 2, rules) for count in counts.tolist()]
    points = np.array(rules.values, float)[:, None] * counted + bonuses
    return np.array([[comb(among, chosen) for chosen in cards] for among in cards]), points
