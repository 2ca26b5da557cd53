"""A copy of the SQLite database for each of the last few days, and when the last copy of any kind was made."""

import asyncio
import glob
import logging
import math
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from bot.base.errors import StorageError
from bot.base.times import HOUR, date_of, now
from bot.db.sqlite_file import backup, backups_folder, check_sound

log = logging.getLogger(__name__)


_ANY_DATE = "[0-9][0-9][0-9][0-9]-??-??"

SPARE_BYTES = 20_000_000
"""Left free on the disk, so that a backup never takes the room that play needs."""


async def back_up_daily(database: Path, days: int) -> None:
    """Make a backup each day. It looks every hour, since a host that sleeps or restarts would miss a set time."""
    while True:
        try:
            await asyncio.to_thread(back_up, database, days, date_of(now()))
        except (StorageError, OSError) as error:
            log.error("The daily backup failed, and will be tried again in an hour: %s", error)
        await asyncio.sleep(HOUR)


def back_up(database: Path, most: int, today: date) -> None:
    """Make today's copy, and keep the newest `most`. Going by age would delete them all after a month offline."""
    folder = backups_folder(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    if not (todays := folder / f"{database.name}.{today}").exists():
        for draft in folder.glob(f"{glob.escape(database.name)}.{_ANY_DATE}.partial*"):
            draft.unlink()
        _make_room(database, today)
        backup(database, todays)
        log.info("Backed up to %s", todays)
    for copy in daily_backups(database, today)[most:]:
        copy.unlink()


def daily_backups(database: Path, today: date) -> list[Path]:
    """The daily copies, newest first. One from the future was made by a wrong clock, and comes last."""
    copies = backups_folder(database).glob(f"{glob.escape(database.name)}.{_ANY_DATE}")
    return sorted(copies, key=lambda copy: (copy.name <= f"{database.name}.{today}", copy.name), reverse=True)


def _make_room(database: Path, today: date) -> None:
    """Delete the oldest copies on a full disk, but only if that is enough, the database is sound, and one stays."""
    missing = database.stat().st_size + SPARE_BYTES - shutil.disk_usage(backups_folder(database)).free
    older = daily_backups(database, today)[1:]
    if missing > sum(copy.stat().st_size for copy in older):
        raise StorageError(f"The disk is too full for a backup. Free {math.ceil(missing / 1e6)} MB on it")
    if missing > 0:
        check_sound(database)
    while missing > 0:
        oldest = older.pop()
        missing -= oldest.stat().st_size
        oldest.unlink()
        log.warning("The disk is nearly full, so %s has made way for today's backup", oldest)


def note_backup(database: Path) -> None:
    """Record the time of a backup that the owner made, since the copy itself may go anywhere."""
    with suppress(OSError):
        _note_of(database).touch()


def last_backup_at(database: Path) -> float | None:
    daily = daily_backups(database, date_of(now()))
    moments = []
    for file in (_note_of(database), *daily):
        with suppress(OSError):
            moments.append(file.stat().st_mtime)
    return max(moments, default=None)


def _note_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backed-up")
