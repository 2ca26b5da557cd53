"""What a match is played for, and all that follows from it."""

from enum import StrEnum, auto
from typing import NamedTuple


class Policy(NamedTuple):
    is_counted: bool = True
    """Its results go on the players' records."""
    is_rated: bool = False
    has_hints: bool = False
    is_public: bool = True
    """It has a table in its channel, with pings and a rematch, and counts towards that channel's limit."""
    shares_deals: bool = False
    """Others get the same deals. They stay secret until the round ends."""
    is_quick: bool = False
    """One person's private match against a CPU player, which `/golf play` deals and resumes."""
    has_tips: bool = False
    has_winner: bool = True
    """Someone wins it. If not, the CPU player is only company, and the strokes are compared elsewhere."""
    keeps_others_waiting: bool = False
    """Other tables wait for it, so it never pauses, and even its last person has a clock."""


class Mode(StrEnum):
    RATED = auto()
    PRACTICE = auto()
    DAILY = auto()
    QUICK = auto()
    GUIDED = auto()
    NIGHT = auto()
    OPEN = auto()

    @property
    def policy(self) -> Policy:
        return _POLICIES[self]


_POLICIES = {
    Mode.RATED: Policy(is_rated=True),
    Mode.PRACTICE: Policy(is_counted=False, has_hints=True),
    Mode.DAILY: Policy(is_public=False, shares_deals=True, has_winner=False),
    Mode.QUICK: Policy(is_rated=True, is_public=False, is_quick=True),
    Mode.GUIDED: Policy(is_counted=False, has_hints=True, is_public=False, is_quick=True, has_tips=True),
    Mode.NIGHT: Policy(is_rated=True, is_public=False, keeps_others_waiting=True),
    Mode.OPEN: Policy(is_counted=False, is_public=False, shares_deals=True, has_winner=False),
}
