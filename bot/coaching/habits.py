"""The kinds of mistake, and the one that costs a person most."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from engine.ai.coach import Mistake, Why
from engine.ai.facts import Glance, Play
from engine.moves import DISCARD, DRAW, TAKE

FEWEST_MATCHES = 3
LEAST_COST = 0.5
"""The strokes a hole that a slip must cost, to count as a habit."""


class Slip(StrEnum):
    """A kind of mistake. The names are stored."""

    MISSES_PAIRS = auto()
    GOES_OUT_EARLY = auto()
    GOES_OUT_LATE = auto()
    FEEDS_RIVAL = auto()
    TAKES_TOO_OFTEN = auto()
    DRAWS_TOO_OFTEN = auto()
    DISCARDS_TOO_OFTEN = auto()
    KEEPS_TOO_OFTEN = auto()
    SPOILS_COLUMNS = auto()
    LEAVES_HIGH_CARDS = auto()
    SHUNS_UNSEEN_CARDS = auto()


class Habit(NamedTuple):
    slip: Slip
    cost: float
    """In strokes a hole."""


def slip_of(mistake: Mistake) -> Slip | None:
    """The kind of a mistake, or None if it has no plain name."""
    view, played, hint, _ = mistake
    glance = Glance(view)
    theirs = glance.at_first_sight(played)
    better = Play(hint.move, hint.facts.place)
    if hint.why is Why.MAKES_SET:
        return Slip.MISSES_PAIRS
    if glance.goes_out(theirs) != glance.goes_out(better) and DRAW not in (played, better.move):
        return Slip.GOES_OUT_EARLY if glance.goes_out(theirs) else Slip.GOES_OUT_LATE
    if hint.why is Why.DENIES_NEXT_PLAYER:
        return Slip.FEEDS_RIVAL
    if played in (TAKE, DRAW):
        return Slip.TAKES_TOO_OFTEN if played == TAKE else Slip.DRAWS_TOO_OFTEN
    if DISCARD in (played, better.move):
        return Slip.DISCARDS_TOO_OFTEN if played == DISCARD else Slip.KEEPS_TOO_OFTEN
    if hint.why in (Why.LEAVES_ROOM, Why.KEEPS_FOR_SET, Why.ROOM_TO_PAIR):
        return Slip.SPOILS_COLUMNS
    if better.place in glance.face_down:
        return None if played.place in glance.face_down else Slip.SHUNS_UNSEEN_CARDS
    return Slip.LEAVES_HIGH_CARDS if glance.saves(better) > glance.saves(theirs) else None


def costliest_habit(matches: Sequence[Mapping[Slip, float]], holes: int) -> Habit | None:
    """Find the worst habit in each match's slips, newest first. Three matches make one; three clean ones end it."""
    lately = {slip for match in matches[:FEWEST_MATCHES] for slip in match}
    seen_in = Counter(slip for match in matches for slip in match)
    habits = [
        Habit(slip, sum(match.get(slip, 0) for match in matches) / holes)
        for slip in seen_in
        if seen_in[slip] >= FEWEST_MATCHES and slip in lately
    ]
    return max((habit for habit in habits if habit.cost >= LEAST_COST), key=lambda habit: habit.cost, default=None)
