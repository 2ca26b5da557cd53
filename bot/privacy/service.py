"""A person's own data: a copy of it, or its erasure in the middle of a match."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Protocol, TypeVar

from bot.account.people import People
from bot.base.errors import Refusal, RefusedError
from bot.base.venue import Shard
from bot.db import ledger
from bot.db.database import Reader
from bot.db.ledger import Deed
from bot.privacy import download, storage
from bot.tables import play
from bot.tables.live import Tables
from bot.tables.table import Table
from bot.tournaments.live import Tournaments
from bot.tournaments.tournament import Tournament

Shown = TypeVar("Shown")


@asynccontextmanager
async def one_download(tables: Tables, user_id: int, most_bytes: int) -> AsyncIterator[download.File]:
    """Yields the file to send. Meanwhile the person cannot begin another, and their erasure waits."""
    lock = tables.lock("download", user_id)
    if lock.locked():
        raise RefusedError(Refusal.TOO_FAST)
    async with lock:
        yield await download.make(tables.database, user_id, most_bytes)


async def erase(tables: Tables, shards: Sequence[Shard], user_id: int) -> list[Table]:
    """Erase a person, and return their tables in this process. At another's, the next click gives up their seat."""
    async with tables.lock("download", user_id), tables.lock("puzzle", user_id):
        seated = await tables.with_person(user_id)
        ours = [table.id for table in seated if table.is_timed_by(shards)]
        for table_id in ours:
            await tables.change(table_id, lambda table: play.leave_if_seated(table, user_id))
        await storage.erase(tables.database, user_id)
        await ledger.note(tables.database, Deed.ERASED, user_id)
    tables.forget(lambda table: any(player.user_id == user_id for player in table.everyone_named))
    await tables.database.tidy()
    return await tables.get_all(ours)


class Messages(Protocol[Shown]):
    """Posted messages, which are drawn from their own copies of tables or of tournaments."""

    def copies(self) -> list[Shown]: ...

    def renew(self, newest: Shown, /) -> None: ...


async def refresh_memory(
    people: People, tournaments: Tournaments, of_tables: Messages[Table], of_tournaments: Messages[Tournament]
) -> None:
    """Drop stale copies from memory. Do it after an erasure, and at each upkeep for those of other processes."""
    people.forget()
    await tournaments.tables.wait_for_locks("table", "tournament")  # What is being loaded may be stale already.
    await _refresh_tables(tournaments.tables, of_tables)
    await _refresh_tournaments(tournaments, of_tournaments)


async def _refresh_tables(tables: Tables, messages: Messages[Table]) -> None:
    stale = await _stale(tables.database, "matches", [*tables.all_in_memory(), *messages.copies()])
    tables.forget(lambda table: table.id in stale)
    for table in await tables.get_all([table.id for table in messages.copies() if table.id in stale]):
        messages.renew(table)


async def _refresh_tournaments(tournaments: Tournaments, messages: Messages[Tournament]) -> None:
    stale = await _stale(tournaments.database, "tournaments", [*tournaments.all_in_memory(), *messages.copies()])
    tournaments.forget(lambda tournament: tournament.id in stale)
    for tournament_id in stale:
        with suppress(RefusedError):  # It has just been deleted.
            messages.renew(await tournaments.get(tournament_id))


async def _stale(reader: Reader, stored_in: str, copies: Sequence[Table | Tournament]) -> set[int]:
    stored = await storage.versions(reader, stored_in, list({copy.id for copy in copies}))
    return {copy.id for copy in copies if copy.version < stored.get(copy.id, 0)}
