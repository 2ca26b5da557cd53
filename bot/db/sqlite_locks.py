"""Numbered locks beside a SQLite database. Each is an empty database, since SQLite can lock one on any system."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import ExitStack, closing
from pathlib import Path

from bot.base.errors import StorageError
from bot.db.sqlite_file import translated


class SQLiteLocks:
    def __init__(self, database: Path, exclusive: Mapping[int, bool], seconds: float) -> None:
        self._database = database
        self._database_as_found: os.stat_result | None = None
        self._exclusive = exclusive
        self._seconds = seconds
        self._held = ExitStack()
        self._files_as_found: dict[Path, os.stat_result] = {}

    async def take(self) -> bool:
        self.release()
        return all(self._lock(number, is_exclusive) for number, is_exclusive in self._exclusive.items())

    async def are_held(self) -> bool:
        """Whether each lock is taken, and on a file that still exists: a deleted one keeps nobody out."""
        self._database_as_found = self._database_as_found or self._database.stat()  # A restore may have come first.
        if _is_gone(self._database, self._database_as_found):
            raise StorageError(
                f"{self._database} was moved, deleted or replaced while the bot was running, so the bot has stopped. "
                "Before you start it, see that the file is the one that you want."
            )
        is_each_taken = len(self._files_as_found) == len(self._exclusive)
        return is_each_taken and not any(_is_gone(*file) for file in self._files_as_found.items())

    def release(self) -> None:
        self._held.close()
        self._files_as_found.clear()

    def _lock(self, number: int, is_exclusive: bool) -> bool:
        file = Path(f"{self._database}-lock{number or ''}")
        with translated():
            lock = self._held.enter_context(closing(sqlite3.connect(file, timeout=self._seconds)))
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE" if is_exclusive else "BEGIN")
                lock.execute("SELECT * FROM sqlite_master")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                return False
        self._files_as_found[file] = file.stat()
        return True


def _is_gone(path: Path, as_found: os.stat_result) -> bool:
    return not (path.exists() and os.path.samestat(path.stat(), as_found))
