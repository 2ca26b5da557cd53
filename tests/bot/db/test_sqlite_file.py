"""A restore that would be undone, and a disk with no room."""

import shutil
import sqlite3
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.app.cli import app
from bot.backups.restoring import make_ready, restore
from bot.base.errors import StorageError
from bot.boards.storage import results
from bot.db import schema, sqlite_file
from bot.db.connect import connect, schema_version
from bot.db.sole_use import sole_use
from bot.settings import Settings
from bot.tables.live import Tables
from tests.support.tables import play_match


@pytest.fixture
async def killed(tmp_path):
    """The files that a kill leaves after two matches, and a backup from after the first."""
    live = tmp_path / "live" / "golf.db"
    database = await connect(str(live))
    await play_match(Tables(database, results), 1, 2)
    sqlite_file.backup(live, tmp_path / "backup.db")
    await play_match(Tables(database, results), 1, 2)
    shutil.copytree(live.parent, tmp_path / "killed")
    await database.close()
    return tmp_path / "killed" / "golf.db"


async def matches_at_start(path):
    async with sole_use(str(path), None):
        make_ready(path, Settings())
        database = await connect(str(path))
        [(count,)] = await database.fetch("SELECT COUNT(*) FROM matches")
        await database.close()
    return count


async def test_after_a_kill_the_log_is_the_databases_own(killed):
    assert await matches_at_start(killed) == 2


async def test_a_backup_copied_over_the_database_is_not_undone_and_the_cure_works(killed, tmp_path, monkeypatch):
    shutil.copy(tmp_path / "backup.db", killed)
    cure = "with the command `restore`"
    with pytest.raises(StorageError, match=cure):
        await matches_at_start(killed)
    with pytest.raises(StorageError, match=cure):
        await schema_version(str(killed))
    monkeypatch.chdir(killed.parent)
    assert cure in CliRunner().invoke(app, ["backup", "another.db"]).output
    restore(killed, tmp_path / "backup.db")
    assert await matches_at_start(killed) == 1


async def test_with_no_room_for_the_copy_an_upgrade_says_so_and_leaves_nothing(sqlite, tmp_path, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        await (await connect(sqlite)).close()

    def connect_with_no_room(path, really_connect=sqlite3.connect, **options):
        connection = really_connect(path, **options)
        if str(path).endswith(".partial"):
            Path(f"{path}-journal").touch()
            connection.execute("PRAGMA max_page_count = 2")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_with_no_room)
    with pytest.raises(StorageError, match=r"not upgraded\. .*backup, of about 1 MB.* disk is full\. Free some space"):
        await connect(sqlite)
    assert list(tmp_path.glob("*backup*")) == []
    assert await schema_version(sqlite) == 1
