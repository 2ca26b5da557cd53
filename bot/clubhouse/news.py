"""A server's clubhouse: where its news goes, and what counts as news."""

from typing import NamedTuple

from bot.club.boards import Line
from bot.tournaments.tournament import Tournament


class Clubhouse(NamedTuple):
    channel_id: int | None = None
    role_id: int | None = None
    """For the current champion."""
    told_day: int = 0
    told_season: int = 0
    told_until: float = 0
    """When the last tournament that it was told of ended."""


class DayPlayed(NamedTuple):
    day: int
    best: list[Line]
    players: int
    streak: int


class SeasonEnded(NamedTuple):
    season: int
    best: list[Line]


News = DayPlayed | SeasonEnded | Tournament


def champions_in(news: News) -> set[int]:
    """Anyone can open a tournament and invite only a friend, so it takes a manager's to make a champion."""
    if isinstance(news, SeasonEnded):
        return {line.user_id for line in news.best if line.place == 1}
    if isinstance(news, Tournament) and news.is_official:
        first = (news.entrants[rank.player].player for rank in news.podium if rank.place == 1)
        return {player.user_id for player in first if player.user_id}
    return set()
