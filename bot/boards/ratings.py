"""Ratings, on the familiar chess scale: 400 points more means about ten times the odds."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

from engine.seats import Character, Cpu, Level

PROVISIONAL_SIGMA = 125.0
CERTAIN = 1.0

_SLOPE = 1.7  # With this, a logistic curve is closest to the normal one.
_CAUTION = 0.3  # A rating firms up this much more slowly than the results alone would allow, since people improve.
_DRIFT = 1200.0  # Over a match's luck, it is how far strength may have moved meanwhile: 4 points in nine holes.


class Opponent(NamedTuple):
    cpu: Cpu
    handicap: float
    rating: float


OPPONENTS = (
    Opponent(Level.ROOKIE, 7.6, 670.0),
    Opponent(Character.DASH, 6.2, 820.0),
    Opponent(Level.CASUAL, 4.9, 1000.0),
    Opponent(Character.NOAH, 3.3, 1160.0),
    Opponent(Character.MAGPIE, 1.9, 1220.0),
    Opponent(Level.PRO, 0.2, 1440.0),
)


class Rating(NamedTuple):
    mu: float = 1000.0
    sigma: float = 150.0

    @property
    def provisional(self) -> bool:
        return self.sigma > PROVISIONAL_SIGMA

    @property
    def is_fixed(self) -> bool:
        """Whether it is a CPU level's rating, which never moves. No person's becomes this certain."""
        return self.sigma == CERTAIN


CPU_RATINGS = {opponent.cpu: Rating(opponent.rating, CERTAIN) for opponent in OPPONENTS}


class Finisher(NamedTuple):
    rating: Rating
    place: int
    share: float = 1.0
    """How much of the match they played themselves."""
    gone: bool = False


def after_match(finishers: Sequence[Finisher], luck: float) -> list[Rating]:
    """Each seat's new rating. It meets every other seat, and gains what it did better than the odds."""
    return [
        _after_meeting(own, [*finishers[:seat], *finishers[seat + 1 :]], luck) for seat, own in enumerate(finishers)
    ]


def _after_meeting(own: Finisher, rivals: Sequence[Finisher], luck: float) -> Rating:
    if own.rating.is_fixed:
        return own.rating
    mu = own.rating.mu
    variance = own.rating.sigma**2
    gain = learned = drift = 0.0
    for rival in rivals:
        spread = math.sqrt(luck**2 + variance + rival.rating.sigma**2)
        chance = NormalDist(rival.rating.mu, luck).cdf(mu)
        surprise = (1 if own.place < rival.place else 0.5 if own.place == rival.place else 0) - chance
        # One seat's luck is in all of its meetings, so five of them say less than five matches would.
        weight = _share_that_counts(own, rival, surprise) * 2 / (len(rivals) + 1)
        gain += weight * _SLOPE * surprise / spread
        doubt = weight * chance * (1 - chance)  # A foregone conclusion tells nothing.
        learned += doubt * _CAUTION * (_SLOPE / spread) ** 2
        drift += 4 * doubt * (_DRIFT / luck) ** 2
    return Rating(mu + variance * gain, min(Rating().sigma, math.sqrt(1 / (1 / variance + learned) + drift)))


def _share_that_counts(own: Finisher, rival: Finisher, surprise: float) -> float:
    """How much of a meeting counts. Nobody gains from holes that either did not play, and a leaver pays in full."""
    if own.gone and own.place == rival.place:
        return 0  # They walked away together.
    if surprise > 0:
        return min(own.share, rival.share)
    return 1 if own.gone else rival.share
