"""A copy of the SQLite database for each of the last few days."""

import asyncio
import glob
import logging
from datetime import date, timedelta
from pathlib import Path

from bot.errors import StorageError
from bot.storage.sqlite_file import backup
from bot.times import HOUR, date_of, now

log = logging.getLogger(__name__)

FOLDER = "daily-backups"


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
        for copy in folder.glob(f"{glob.escape(database.name)}.[0-9][0-9][0-9][0-9]-??-??{ending}"):
            if copy.name < oldest_kept:
                copy.unlink()
