"""How release 1.0.0 rated a match. Its results are rated this way again when an earlier one is removed."""

import math
from collections.abc import Sequence
from functools import cache

from openskill.models import PlackettLuce

from bot.boards.ratings import Rating

NO_CONTEST = 300.0

_MODEL = PlackettLuce(beta=400 / math.log(10) / math.sqrt(2), tau=4.0)


def rate(ratings: Sequence[Rating], places: Sequence[int], weight: float) -> list[Rating]:
    """Each seat's rating after a match. Equal places are a tie."""

    @cache
    def among(seats: tuple[int, ...]) -> dict[int, Rating]:
        if len(seats) == 1:
            return {seats[0]: ratings[seats[0]]}
        rated = _MODEL.rate([[_MODEL.rating(*ratings[s])] for s in seats], ranks=[places[s] for s in seats])
        return {seat: Rating(new.mu, new.sigma) for seat, (new,) in zip(seats, rated, strict=True)}

    def is_walkover(seat: int, other: int) -> bool:
        """A win over a far weaker CPU player proves nothing, however often it is repeated."""
        is_far_weaker = ratings[other].is_fixed and ratings[other].mu <= ratings[seat].mu - NO_CONTEST
        return is_far_weaker and places[seat] < places[other]

    after = []
    for seat, old in enumerate(ratings):
        new = among(tuple(other for other in range(len(ratings)) if not is_walkover(seat, other)))[seat]
        after.append(Rating(old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma)))
    return after
