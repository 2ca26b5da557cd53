"""Where each seat finishes, and who won."""

import math
from enum import Enum, auto
from typing import NamedTuple

from engine.match import Ending, Match


class Win(Enum):
    NONE = auto()
    OVER_CPUS = auto()
    OVER_PEOPLE = auto()


class Standing(NamedTuple):
    place: int
    won: bool
    counted: bool
    """Whether the result goes on this seat's record, and into the others' ratings."""


def standings(match: Match) -> list[Standing]:
    """Each seat's standing: lowest total first, then those who are gone, with the first to leave last."""
    stopped = match.ending is Ending.STOPPED
    totals = match.totals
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


def win_of(match: Match, seat: int) -> Win:
    """The kind of win to record for a seat. A win needs half of the holes played, and a rival who played too."""
    own = match.seats[seat]
    rivals = match.seats[:seat] + match.seats[seat + 1 :]
    took_part = bool(own.level) or 2 * len(own.own_holes) >= len(match.results) > 0
    if not (standings(match)[seat].won and took_part):
        return Win.NONE
    if any(rival.own_holes for rival in rivals):
        return Win.OVER_PEOPLE
    beat_a_cpu = match.ending is not Ending.STOPPED and any(rival.level for rival in rivals)
    return Win.OVER_CPUS if beat_a_cpu else Win.NONE
