"""Clearing erased people out of a process's memory, with no record of who they were.

An erasure raises the version of each match and tournament that it changes, so a copy with a lower one is loaded again.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from bot.privacy import storage
from bot.refusals import RefusedError
from bot.services.people import People
from bot.services.tables import Tables
from bot.storage.database import Reader
from bot.tables.table import Table
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament


class Messages(Protocol):
    """Posted messages, which are drawn from copies of their own."""

    def tables(self) -> list[Table]: ...

    def tournaments(self) -> list[Tournament]: ...

    def renew(self, table: Table) -> None: ...

    def renew_tournament(self, tournament: Tournament) -> None: ...


async def refresh(people: People, tournaments: Tournaments, messages: Messages) -> None:
    """For the moment after an erasure, and for each upkeep, since another process may have made one."""
    people.forget()
    await tournaments.tables.wait_for_locks("table", "tournament")  # What is being loaded may be stale already.
    await _refresh_tables(tournaments.tables, messages)
    await _refresh_tournaments(tournaments, messages)


async def _refresh_tables(tables: Tables, messages: Messages) -> None:
    stale = await _stale(tables.database, "matches", [*tables.all_in_memory(), *messages.tables()])
    tables.forget(lambda table: table.id in stale)
    for table in await tables.get_all([table.id for table in messages.tables() if table.id in stale]):
        messages.renew(table)


async def _refresh_tournaments(tournaments: Tournaments, messages: Messages) -> None:
    stale = await _stale(tournaments.database, "tournaments", [*tournaments.all_in_memory(), *messages.tournaments()])
    tournaments.forget(lambda tournament: tournament.id in stale)
    for tournament_id in stale:
        with suppress(RefusedError):  # It has just been deleted.
            messages.renew_tournament(await tournaments.get(tournament_id))


async def _stale(reader: Reader, stored_in: str, copies: Sequence[Table | Tournament]) -> set[int]:
    stored = await storage.versions(reader, stored_in, list({copy.id for copy in copies}))
    return {copy.id for copy in copies if copy.version < stored.get(copy.id, 0)}
