"""Where each seat finishes."""

import math
from typing import NamedTuple

from engine.match import Ending, Match


class Standing(NamedTuple):
    place: int
    won: bool
    counted: bool
    """Whether the result goes on this seat's record, and into the others' ratings."""


def standings(match: Match) -> list[Standing]:
    """Lowest total first. Those who are gone come below all who stayed, and the first to leave is last."""
    stopped, totals = match.ending is Ending.STOPPED, match.totals
    keys: list[tuple[int, float]] = []
    counted = []
    for seat, total in zip(match.seats, totals, strict=True):
        if seat.gone:
            keys.append((2, -math.inf if seat.left_at is None else -seat.left_at))
            counted.append(seat.started)
        else:
            # Stopping costs the last person nothing, so the CPU players drop out of the result.
            dropped = stopped and seat.level is not None
            keys.append((int(dropped), total))
            counted.append(not dropped)
    if match.ending is Ending.VOIDED or (stopped and sum(counted) < 2):
        counted = [False] * len(counted)
    places = [1 + sum(other < key for other in keys) for key in keys]
    return [
        Standing(place, place == 1 and counts and not seat.gone, counts)
        for place, counts, seat in zip(places, counted, match.seats, strict=True)
    ]
