"""What people can ask to be pinged for, and the limits that keep it from pestering."""

from enum import StrEnum, auto

from bot.base.times import DAY, MINUTE

MOST_TO_A_LOBBY = 20
MOST_REMINDED = 80
"""About as many mentions as fit in a message."""
BETWEEN_LOBBY_PINGS = 30 * MINUTE
LAPSES_AFTER = 30 * DAY
"""Pings stop after this long without using the bot on that server, and start again with the next use."""


class Topic(StrEnum):
    GAMES = auto()
    REMINDERS = auto()
    """Reminders to play the daily round, or a league's round."""
