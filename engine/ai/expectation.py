"""What grids with unknown cards are expected to score, and what each swap would gain, under any rules.

A score is a sum of terms, each of which adds points if some places all hold one rank: a card's own value is a term of
one place, and a cancelled column is a term that takes three values back. A term's chance is a product of odds.
Where pairs cancel anywhere there would be too many terms, so the cards of each rank are counted instead.
What wild cards save is added afterwards, by `wilds`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from engine.ai.anywhere import points_by_rank
from engine.ai.counting import UNKNOWN, Floats, Ints, grid_ranks, in_playing_order
from engine.ai.wilds import wild_savings
from engine.board import View
from engine.rules import Rules
from engine.scoring import Line, cancels, columns, kind_bonus, lines

FORBIDDEN = -1000.0
"""The gain from a swap that the rules do not allow."""


class Estimate(NamedTuple):
    scores: Floats
    """By grid: the expected score as it stands."""
    gains: Floats
    """By grid, rank and place: the strokes saved by putting that rank in that place."""

    def best_gains(self) -> Floats:
        """By grid and rank: the strokes saved by a drawn card, which may be discarded."""
        best: Floats = np.maximum(self.gains.max(axis=-1), 0)
        return best


class _Terms(NamedTuple):
    """Each term once for each of its places, with a row apiece."""

    place: Floats
    other_places: Floats
    points: Floats
    share: Floats


def estimate_table(view: View, odds: Floats, seats: int | None = None) -> Estimate:
    """Estimate the viewer's grid and the next ones in playing order, counting only the swaps that are allowed."""
    rules = view.board.rules
    found = estimate(grid_ranks(view)[:seats], odds, rules)
    if rules.swaps == "locked" or rules.sets == "leave":
        places = set(range(rules.variant.size))
        for gains, seat in zip(found.gains, in_playing_order(view), strict=False):
            gains[:, list(places.difference(view.board.replaceable(seat)))] = FORBIDDEN
    return found


def estimate(grids: Ints, odds: Floats, rules: Rules) -> Estimate:
    """Takes each unknown card to be an independent draw at these odds, which may differ from grid to grid."""
    by_lines = _estimate_by_counts if rules.lines == "anywhere" else _estimate_by_terms
    found = by_lines(grids, odds[..., None, :], rules)
    if not rules.wild or rules.lines == "none":
        return found
    now, after_swap = wild_savings(grids, odds, rules)
    return Estimate(found.scores - now, found.gains + after_swap - now[..., None, None])


@cache
def _rules_out(ranks: int) -> Floats:
    """For a card, the ranks that it is known not to be."""
    return np.vstack([1 - np.eye(ranks), np.ones(ranks), np.zeros(ranks)])


def _estimate_by_terms(grids: Ints, odds: Floats, rules: Rules) -> Estimate:
    terms = _terms(rules)
    unknown = grids == UNKNOWN
    ruled_out = _rules_out(len(rules.values))[grids]
    possible = terms.other_places @ ruled_out == 0
    points = terms.points * possible * odds ** (unknown @ terms.other_places.T)[..., None]
    holds = np.where(unknown[..., None], odds, 1 - ruled_out)
    by_rank = terms.place.T @ points
    now = (by_rank * holds).sum(axis=-1, keepdims=True)
    scores = (terms.share.T @ points * holds).sum(axis=(-1, -2))
    return Estimate(scores, (now - by_rank).swapaxes(-1, -2))


def _estimate_by_counts(grids: Ints, odds: Floats, rules: Rules) -> Estimate:
    """For each place, what each rank scores in the rest of the grid, and what one more of that rank would add."""
    unknown = (grids == UNKNOWN)[..., None]
    known = grids[..., None] == np.arange(len(rules.values))
    known_elsewhere = known.sum(axis=-2, keepdims=True) - known
    unknown_elsewhere = unknown.sum(axis=-2, keepdims=True) - unknown
    rest = points_by_rank(known_elsewhere, unknown_elsewhere, odds, rules)
    by_rank = points_by_rank(known_elsewhere + 1, unknown_elsewhere, odds, rules) - rest
    now = (by_rank * np.where(unknown, odds, known)).sum(axis=-1, keepdims=True)
    return Estimate(rest[..., 0, :].sum(axis=-1) + now[..., 0, 0], (now - by_rank).swapaxes(-1, -2))


@lru_cache(maxsize=64)
def _terms(rules: Rules) -> _Terms:
    values = np.array(rules.values, float)
    size = rules.variant.size
    ranks = rules.variant.deck.ranks
    is_tame = np.array([rank not in rules.wild for rank in ranks])
    cancelled = values * is_tame * [cancels(rank, rules) for rank in ranks]
    points: dict[frozenset[int], Floats] = defaultdict(lambda: np.zeros(len(ranks)))
    for place in range(size):
        points[frozenset([place])] += values
        # Inclusion and exclusion, so that a card in two lines is cancelled once.
        for number, places in _unions([line for line in lines(rules) if place in line]):
            points[places] += (-1) ** number * cancelled
    for number, places in _unions(columns(rules) if lines(rules) else ()):
        # The same, so that each bonus is earned once.
        if bonus := sum((-1) ** (number - n) * comb(number, n) * kind_bonus(n, rules) for n in range(number + 1)):
            points[places] += bonus * is_tame
    rows = [(places, place) for places in points for place in places]
    own = np.eye(size)[[place for _, place in rows]]
    members = np.array([[place in places for place in range(size)] for places, _ in rows])
    weights = np.array([points[places] for places, _ in rows])
    return _Terms(own, members - own, weights, own / members.sum(axis=1, keepdims=True))


def _unions(among: Sequence[Line]) -> Iterator[tuple[int, frozenset[int]]]:
    """For every choice of one or more lines: how many, and the places that they cover."""
    for number in range(1, len(among) + 1):
        for chosen in combinations(among, number):
            yield number, frozenset().union(*chosen)
