"""The competition that a match belongs to, if any: the daily round or a tournament."""

import hmac
from enum import Enum, auto
from typing import NamedTuple, Self

from bot.base.calendar import Calendar
from bot.base.random_ids import ID_BITS
from bot.base.times import now
from bot.tables.mode import Policy


class Fixture(NamedTuple):
    tournament_id: int
    round: int
    is_over: bool = False
    """Whether the round had ended when the match was loaded."""


class Contest(Enum):
    NONE = auto()
    DAILY = auto()
    GAME_NIGHT = auto()
    STROKE_PLAY = auto()
    """This includes a league."""


class Competition(NamedTuple):
    kind: Contest = Contest.NONE
    is_over: bool = False
    ends_at: float | None = None
    """When a daily round closes. It is None for a tournament's round, as the tournament can move its end."""
    next_at: float | None = None
    """When the next one opens, which for the daily round is before this one ends."""

    @classmethod
    def of_day(cls, day: int, calendar: Calendar) -> Self:
        ends_at = calendar.closes_at(day)
        return cls(Contest.DAILY, ends_at <= now(), ends_at, calendar.begins_at(day + 1))

    @classmethod
    def of_fixture(cls, fixture: Fixture, policy: Policy) -> Self:
        return cls(Contest.STROKE_PLAY if policy.shares_deals else Contest.GAME_NIGHT, fixture.is_over)

    @property
    def is_daily(self) -> bool:
        return self.kind is Contest.DAILY

    @property
    def is_in_tournament(self) -> bool:
        return self.kind in (Contest.GAME_NIGHT, Contest.STROKE_PLAY)


def attempt_id(secret: bytes, user_id: int) -> int:
    """The id of a person's attempt. It follows from their own id, so not even an erasure gives them a second.

    The secret is deleted when play is over, and the link goes with it.
    """
    return int.from_bytes(hmac.digest(secret, b"%d" % user_id, "sha256")) % (1 << ID_BITS)


def shared_seed(secret: bytes) -> bytes:
    return hmac.digest(secret, b"seed", "sha256")
