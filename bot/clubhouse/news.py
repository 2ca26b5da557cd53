"""A server's clubhouse: where its news goes, and what counts as news."""

from typing import NamedTuple, Self

from bot.base.calendar import Calendar, first_of_month
from bot.base.times import DAY, HOUR, now
from bot.boards.leaderboard import Line
from bot.servers.guild import Guild
from bot.tournaments.tournament import Tournament

MORNING = 9 * HOUR
REMINDED_FOR = 7
"""The days after their last round for which someone is reminded of the next."""
FRESH_FOR = 7 * DAY
"""News that could not be posted for this long is dropped."""

NO_NEWS_AFTER_DAYS = 45
"""Days after the last daily round with no more news of it. A month's winner is told up to a week after it ends."""


class Clubhouse(NamedTuple):
    channel_id: int | None = None
    role_id: int | None = None
    """The role for the current champion."""
    told_day: int = 0
    told_season: int = 0
    told_until: float = 0
    """When the last tournament that it was told of ended."""
    made_role_id: int | None = None
    """The role that the bot made, which began with no powers anywhere."""
    told_month: int = 0
    """The first day of the month after the last that it was told of."""

    def up_to_date(self, guild: Guild) -> Self:
        """Mark everything so far as told, since what happened before a clubhouse was chosen is no news."""
        day = day_to_tell(guild.calendar)
        month = first_of_month(day + 1)
        return self._replace(told_day=day, told_month=month, told_season=guild.season - 1, told_until=now())


class DayPlayed(NamedTuple):
    day: int
    best: list[Line]
    players: int
    streak: int
    reminded: tuple[int, ...] = ()
    is_yesterday: bool = True


class MonthWon(NamedTuple):
    last_day: int
    best: list[Line]


class Welcome(NamedTuple):
    next_post_at: float


class SeasonEnded(NamedTuple):
    season: int
    best: list[Line]


News = DayPlayed | MonthWon | SeasonEnded | Tournament | Welcome


def day_to_tell(calendar: Calendar) -> int:
    """The latest day whose news is due. That is told in the morning of the next."""
    return calendar.day_at(now() - MORNING) - 1


def has_daily_news(calendar: Calendar, told_day: int, told_month: int, last_played: int) -> bool:
    """Whether a morning's post or a month's winner may be due. `last_played` is the day of the last daily round."""
    day = day_to_tell(calendar)
    is_morning_due = told_day < day and last_played >= day - REMINDED_FOR
    is_month_due = told_month < first_of_month(day + 1) and last_played >= first_of_month(day + 1, -1)
    return is_morning_due or is_month_due


def next_post_at(calendar: Calendar) -> float:
    return calendar.begins_at(day_to_tell(calendar) + 2) + MORNING
