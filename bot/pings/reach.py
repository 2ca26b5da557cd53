"""Finding which of the people who asked for a ping can still come. Discord says so only when it is asked."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from enum import Enum, auto

from bot.db.database import Database
from bot.pings import storage

MOST_ASKED_AFTER = 200


class Whereabouts(Enum):
    CAN_COME = auto()
    CANNOT_SEE = auto()
    """They are in the server, but cannot view the channel."""
    LEFT = auto()


Finder = Callable[[int], Awaitable[Whereabouts]]
"""Given a user's id."""


async def who_can_come(
    database: Database, guild_id: int, user_ids: Sequence[int], most: int, find: Finder
) -> list[int]:
    """The first of these people who can, up to `most`. Those who have left the server are taken off its lists."""
    waiting = list(user_ids[:MOST_ASKED_AFTER])
    found: list[int] = []
    while waiting and len(found) < most:
        wanted = most - len(found)
        asked, waiting = waiting[:wanted], waiting[wanted:]
        for user_id, whereabouts in zip(asked, await asyncio.gather(*map(find, asked)), strict=True):
            if whereabouts is Whereabouts.CAN_COME:
                found.append(user_id)
            elif whereabouts is Whereabouts.LEFT:
                await storage.forget_member(database, guild_id, user_id)
    return found
