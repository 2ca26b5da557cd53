"""The bot's one source of time."""

from datetime import UTC, date, datetime

import discord

MINUTE = 60
HOUR = 3600
DAY = 86400


def now() -> float:
    return discord.utils.utcnow().timestamp()  # Unlike time.time(), a simulator can move this one.


def date_of(seconds: float) -> date:
    return datetime.fromtimestamp(seconds, UTC).date()
