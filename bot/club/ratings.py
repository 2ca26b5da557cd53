"""Ratings, on the familiar chess scale: 400 points more means about ten times the odds."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from engine.seats import Level

FULL_MATCH = 9
PROVISIONAL_SIGMA = 110.0
NO_CONTEST = 300.0


class Rating(NamedTuple):
    mu: float = 1000.0
    sigma: float = 150.0

    @property
    def provisional(self) -> bool:
        return self.sigma > PROVISIONAL_SIGMA


CERTAIN = 1.0
CPU_RATINGS = {
    Level.ROOKIE: Rating(500.0, CERTAIN),
    Level.CASUAL: Rating(1000.0, CERTAIN),
    Level.PRO: Rating(1400.0, CERTAIN),
}

_MODEL = PlackettLuce(beta=400 / math.log(10) / math.sqrt(2), tau=4.0)


def weight(holes: int) -> float:
    return min(holes, FULL_MATCH) / FULL_MATCH


def rate(ratings: Sequence[Rating], places: Sequence[int], weight: float) -> list[Rating]:
    """Each seat's rating after a match. Equal places are a tie."""
    teams = [[_MODEL.rating(*rating)] for rating in ratings]
    rated = _MODEL.rate(teams, ranks=list(places))
    return [
        Rating(old.mu + weight * (new.mu - old.mu), old.sigma + weight * (new.sigma - old.sigma))
        for old, (new,) in zip(ratings, rated, strict=True)
    ]
