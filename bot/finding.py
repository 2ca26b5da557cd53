"""What is being played in a club, at tables and in tournaments alike."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.services.caller import Caller
from bot.services.tables import Tables
from bot.storage import matches
from bot.tournaments import storage as tournaments


class Kind(StrEnum):
    TOURNAMENT = auto()
    LOBBY = auto()
    PLAYING = auto()


class InPlay(NamedTuple):
    kind: Kind
    channel_id: int
    message_id: int


async def in_play(tables: Tables, caller: Caller) -> list[InPlay]:
    """What can be joined comes first."""
    found = [InPlay(Kind.TOURNAMENT, *posted) for posted in await tournaments.posted(tables.database, caller.club_id)]
    for status, channel_id, message_id in await matches.posted(tables.database, caller.club_id):
        found.append(InPlay(Kind(status), channel_id, message_id))
    return found
