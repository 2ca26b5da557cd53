"""What a grid scores, and a hole."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.cards import Grid, Rank
from engine.rules import Rules

Line = tuple[int, ...]


class Working(NamedTuple):
    """How a score comes about. An unseen card counts for nothing."""

    points: tuple[int, ...]
    cancelled: tuple[Line, ...]
    cancelled_places: frozenset[int]
    bonus: int

    @property
    def total(self) -> int:
        return sum(self.points) + self.bonus


def lines(rules: Rules) -> tuple[Line, ...]:
    """The sets of places that cancel when they hold one rank, columns first."""
    return _lines(rules.variant.rows, rules.variant.columns, rules.lines)


@cache
def _lines(rows: int, columns: int, which: str) -> tuple[Line, ...]:
    size = rows * columns
    found = [range(column, size, columns) for column in range(columns)]
    if which != "columns":
        found += [range(start, start + columns) for start in range(0, size, columns)]
    if which == "all":
        found += [range(0, size, columns + 1), range(columns - 1, size - 1, columns - 1)]
    return tuple(map(tuple, found))


def cancels(rank: Rank, rules: Rules) -> bool:
    """Whether a full line of this rank scores nothing."""
    return rank is not Rank.JOKER and not (rules.negative_sets == "keep" and rules.values[rank] < 0)


def working(grid: Grid, rules: Rules) -> Working:
    ranks = [card and card.rank for card in grid]
    sets = {
        line: rank
        for line in lines(rules)
        if (rank := ranks[line[0]]) is not None and all(ranks[place] is rank for place in line)
    }
    cancelled = tuple(line for line, rank in sets.items() if cancels(rank, rules))
    free = frozenset(place for line in cancelled for place in line)
    points = tuple(0 if rank is None or place in free else rules.values[rank] for place, rank in enumerate(ranks))
    bonus = 0
    if rules.four_of_a_kind:
        pairs = Counter(sets[column] for column in lines(rules)[: rules.variant.columns] if column in sets)
        bonus = rules.four_of_a_kind * sum(count // 2 for count in pairs.values())
    return Working(points, cancelled, free, bonus)


def score(grid: Grid, rules: Rules) -> int:
    return working(grid, rules).total


def with_penalty(scores: Sequence[int], out: int | None, rules: Rules) -> tuple[int, ...]:
    """A hole's scores, after any penalty for the seat that went out."""
    final = list(scores)
    if out is not None and not is_strictly_lowest(scores, out):
        final[out] += {"none": 0, "10": 10, "double": max(scores[out], 0)}[rules.finisher_penalty]
    return tuple(final)


def is_strictly_lowest(scores: Sequence[int], seat: int) -> bool:
    return all(scores[seat] < theirs for other, theirs in enumerate(scores) if other != seat)
