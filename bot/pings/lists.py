"""What people can ask to be called for, and the limits that keep it from pestering."""

from enum import StrEnum, auto

from bot.base.times import DAY, MINUTE

MOST_TO_A_LOBBY = 20
MOST_REMINDED = 80
"""About as many mentions as fit in a message."""
BETWEEN_LOBBY_PINGS = 30 * MINUTE
LAPSES_AFTER = 30 * DAY
"""Without using the bot on that server. Using it again is enough to be called again."""


class Topic(StrEnum):
    GAMES = auto()
    REMINDERS = auto()
    """Of the daily round, and of a league's."""
