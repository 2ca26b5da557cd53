"""A file beside the backups that lists each erasure and removal, so that restoring an older database undoes none.

It has a keyed hash instead of each person's id. The database notes the time of the last line that it has followed.
"""

import asyncio
import hmac
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from bot.base.errors import StorageError
from bot.base.times import now
from bot.db.database import Database
from bot.db.sqlite_file import backups_folder, translated

_TABLES = """
    CREATE TABLE IF NOT EXISTS secret (key TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS lines (made_at REAL PRIMARY KEY, deed TEXT, guild_id INTEGER, subject TEXT);
"""


class Deed(StrEnum):
    ERASED = auto()
    PLAYER_REMOVED = auto()
    PLAYER_PUT_BACK = auto()
    RESULT_REMOVED = auto()


class Line(NamedTuple):
    made_at: float
    deed: Deed
    guild_id: int
    subject: str
    """The fingerprint of a person's id, or of a match's."""


def new_key() -> str:
    return secrets.token_hex(32)


def fingerprint(key: str, subject_id: int) -> str:
    """A keyed hash of an id. It can be checked against an id, and does not give that id away."""
    return hmac.digest(bytes.fromhex(key), b"%d" % subject_id, "sha256").hex()


def file_beside(database: Path) -> Path:
    return backups_folder(database) / f"{database.name}.erasures"


async def note(database: Database, deed: Deed, subject_id: int, guild_id: int = 0) -> None:
    """Add a line for something just committed. PostgreSQL has no ledger, as the bot does not back it up."""
    if database.file:
        made_at = await asyncio.to_thread(_append, file_beside(database.file), deed, guild_id, subject_id)
        await note_followed(database, made_at)


async def note_followed(database: Database, until: float) -> None:
    sql = """INSERT INTO ledger_followed (id, until) VALUES (1, $1)
             ON CONFLICT (id) DO UPDATE SET until = excluded.until WHERE excluded.until > ledger_followed.until"""
    await database.write([(sql, (until,))])


async def unfollowed(database: Database) -> tuple[str, list[Line]]:
    """The key, and the lines that are newer than the database, oldest first."""
    if not (database.file and file_beside(database.file).exists()):
        return "", []
    [(until,)] = await database.fetch("SELECT COALESCE(MAX(until), 0) FROM ledger_followed")
    return await asyncio.to_thread(_read, file_beside(database.file), until)


def _append(file: Path, deed: Deed, guild_id: int, subject_id: int) -> float:
    with _opened(file) as (connection, key):
        [(last,)] = connection.execute("SELECT COALESCE(MAX(made_at), 0) FROM lines")
        made_at: float = max(now(), last + 0.001)  # The host's clock may have been set back.
        line = Line(made_at, deed, guild_id, fingerprint(key, subject_id))
        connection.execute("INSERT INTO lines VALUES (?, ?, ?, ?)", line)
    return made_at


def _read(file: Path, since: float) -> tuple[str, list[Line]]:
    with _opened(file) as (connection, key):
        rows = connection.execute("SELECT * FROM lines WHERE made_at > ? ORDER BY made_at", (since,))
        return key, [Line(made_at, Deed(deed), guild_id, subject) for made_at, deed, guild_id, subject in rows]


@contextmanager
def _opened(file: Path) -> Iterator[tuple[sqlite3.Connection, str]]:
    """Open the ledger, making it if need be. Yields one transaction, and the file's key."""
    try:
        if not file.exists():
            file.parent.mkdir(mode=0o700, exist_ok=True)
            file.touch(mode=0o600)
        with translated(), closing(sqlite3.connect(file)) as connection, connection:
            connection.executescript(_TABLES)
            connection.execute("INSERT INTO secret SELECT ? WHERE NOT EXISTS (SELECT 1 FROM secret)", (new_key(),))
            yield connection, connection.execute("SELECT key FROM secret").fetchone()[0]
    except (OSError, StorageError) as error:
        raise StorageError(f"{file}, the list of erasures, cannot be used: {error}") from error
