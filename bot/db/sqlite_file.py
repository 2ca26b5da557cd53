"""The SQLite file itself: checking it before use, and backing it up."""

import glob
import logging
import math
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from bot.base.errors import StorageError
from bot.db import schema
from bot.db.schema import check_ours, check_version

log = logging.getLogger(__name__)

UPGRADE_COPY_DAYS = 30
TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table'"

_JOURNAL_KIND_AT = 18
_WITHOUT_A_LOG = b"\x01"


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(_cause(error)) from error


def _cause(error: Exception) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
        return f"It is damaged ({error})"
    if name == "SQLITE_FULL":
        return "The disk is full. Free some space on it"
    if name.startswith("SQLITE_IOERR"):
        return f"The disk failed ({name}). See that it is not full, or over its quota"
    return str(error)


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def backups_folder(database: Path) -> Path:
    return database.with_name("daily-backups")


def check_writable(path: Path) -> None:
    """Raise unless the file and its folder can be written. SQLite would open it, and fail at the first move."""
    path = path.resolve()
    folder = next(parent for parent in path.parents if parent.exists())
    for part in (folder, path, *path.parent.glob(f"{glob.escape(path.name)}-*")):
        if part.exists() and not os.access(part, os.W_OK):
            raise StorageError(
                f"The bot has no permission to write to {part}. Give it to the user that the bot runs as "
                "(in Docker, 10001), check that its disk is not read-only, or set GOLF_DATABASE to another place."
            )


def check_log_is_its_own(path: Path) -> None:
    """Raise if a backup, whose header says that it has no log, lies beside an old one. SQLite would replay that.

    Call it only before this process opens the database: closing any handle on a file drops a process's locks on it.
    """
    write_log = Path(f"{path.resolve()}-wal")
    if not (path.is_file() and write_log.is_file() and write_log.stat().st_size):
        return
    with suppress(PermissionError), path.open("rb") as file:
        file.seek(_JOURNAL_KIND_AT)
        if file.read(1) == _WITHOUT_A_LOG:
            raise StorageError(
                f"{path} is a restored backup, but the {write_log.name} beside it is left from the database that it "
                "replaced, and would undo it. Put the backup in place with the command `restore` instead."
            )


def schema_of(path: Path) -> int:
    """A file's schema number, read without writing to it. 0 if it is missing or empty."""
    try:
        if not path.exists():
            return 0
        with read_only(path) as connection:
            if not check_ours({name for (name,) in connection.execute(TABLE_NAMES)}):
                return 0
            version: int = connection.execute("SELECT version FROM golf_schema").fetchone()[0]
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{path} cannot be opened as a Golf database: {_cause(error)}.") from error
    check_version(version)
    return version


def prepare(path: Path) -> None:
    """Make a missing file, which only its owner can read, or copy one that is about to be migrated."""
    if version := schema_of(path):
        _copy_before_upgrade(path, version)
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds the seeds of matches in progress.
    except OSError as error:
        raise StorageError(f"{path} cannot be made: {error.strerror}.") from error


def _copy_before_upgrade(path: Path, version: int) -> None:
    """Copy a database that is due a migration. An earlier copy is replaced, as play may have gone on since."""
    if version < len(schema.MIGRATIONS):
        copy = path.with_name(f"{path.name}.schema-{version}.backup")
        try:
            _copy(path, copy)
        except StorageError as error:
            raise StorageError(f"The database is copied before an upgrade, so it was not upgraded. {error}") from error
        log.info("Upgrading the database. A copy as it was is kept for %d days: %s", UPGRADE_COPY_DAYS, copy)


def delete_old_copies(path: Path) -> None:
    """Delete the copies from before upgrades once they are old, since erasure does not reach them."""
    for copy in path.parent.glob(f"{glob.escape(path.name)}.schema-*.backup*"):
        try:
            if copy.stat().st_mtime < time.time() - timedelta(days=UPGRADE_COPY_DAYS).total_seconds():
                copy.unlink()
                log.info("Deleted %s, the copy from before an upgrade", copy)
        except OSError as error:
            log.warning("%s is due to be deleted, but cannot be: %s", copy, error.strerror)


def check_not_empty(path: Path) -> None:
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. Set GOLF_DATABASE, or run this where the bot runs.")
    if not schema_of(path):
        raise StorageError(f"{path} is empty: it has no Golf database in it.")


def check_sound(path: Path) -> None:
    with translated(), read_only(path) as connection:
        if (verdict := connection.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise StorageError(f"The database is damaged: {verdict}")


def backup(source: Path, target: Path) -> None:
    """Copy a database, even one in use, as it stood at one instant."""
    check_not_empty(source)
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name.")
    _copy(source, target)


def _copy(source: Path, target: Path) -> None:
    draft = target.with_name(target.name + ".partial")
    try:
        _delete_draft(draft)
        draft.touch(mode=0o600)
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}.") from error
    try:
        with translated(), read_only(source) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the copy is one file.
        check_sound(draft)
        draft.replace(target)
    except StorageError as error:
        megabytes = math.ceil(source.stat().st_size / 1e6)
        raise StorageError(f"{target}, of about {megabytes} MB, could not be made. {error}.") from error
    finally:
        _delete_draft(draft)


def _delete_draft(draft: Path) -> None:
    for ending in ("", "-journal", "-wal", "-shm"):
        Path(f"{draft}{ending}").unlink(missing_ok=True)
