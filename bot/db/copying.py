"""Moving everything from one database to another."""

import hashlib
from collections.abc import Callable, Sequence

from bot.base.errors import StorageError
from bot.db.database import Database, Reader, Row, Session, insert
from bot.db.schema import GUILD_TABLES

# Matches and tournaments come before the tables that refer to them.
TABLES = (
    *reversed(GUILD_TABLES),
    "seats",
    "next_in_line",
    "entries",
    "people",
    "saved_rules",
    "judgements",
    "puzzles",
    "learners",
    "entrants",
    "bookings",
    "lobby_calls",
    "outages",
    "challenges",
    "ledger_followed",
    "heartbeats",
    "synced_commands",
)


async def count_rows(reader: Reader) -> int:
    return sum([(await reader.fetch(f"SELECT COUNT(*) FROM {table}"))[0][0] for table in TABLES])


async def copy(source: Database, target: Database, advance: Callable[[int], None]) -> None:
    """Copy every row in one transaction, then read it all back. `advance` hears of each row twice."""
    async with source.transaction() as frozen:
        await frozen.lock_schema()  # Keeps a running bot from writing meanwhile.
        async with target.transaction() as session:
            await session.lock_schema()
            if await count_rows(session):
                raise StorageError("The target database already has data, so nothing was copied.")
            written = {table: await _copy_table(table, source, session, advance) for table in TABLES}
    for table in TABLES:
        found = 0
        async for rows in target.stream(f"SELECT * FROM {table}"):
            found += _fingerprint(rows)
            advance(len(rows))
        if found != written[table]:
            raise StorageError(f"The copy of {table} differs from the original. Drop the target and try again.")


async def _copy_table(table: str, source: Database, session: Session, advance: Callable[[int], None]) -> int:
    fingerprint = 0
    async for rows in source.stream(f"SELECT * FROM {table}"):
        await session.execute_many(insert(table, list(rows[0].keys())), [tuple(row) for row in rows])
        fingerprint += _fingerprint(rows)
        advance(len(rows))
    return fingerprint


def _fingerprint(rows: Sequence[Row]) -> int:
    """A sum of hashes, so that the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)
