"""`restore`, and a start without a database, destroy nothing."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.app.cli import app
from bot.app.setting_warnings import setting_warnings
from bot.backups.daily import back_up
from bot.backups.restoring import make_ready
from bot.base.errors import SettingsError, StorageError
from bot.boards.storage import results
from bot.db import disk
from bot.db.connect import connect
from bot.db.sole_use import sole_use
from bot.settings import Settings
from bot.tables.live import Tables
from tests.support.tables import play_match

OLDER = "daily-backups/golf.db.2020-01-01"
NEWEST = "daily-backups/golf.db.2020-01-02"


@pytest.fixture(autouse=True)
def _on_a_lasting_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(disk, "MOUNTS", tmp_path / "mounts")


@pytest.fixture
async def live(sqlite):
    """It has three matches. The older backup has one, and the newest two."""
    database = await connect(sqlite)
    for day in (1, 2):
        await play_match(Tables(database, results), 1, 2)
        back_up(Path(sqlite), 7, date(2020, 1, day))
    await play_match(Tables(database, results), 1, 2)
    await database.close()
    return Path(sqlite)


def matches_in(*files):
    counts = []
    for file in files:
        with closing(sqlite3.connect(file)) as connection:
            counts += connection.execute("SELECT COUNT(*) FROM matches").fetchone()
    return counts


def set_aside():
    return sorted(Path().glob("golf.db.set-aside-*/*"))


async def restore(file):
    return await asyncio.to_thread(CliRunner().invoke, app, ["restore", str(file)], catch_exceptions=False)


async def test_restoring_twice_keeps_every_database_and_can_be_undone(live):
    for backup in (OLDER, NEWEST):
        assert "set aside in" in (await restore(backup)).output
    assert matches_in(live, *set_aside(), OLDER, NEWEST) == [2, 3, 1, 1, 2]
    assert live.stat().st_mode & 0o077 == 0
    assert "has old data" in next(setting_warnings(Settings()))
    await restore(set_aside()[0])
    assert matches_in(live) == [3]


async def test_a_damaged_database_is_named_with_its_cure_and_is_set_aside_as_it_is(live):
    live.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=f"(?s)damaged.*restore .*{NEWEST}"):
        make_ready(live, Settings(golf_restore="newest"))
    await restore(NEWEST)
    assert matches_in(live) == [2]
    assert set_aside()[0].read_bytes().startswith(b"not a database")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_text("not a database" * 100), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9000]), "damaged"),
        (lambda file: file.unlink() or file.symlink_to("../golf.db"), "the database itself"),
    ],
)
async def test_a_backup_that_cannot_be_used_changes_nothing(live, spoil, cause):
    spoil(Path(NEWEST))
    result = await restore(NEWEST)
    assert result.exit_code == 1
    assert cause in result.output
    assert matches_in(live, *set_aside()) == [3]


async def test_nothing_is_restored_under_a_running_bot(live, monkeypatch):
    monkeypatch.setattr("bot.db.sole_use.WAIT_SECONDS", 0.01)
    async with sole_use(str(live), None):
        assert "already running" in (await restore(NEWEST)).output
    assert matches_in(live) == [3]


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")], ids=["deleted", "emptied"])
async def test_beside_backups_a_missing_database_stops_the_start_until_it_is_told_what_to_do(live, lose):
    lose(live)
    with pytest.raises(SettingsError, match=f"(?s)newest backup is .*{NEWEST}.*GOLF_RESTORE=newest"):
        make_ready(live, Settings())
    make_ready(live, Settings(golf_restore="Newest"))
    assert matches_in(live) == [2]


async def test_a_damaged_newest_backup_gives_way_to_the_one_before(live):
    live.unlink()
    Path(NEWEST).write_text("not a database" * 100)
    make_ready(live, Settings(golf_restore="newest"))
    assert matches_in(live) == [1]


async def test_starting_afresh_sets_the_backups_aside(live):
    live.unlink()
    make_ready(live, Settings(golf_restore="none"))
    assert not live.exists()
    assert matches_in(*set_aside()) == [1, 2]


@pytest.mark.parametrize("word", ["newest", "none"])
async def test_the_setting_does_nothing_while_the_database_is_there(live, word):
    make_ready(live, Settings(golf_restore=word))
    assert matches_in(live, NEWEST, *set_aside()) == [3, 2]


async def test_a_temporary_disk_gets_a_new_database_only_if_that_is_meant_and_an_old_one_opens(live, tmp_path):
    disk.MOUNTS.write_text("overlay / overlay rw 0 0\n")
    make_ready(live, Settings())
    with pytest.raises(SettingsError, match=r"(?s)temporary disk.*Mount a volume.*GOLF_THROWAWAY=yes"):
        make_ready(tmp_path / "new.db", Settings())
    make_ready(tmp_path / "new.db", Settings(golf_throwaway="yes"))
