"""What is being played in a server, at tables and in tournaments alike."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.base.caller import Caller
from bot.db.database import Database
from bot.tables.storage import matches
from bot.tables.table import Table
from bot.tournaments import storage as tournaments
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament


class Kind(StrEnum):
    TOURNAMENT = auto()
    LOBBY = auto()
    PLAYING = auto()


class InPlay(NamedTuple):
    kind: Kind
    channel_id: int
    message_id: int


async def in_play(database: Database, caller: Caller) -> list[InPlay]:
    """The server's posted tournaments and tables, with those that can be joined first."""
    found = [InPlay(Kind.TOURNAMENT, *posted) for posted in await tournaments.posted(database, caller.guild_id)]
    for status, channel_id, message_id in await matches.posted(database, caller.guild_id):
        found.append(InPlay(Kind(status), channel_id, message_id))
    return found


async def own(live: Tournaments, caller: Caller) -> list[Table | Tournament]:
    """Everything in this server that a person is in, with what is at hand first."""
    seated = await live.tables.with_person(caller.user_id)
    found: list[Table | Tournament] = [
        table for table in seated if table.venue.guild_id == caller.guild_id and table.holds(caller.user_id)
    ]
    for tournament_id in (await tournaments.running_in(live.database, caller.guild_id)).values():
        if (tournament := await live.get(tournament_id)).has_entered(caller.user_id):
            found.append(tournament)
    return sorted(found, key=lambda each: not is_at_hand(each, caller))


def is_at_hand(each: Table | Tournament, caller: Caller) -> bool:
    """Whether it is in the caller's channel or, like a quick match, in none."""
    is_anywhere = isinstance(each, Table) and (each.policy.is_quick or each.competition.is_daily)
    return is_anywhere or each.venue == caller.venue
