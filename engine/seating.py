"""Who sits with whom in a round of a tournament."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

T = TypeVar("T")


def table_sizes(players: int) -> list[int]:
    """As many fours as can be, then threes. Two or five cannot be split so, and share one table."""
    if players < 2:
        raise ValueError("A round needs two players.")
    if players in (2, 5):
        return [players]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def seated(best_first: Sequence[T]) -> list[Sequence[T]]:
    """Neighbours in the order share a table. Nobody sits out, and people may meet again."""
    return [best_first[start:end] for start, end in pairwise(accumulate(table_sizes(len(best_first)), initial=0))]
