"""A copy of the SQLite database for each of the last few days, and when the last copy of any kind was made."""

import asyncio
import glob
import logging
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from bot.errors import StorageError
from bot.storage.sqlite_file import backup
from bot.times import HOUR, date_of, now

log = logging.getLogger(__name__)

FOLDER = "daily-backups"

_ANY_DATE = "[0-9][0-9][0-9][0-9]-??-??"


async def back_up_daily(database: Path, days: int) -> None:
    """It looks every hour, since a host that sleeps or restarts would miss a set time."""
    while True:
        try:
            await asyncio.to_thread(back_up, database, days, date_of(now()))
        except (StorageError, OSError) as error:
            log.error("The daily backup failed, and will be tried again in an hour: %s", error)
        await asyncio.sleep(HOUR)


def back_up(database: Path, days: int, today: date) -> None:
    """Old copies go only once today's is made: if the database is damaged, they are all that is left."""
    folder = database.with_name(FOLDER)
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (todays := folder / f"{database.name}.{today}").exists():
        backup(database, todays)
        log.info("Backed up to %s", todays)
    oldest_kept = f"{database.name}.{today - timedelta(days=days - 1)}"
    for ending in ("", ".partial*"):
        for copy in folder.glob(f"{glob.escape(database.name)}.{_ANY_DATE}{ending}"):
            if copy.name < oldest_kept:
                copy.unlink()


def note_backup(database: Path) -> None:
    """For one that the owner makes, which may go anywhere."""
    with suppress(OSError):
        _note_of(database).touch()


def last_backup_at(database: Path) -> float | None:
    daily = database.with_name(FOLDER).glob(f"{glob.escape(database.name)}.{_ANY_DATE}")
    moments = []
    for file in (_note_of(database), *daily):
        with suppress(OSError):
            moments.append(file.stat().st_mtime)
    return max(moments, default=None)


def _note_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backed-up")
