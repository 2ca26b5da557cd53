"""A server's clubhouse: where its news goes, and what counts as news."""

from typing import NamedTuple

from bot.club.boards import Line
from bot.times import DAY
from bot.tournaments.tournament import Tournament

FRESH_FOR = 7 * DAY
"""News that could not be posted for this long is dropped."""


class Clubhouse(NamedTuple):
    channel_id: int | None = None
    role_id: int | None = None
    """For the current champion."""
    told_day: int = 0
    told_season: int = 0
    told_until: float = 0
    """When the last tournament that it was told of ended."""
    made_role_id: int | None = None
    """The role that the bot made, which began with no powers anywhere."""


class DayPlayed(NamedTuple):
    day: int
    best: list[Line]
    players: int
    streak: int


class SeasonEnded(NamedTuple):
    season: int
    best: list[Line]


News = DayPlayed | SeasonEnded | Tournament
