"""Erasures and removals hold through a restore, and a removal holds through an erasure."""

from pathlib import Path

import pytest

from bot.backups.restoring import restore
from bot.db import ledger, sqlite_file
from bot.db.copying import TABLES
from bot.settings import Settings
from tests.support.club import text
from tests.support.days import play_round
from tests.support.released import press


@pytest.fixture
async def backup(club, tmp_path):
    """From after a match between Ada and Bo."""
    await club.play_match(variant="four")
    sqlite_file.backup(Path(club.settings.golf_database), tmp_path / "copy.db")
    return tmp_path / "copy.db"


async def go_back_to(club, backup):
    """The database is lost, and only the backup and the folder of daily ones are left."""
    live = Path(club.settings.golf_database)
    elsewhere = live.parent / "after" / live.name
    elsewhere.parent.mkdir()
    sqlite_file.backups_folder(live).rename(sqlite_file.backups_folder(elsewhere))
    restore(elsewhere, backup)
    club.settings = Settings(golf_database=str(elsewhere), golf_cpu_pace=0)
    await club.restart()


async def board(club):
    return text(await club.slash(club.cy, "golf leaderboard", by="wins"))


async def stored(club):
    return str([tuple(row) for table in TABLES for row in await club.bot.database.fetch(f"SELECT * FROM {table}")])


async def set_removed(club, person, on):
    await press(club, club.moderator, f"golf:remove-player:{person.id}:{on}")


async def test_an_erased_person_is_not_brought_back_and_the_list_does_not_name_them(club, backup):
    await press(club, club.ada, "golf:erase")
    await go_back_to(club, backup)
    assert "Bo" in await board(club)
    assert "Ada" not in await stored(club)
    assert str(club.ada.id) not in await stored(club)
    listed = ledger.file_beside(club.bot.database.file).read_bytes()
    assert b"%d" % club.ada.id not in listed
    assert club.ada.id.to_bytes(8) not in listed


async def test_what_they_played_after_their_erasure_is_kept(club, tmp_path):
    await press(club, club.ada, "golf:erase")
    await club.play_match(variant="four")
    await club.restart()
    sqlite_file.backup(Path(club.settings.golf_database), tmp_path / "later.db")
    await go_back_to(club, tmp_path / "later.db")
    assert "Ada" in await board(club)


async def test_a_removal_and_its_undoing_hold(club, backup):
    for person, on in ((club.ada, 1), (club.bo, 1), (club.bo, 0)):
        await set_removed(club, person, on)
    await go_back_to(club, backup)
    assert "Ada" not in await board(club)
    assert "Bo" in await board(club)


async def test_a_removed_result_stays_removed(club, backup):
    await press(club, club.moderator, "golf:remove:1")
    await go_back_to(club, backup)
    assert "Bo" not in await board(club)


async def test_someone_who_came_after_the_backup_and_was_removed_comes_back_as_removed(club, backup):
    di = club.people[3]
    await play_round(club, di)
    await set_removed(club, di, 1)
    await go_back_to(club, backup)
    await play_round(club, di)
    assert "taken you off" in text(await club.slash(di, "golf leaderboard", by="daily"))


@pytest.mark.usefixtures("address")
async def test_erasing_ones_data_does_not_undo_a_removal_and_a_manager_can(club):
    await club.play_match(variant="four")
    await set_removed(club, club.ada, 1)
    await press(club, club.ada, "golf:erase")
    assert str(club.ada.id) not in await stored(club)
    await club.play_match(variant="four")
    assert "Ada" not in await board(club)
    await set_removed(club, club.ada, 0)
    assert "Ada" in await board(club)


async def test_the_notice_links_to_the_applications_policy(club):
    club.bot.application.privacy_policy_url = "https://example.com/privacy"
    assert "[Privacy policy](<https://example.com/privacy>)" in text(await club.slash(club.ada, "golf privacy"))
