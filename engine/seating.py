"""Who sits with whom in a round of a tournament."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import TypeVar

T = TypeVar("T")


def table_sizes(players: int, most_seats: int = 6) -> list[int]:
    """Split players evenly into the fewest tables of up to four. Five share one, if the rules have the cards."""
    if players < 2:
        raise ValueError("A round needs two players.")
    tables = 1 if players == 5 <= most_seats else math.ceil(players / min(4, most_seats))
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seated(best_first: Sequence[T], most_seats: int = 6) -> list[Sequence[T]]:
    """Seat players at tables with their neighbours in the order. Nobody sits out, and people may meet again."""
    ends = accumulate(table_sizes(len(best_first), most_seats), initial=0)
    return [best_first[start:end] for start, end in pairwise(ends)]
