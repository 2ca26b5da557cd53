"""The SQLite file itself: checking it before use, and backing it up."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.storage.database import StorageError
from bot.storage.schema import check_ours, check_version

TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table'"


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def prepare(path: Path) -> None:
    """Look at an existing file without writing to it, or make a new one that only its owner can read."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds the seeds of matches in progress.
        with _read_only(path) as connection:
            if check_ours({name for (name,) in connection.execute(TABLE_NAMES)}):
                check_version(connection.execute("SELECT version FROM golf_schema").fetchone()[0])
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"{path} cannot be opened as a Golf database: {error}.") from error


def check_exists(path: Path) -> None:
    if not path.is_file():
        raise StorageError(f"There is no database at {path}. Set GOLF_DATABASE, or run this where the bot runs.")


def backup(source: Path, target: Path) -> None:
    """Copy a database, even one in use, as it stood at one instant."""
    check_exists(source)
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name.")
    prepare(source)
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
            if (verdict := copy.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise StorageError(f"The database is damaged: {verdict}")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
