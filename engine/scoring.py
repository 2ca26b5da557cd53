"""What a grid scores, and a hole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.cards import AnyRank, Grid, Rank, Slot
from engine.rules import Rules

Line = tuple[int, ...]
Ranks = Sequence[AnyRank | None]


class Working(NamedTuple):
    """How a score comes about. An unseen card counts for nothing, as does one that has left."""

    points: tuple[int, ...]
    cancelled: tuple[Line, ...]
    cancelled_places: frozenset[int]
    bonus: int
    """The bonus for cards of a kind."""

    @property
    def total(self) -> int:
        return sum(self.points) + self.bonus


def lines(rules: Rules) -> tuple[Line, ...]:
    """The sets of places that cancel when they hold one rank, columns first."""
    return () if rules.lines == "none" else _lines(rules.variant.rows, rules.variant.columns, rules.lines)


def columns(rules: Rules) -> tuple[Line, ...]:
    return _lines(rules.variant.rows, rules.variant.columns, "columns")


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


def cancels(rank: AnyRank, rules: Rules) -> bool:
    """Whether a full line of this rank scores nothing."""
    if rules.lines == "none" or (rank is Rank.JOKER and rules.joker_pairs == "keep"):
        return False
    return rules.negative_sets == "cancel" or rules.values[rank] >= 0


def leaves(column: Sequence[Slot], rules: Rules) -> bool:
    """Whether a column with these cards face up leaves its grid."""
    top = column[0]
    if rules.sets != "leave" or not top:
        return False
    return all(card and card.rank is top.rank for card in column) and cancels(top.rank, rules)


def working(grid: Grid, rules: Rules) -> Working:
    ranks = [card.rank if card else None for card in grid]
    if rules.wild.isdisjoint(ranks):
        return _working(ranks, (), rules)
    ways = _wild_pairs(ranks, rules) if rules.lines == "anywhere" else _wild_lines(ranks, rules)
    return min((_working(ranks, way, rules) for way in ways), key=lambda sums: sums.total)


def _working(ranks: Ranks, wild_sets: tuple[Line, ...], rules: Rules) -> Working:
    """The score, with these sets that wild cards make, and every set that needs none."""
    spent = {place for line in wild_sets for place in line} if rules.lines == "anywhere" else set()
    sets = _sets([None if rank in rules.wild or place in spent else rank for place, rank in enumerate(ranks)], rules)
    cancelled = (*(line for line, rank in sets.items() if cancels(rank, rules)), *wild_sets)
    free = frozenset(place for line in cancelled for place in line)
    points = tuple(0 if rank is None or place in free else rules.values[rank] for place, rank in enumerate(ranks))
    pairs = [rank for line, rank in sets.items() if len(line) == 2]
    bonus = sum(kind_bonus(pairs.count(rank), rules) for rank in set(pairs))
    return Working(points, cancelled, free, bonus)


def _wild_lines(ranks: Ranks, rules: Rules) -> Iterator[tuple[Line, ...]]:
    """Every choice of lines that wild cards can make into sets, with each card standing for one rank."""
    possible = [line for line in lines(rules) if _is_wild_set(line, ranks, rules)]
    for number in range(len(possible) + 1):
        for chosen in combinations(possible, number):
            if all(_is_wild_set(group, ranks, rules) for group in _crossing(chosen)):
                yield chosen


def _is_wild_set(places: Line, ranks: Ranks, rules: Rules) -> bool:
    held = {ranks[place] for place in places}
    tame = held - rules.wild
    return tame != held and len(tame) < 2 and all(rank is not None and cancels(rank, rules) for rank in tame)


def _crossing(chosen: Sequence[Line]) -> list[Line]:
    """The places of each group of lines that cross one another."""
    groups: list[Line] = []
    for line in chosen:
        crossed = [group for group in groups if set(group) & set(line)]
        groups = [*(group for group in groups if group not in crossed), sum(crossed, line)]
    return groups


def _wild_pairs(ranks: Ranks, rules: Rules) -> Iterator[tuple[Line, ...]]:
    """The pairings that may be best where pairs lie anywhere: the highest wild cards, with whatever costs most."""
    seen = {place: rank for place, rank in enumerate(ranks) if rank is not None}
    counts = Counter(seen.values())

    def saved_by_taking(place: int) -> int:
        rank = seen[place]
        count = counts[rank]
        lost_bonus = kind_bonus(count // 2, rules) - kind_bonus((count - 1) // 2, rules)
        return lost_bonus + (rules.values[rank] if count % 2 else -rules.values[rank])

    wild = sorted((place for place in seen if seen[place] in rules.wild), key=lambda place: -rules.values[seen[place]])
    one_of_each = {rank: place for place, rank in seen.items() if rank not in rules.wild and cancels(rank, rules)}
    partners = sorted(one_of_each.values(), key=saved_by_taking, reverse=True)
    for taken in range(min(len(wild), len(partners)) + 1):
        with_partners = list(zip(wild, partners[:taken], strict=False))
        together = list(zip(wild[taken::2], wild[taken + 1 :: 2], strict=False))
        for number in range(len(together) + 1):
            yield tuple(tuple(sorted(pair)) for pair in with_partners + together[:number])


def kind_bonus(pairs: int, rules: Rules) -> int:
    """What a grid earns for having so many pairs of one rank."""
    if pairs == 3 and rules.six_of_a_kind is not None:
        return rules.six_of_a_kind
    return rules.four_of_a_kind * (pairs // 2)


def column_score(column: Sequence[AnyRank], rules: Rules) -> int:
    """What a full column scores by itself."""
    plain = sum(rules.values[rank] for rank in column)
    if rules.lines != "none" and not rules.wild.isdisjoint(column):
        return min(plain, 0) if _is_wild_set(tuple(range(len(column))), column, rules) else plain
    return 0 if len(set(column)) == 1 and cancels(column[0], rules) else plain


def _sets(ranks: Ranks, rules: Rules) -> dict[Line, AnyRank]:
    """The lines that hold one rank. Lines may cross, but where pairs lie anywhere a card has only one partner."""
    sets: dict[Line, AnyRank] = {}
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
        penalty = rules.finisher_penalty
        final[out] += 0 if penalty == "none" else max(scores[out], 0) if penalty == "double" else penalty
    return tuple(final)


def is_strictly_lowest(scores: Sequence[int], seat: int) -> bool:
    return all(scores[seat] < theirs for other, theirs in enumerate(scores) if other != seat)
