"""The SQLite file itself: checking it before use, and backing it up."""

import glob
import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

from bot.errors import StorageError
from bot.storage import schema
from bot.storage.schema import check_ours, check_version

log = logging.getLogger(__name__)

UPGRADE_COPY_DAYS = 30
TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table'"


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def check_writable(path: Path) -> None:
    """SQLite opens a file that it cannot write, and fails only at the first move. It needs the folder too."""
    path = path.resolve()
    folder = next(parent for parent in path.parents if parent.exists())
    for part in (folder, path, *path.parent.glob(f"{glob.escape(path.name)}-*")):
        if part.exists() and not os.access(part, os.W_OK):
            raise StorageError(
                f"The bot has no permission to write to {part}. Give it to the user that the bot runs as "
                "(in Docker, 10001), check that its disk is not read-only, or set GOLF_DATABASE to another place."
            )


def prepare(path: Path) -> int:
    """Read an existing file's schema number without writing to it, or make a new one that only its owner can read."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds the seeds of matches in progress.
        with _read_only(path) as connection:
            if not check_ours({name for (name,) in connection.execute(TABLE_NAMES)}):
                return 0
            version: int = connection.execute("SELECT version FROM golf_schema").fetchone()[0]
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{path} cannot be opened as a Golf database: {error}.") from error
    check_version(version)
    return version


def copy_before_upgrade(path: Path, version: int) -> None:
    """A copy from an earlier try is replaced, as the older release may have played on since."""
    if 0 < version < len(schema.MIGRATIONS):
        copy = path.with_name(f"{path.name}.schema-{version}.backup")
        _copy(path, copy)
        log.info("Upgrading the database. A copy as it was is kept for %d days: %s", UPGRADE_COPY_DAYS, copy)


def delete_old_copies(path: Path) -> None:
    """Erasure does not reach a copy, so none may stay for ever."""
    for copy in path.parent.glob(f"{glob.escape(path.name)}.schema-*.backup*"):
        try:
            if copy.stat().st_mtime < time.time() - timedelta(days=UPGRADE_COPY_DAYS).total_seconds():
                copy.unlink()
                log.info("Deleted %s, the copy from before an upgrade", copy)
        except OSError as error:
            log.warning("%s is due to be deleted, but cannot be: %s", copy, error.strerror)


def check_exists(path: Path) -> None:
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. Set GOLF_DATABASE, or run this where the bot runs.")


def check_sound(path: Path) -> None:
    with translated(), _read_only(path) as connection:
        if (verdict := connection.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise StorageError(f"The database is damaged: {verdict}")


def backup(source: Path, target: Path) -> None:
    """Copy a database, even one in use, as it stood at one instant."""
    check_exists(source)
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name.")
    prepare(source)
    _copy(source, target)


def _copy(source: Path, target: Path) -> None:
    draft = target.with_name(target.name + ".partial")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
    except OSError as error:
        raise StorageError(f"{target} cannot be written: {error.strerror}.") from error
    try:
        with translated(), _read_only(source) as original, closing(sqlite3.connect(draft)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the copy is one file.
        check_sound(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
