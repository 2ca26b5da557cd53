"""What a grid scores, and a hole."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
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
    """The bonus for four of a kind."""

    @property
    def total(self) -> int:
        return sum(self.points) + self.bonus


def lines(rules: Rules) -> tuple[Line, ...]:
    """The sets of places that cancel when they hold one rank, columns first."""
    return _lines(rules.variant.rows, rules.variant.columns, rules.lines)


@cache
def _lines(rows: int, columns: int, which: str) -> tuple[Line, ...]:
    size = rows * columns
    found: list[Sequence[int]] = [range(column, size, columns) for column in range(columns)]
    if which == "anywhere":
        found += [pair for pair in combinations(range(size), 2) if pair[1] - pair[0] != columns]
    if which in ("rows", "all"):
        found += [range(start, start + columns) for start in range(0, size, columns)]
    if which == "all":
        found += [range(0, size, columns + 1), range(columns - 1, size - 1, columns - 1)]
    return tuple(map(tuple, found))


def cancels(rank: Rank, rules: Rules) -> bool:
    """Whether a full line of this rank scores nothing."""
    if rank is Rank.JOKER and rules.joker_pairs == "keep":
        return False
    return rules.negative_sets == "cancel" or rules.values[rank] >= 0


def working(grid: Grid, rules: Rules) -> Working:
    ranks = [card and card.rank for card in grid]
    sets = _sets(ranks, rules)
    cancelled = tuple(line for line, rank in sets.items() if cancels(rank, rules))
    free = frozenset(place for line in cancelled for place in line)
    points = tuple(0 if rank is None or place in free else rules.values[rank] for place, rank in enumerate(ranks))
    pairs = [rank for line, rank in sets.items() if len(line) == 2]
    bonus = sum(kind_bonus(pairs.count(rank), rules) for rank in set(pairs))
    return Working(points, cancelled, free, bonus)


def kind_bonus(pairs: int, rules: Rules) -> int:
    """What a grid earns for having so many pairs of one rank."""
    return rules.four_of_a_kind * (pairs // 2)


def column_score(column: Sequence[Rank], rules: Rules) -> int:
    """What a full column scores by itself."""
    is_set = len(set(column)) == 1 and cancels(column[0], rules)
    return 0 if is_set else sum(rules.values[rank] for rank in column)


def _sets(ranks: Sequence[Rank | None], rules: Rules) -> dict[Line, Rank]:
    """The lines that hold one rank. Lines may cross, but where pairs lie anywhere a card has only one partner."""
    sets: dict[Line, Rank] = {}
    for line in lines(rules):
        rank = ranks[line[0]]
        if rank is None or any(ranks[place] is not rank for place in line):
            continue
        if rules.lines != "anywhere" or not any(place in pair for pair in sets for place in line):
            sets[line] = rank
    return sets


def score(grid: Grid, rules: Rules) -> int:
    return working(grid, rules).total


def hole_scores(bare: Sequence[int], out: int | None, rules: Rules) -> tuple[int, ...]:
    """A hole's scores, from those of its grids. The penalty and the bonuses are all judged on the bare scores."""
    penalised = with_penalty(bare, out, rules)
    return tuple(points + hole_bonus(bare, seat, out, rules) for seat, points in enumerate(penalised))


def hole_extras(bare: Sequence[int], seat: int, out: int | None, rules: Rules) -> tuple[int, int]:
    """A seat's penalty, and its bonus."""
    return with_penalty(bare, out, rules)[seat] - bare[seat], hole_bonus(bare, seat, out, rules)


def hole_bonus(bare: Sequence[int], seat: int, out: int | None, rules: Rules) -> int:
    """What a seat earns by going out and by being lowest."""
    for_going_out = rules.going_out_bonus if seat == out else 0
    return for_going_out + (rules.lowest_bonus if is_strictly_lowest(bare, seat) else 0)


def with_penalty(scores: Sequence[int], out: int | None, rules: Rules) -> tuple[int, ...]:
    """A hole's scores, after any penalty for the seat that went out."""
    final = list(scores)
    if out is not None and not is_strictly_lowest(scores, out):
        final[out] += {"none": 0, "10": 10, "double": max(scores[out], 0)}[rules.finisher_penalty]
    return tuple(final)


def is_strictly_lowest(scores: Sequence[int], seat: int) -> bool:
    return all(scores[seat] < theirs for other, theirs in enumerate(scores) if other != seat)
