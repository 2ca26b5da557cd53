"""What wild cards save in a grid, by asking the engine's scoring.

A grid of four cards, or one in which only columns cancel, has parts small enough to table, so unknown cards count at
their odds. In any other, only the cards that are known count.
"""

from functools import lru_cache
from itertools import product

import numpy as np

from engine.ai.counting import Floats, Ints
from engine.ai.potential import swapped
from engine.cards import Card, Rank
from engine.rules import Rules
from engine.scoring import Line, columns, score

LARGEST_PART = 4


def wild_savings(grids: Ints, odds: Floats, rules: Rules) -> tuple[Floats, Floats]:
    """By grid: the strokes that wild cards save now, and by rank and place those that they would after that swap."""
    rows = grids.reshape(-1, grids.shape[-1])
    is_tabled = rules.lines == "columns" or rules.variant.size == LARGEST_PART
    found = [_by_parts(grid, odds, rules) if is_tabled else _of_known_cards(tuple(grid), rules) for grid in rows]
    now, after_swap = map(np.array, zip(*found, strict=True))
    return now.reshape(grids.shape[:-1]), after_swap.reshape(*grids.shape[:-1], *after_swap.shape[1:])


def _by_parts(grid: Ints, odds: Floats, rules: Rules) -> tuple[float, Floats]:
    chances = np.vstack([np.eye(len(odds)), odds])[grid]
    now = 0.0
    changes = np.zeros((len(odds), len(grid)))
    for part in _parts(rules):
        for place in part:
            by_rank = _part_table(rules)  # The order of a part's cards makes no difference.
            for other in set(part) - {place}:
                by_rank = by_rank @ chances[other]
            saved = float(by_rank @ chances[place])
            changes[:, place] = by_rank - saved
        now += saved
    return now, now + changes


def _parts(rules: Rules) -> tuple[Line, ...]:
    return columns(rules) if rules.lines == "columns" else (tuple(range(rules.variant.size)),)


@lru_cache(maxsize=16)  # At most 300 KB each.
def _part_table(rules: Rules) -> Floats:
    """The strokes saved in one part of a grid, indexed by each of its cards."""
    part = _parts(rules)[0]
    by_cards: dict[tuple[int, ...], int] = {}
    saved = []
    for ranks in product(range(len(Rank)), repeat=len(part)):
        if (cards := tuple(sorted(ranks))) not in by_cards:
            held = dict(zip(part, cards, strict=True))
            by_cards[cards] = _saved([held.get(place, -1) for place in range(rules.variant.size)], rules)
        saved.append(by_cards[cards])
    return np.reshape(saved, (len(Rank),) * len(part)).astype(float)


@lru_cache(maxsize=256)
def _of_known_cards(grid: tuple[int, ...], rules: Rules) -> tuple[float, Floats]:
    after_swap = [[_saved(each, rules) for each in by_place] for by_place in swapped(np.array(grid), rules).tolist()]
    return _saved(list(grid), rules), np.array(after_swap, float)


def _saved(ranks: list[int], rules: Rules) -> int:
    if rules.wild.isdisjoint(ranks):
        return 0
    grid = tuple(None if rank < 0 else Card(Rank(rank)) for rank in ranks)
    tame = tuple(None if card and card.rank in rules.wild else card for card in grid)
    return score(tame, rules) + sum(rules.values[rank] for rank in ranks if rank in rules.wild) - score(grid, rules)
