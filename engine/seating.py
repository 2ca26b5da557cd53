"""Who sits with whom in a round of a tournament."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

T = TypeVar("T")


def table_sizes(players: int) -> list[int]:
    """Split players into as many tables of four as can be, then threes. Two or five players share one table."""
    if players < 2:
        raise ValueError("A round needs two players.")
    if players in (2, 5):
        return [players]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def seated(best_first: Sequence[T]) -> list[Sequence[T]]:
    """Seat players at tables with their neighbours in the order. Nobody sits out, and people may meet again."""
    return [best_first[start:end] for start, end in pairwise(accumulate(table_sizes(len(best_first)), initial=0))]
