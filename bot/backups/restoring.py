"""Bringing a backup back, and what a start does when the SQLite database is missing. Nothing here deletes data."""

import glob
import logging
import os
import shutil
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.backups.daily import daily_backups
from bot.base.errors import SettingsError, StorageError
from bot.base.times import date_of, now
from bot.db import sqlite_file
from bot.db.disk import is_on_temporary_disk, why_temporary
from bot.settings import COMMAND, Settings

log = logging.getLogger(__name__)


def backups_of(database: Path) -> list[Path]:
    """The bot's own backups: the daily ones, newest first, and then any from before an upgrade."""
    before_upgrades = database.parent.glob(f"{glob.escape(database.name)}.schema-*.backup")
    newest_first = sorted(before_upgrades, key=lambda copy: -copy.stat().st_mtime)
    return [*daily_backups(database, date_of(now())), *newest_first]


def set_aside_folders(database: Path) -> list[Path]:
    return sorted(database.parent.glob(f"{glob.escape(database.name)}.set-aside-*"))


def restore(database: Path, backup: Path) -> Path | None:
    """Replace the database with a backup. Returns the folder that has what was there. The bot must be stopped."""
    check_backup(backup)
    if database.exists() and database.samefile(backup):
        raise StorageError(f"{backup} is the database itself. Name a backup.")
    checked = database.with_name(f"{database.name}.restoring")
    checked.unlink(missing_ok=True)
    sqlite_file.backup(backup, checked)  # First, so that a full disk leaves everything as it was.
    folder = _set_aside(database, _live_files(database))
    checked.replace(database)
    _give_to_the_folders_owner(database)
    return folder


def check_backup(backup: Path) -> None:
    if not backup.is_file():
        raise StorageError(f"There is no file {backup.absolute()}.")
    sqlite_file.check_not_empty(backup)
    sqlite_file.check_sound(backup)


def make_ready(database: Path, settings: Settings) -> None:
    """Deal with a missing database before the start: restore it, or allow a new one if that can lose nothing."""
    sqlite_file.check_log_is_its_own(database)
    if _is_set_up(database):
        return
    check_may_start_without(database, settings)
    backups = backups_of(database)
    if backups and settings.golf_restore == "newest":
        _restore_newest(database, backups)
    elif backups:
        folder = _set_aside(database, [*backups, *_live_files(database)])
        log.warning("Starting afresh, as GOLF_RESTORE=none. The backups are set aside in %s", folder)


def check_may_start_without(database: Path, settings: Settings) -> None:
    """Raise if a start on this missing database should stop."""
    backups = backups_of(database)
    if backups and not settings.golf_restore:
        raise SettingsError(
            f"The database {database} is missing or empty, and its newest backup is {backups[0]}.\n"
            f'To bring that back, run `{COMMAND} restore "{backups[0]}"`, or set GOLF_RESTORE=newest and start again. '
            "To start afresh instead, set GOLF_RESTORE=none."
        )
    is_new = not backups or settings.golf_restore == "none"
    if is_new and is_on_temporary_disk(str(database)) and not settings.golf_throwaway:
        raise SettingsError(f"{why_temporary(database)}\nTo try the bot and keep nothing, set GOLF_THROWAWAY=yes.")


def _is_set_up(database: Path) -> bool:
    try:
        return bool(sqlite_file.schema_of(database))
    except StorageError as error:
        if backups := backups_of(database):
            raise StorageError(
                f'{error}\nTo go back to the newest backup, run `{COMMAND} restore "{backups[0]}"`. '
                f"With no shell, rename {database.name}, set GOLF_RESTORE=newest, and start again."
            ) from None
        raise


def _restore_newest(database: Path, backups: Sequence[Path]) -> None:
    for backup in backups:
        try:
            check_backup(backup)
        except StorageError as error:
            log.warning("%s is passed over. %s", backup, error)
        else:
            restore(database, backup)
            log.warning("The database was missing, and has been restored from %s", backup)
            return
    raise SettingsError("No backup can be used. Restore one from elsewhere, or set GOLF_RESTORE=none to start afresh.")


def _live_files(database: Path) -> list[Path]:
    """The database's file and its logs. A log that was left behind would be played over the next database."""
    files = (Path(f"{database}{ending}") for ending in ("", "-wal", "-shm", "-journal"))
    return [file for file in files if file.exists()]


def _set_aside(database: Path, files: Sequence[Path]) -> Path | None:
    """Move files to a new folder, which the bot never deletes."""
    if not files:
        return None
    stem = f"{database}.set-aside-{datetime.fromtimestamp(now(), UTC):%Y-%m-%d}"
    folder = next(free for number in count(1) if not (free := Path(f"{stem}-{number}")).exists())
    folder.mkdir(mode=0o700)
    for file in files:
        shutil.move(file, folder)
    return folder


def _give_to_the_folders_owner(database: Path) -> None:
    """Give the files to the owner of their folder, as root may restore for a service that runs as another user."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = database.parent.stat()
        for file in (database, *database.parent.glob(f"{glob.escape(database.name)}-lock*")):
            os.chown(file, owner.st_uid, owner.st_gid)
