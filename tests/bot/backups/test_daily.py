import asyncio
import shutil
from contextlib import nullcontext
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.backups import daily
from bot.backups.daily import back_up, back_up_daily
from bot.base.errors import StorageError
from bot.db.connect import connect
from tests.support.process import until


@pytest.fixture
async def file(sqlite):
    await (await connect(sqlite)).close()
    return Path(sqlite)


def kept(file):
    return sorted(copy.name for copy in file.with_name("daily-backups").iterdir())


def test_the_newest_are_kept_and_only_our_own_copies_are_deleted(file):
    back_up(file, 2, date(2030, 1, 30))
    for name in ("golf.db.2030-01-29.partial", "golf.db.2020-01-01.mine", "club.db.2020-01-01"):
        (file.with_name("daily-backups") / name).touch()
    for day in (date(2030, 1, 31), date(2030, 2, 1), date(2030, 2, 1)):
        back_up(file, 2, day)
    assert kept(file) == ["club.db.2020-01-01", "golf.db.2020-01-01.mine", "golf.db.2030-01-31", "golf.db.2030-02-01"]


def test_a_damaged_database_costs_no_earlier_backup(file):
    back_up(file, 1, date(2030, 1, 1))
    file.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError):
        back_up(file, 1, date(2030, 1, 2))
    assert kept(file) == ["golf.db.2030-01-01"]


@pytest.mark.parametrize("spoilt", ["golf.db", "daily-backups"])
async def test_a_backup_that_failed_is_tried_again(file, spoilt, errors, monkeypatch):
    monkeypatch.setattr(daily, "HOUR", 0.01)
    whole = file.rename(file.with_name("whole.db"))
    file.with_name(spoilt).write_bytes(b"neither a database nor a folder" * 100)
    backing_up = asyncio.create_task(back_up_daily(file, days=1))
    await until(lambda: errors.lines)
    file.with_name(spoilt).unlink()
    whole.rename(file)
    copies = await until(lambda: list(file.parent.glob("daily-backups/golf.db.????-??-??")), seconds=10)
    backing_up.cancel()
    assert len(copies) == 1
    assert "will be tried again" in errors.take()


def test_a_month_without_the_bot_costs_only_the_oldest_backup(file):
    for day in (date(2030, 1, 1), date(2030, 1, 2), date(2030, 1, 3), date(2030, 2, 3)):
        back_up(file, 3, day)
    assert kept(file) == ["golf.db.2030-01-02", "golf.db.2030-01-03", "golf.db.2030-02-03"]


def test_a_backup_from_a_wrong_clock_is_not_taken_for_the_newest(file):
    for day in (date(2099, 1, 1), date(2030, 1, 1), date(2030, 1, 2)):
        back_up(file, 2, day)
    assert kept(file) == ["golf.db.2030-01-01", "golf.db.2030-01-02"]


def test_an_empty_database_is_not_backed_up_over_a_good_copy(file):
    back_up(file, 1, date(2030, 1, 1))
    file.write_bytes(b"")
    with pytest.raises(StorageError, match="is empty"):
        back_up(file, 1, date(2030, 1, 9))
    assert kept(file) == ["golf.db.2030-01-01"]


@pytest.mark.parametrize(
    ("copies_short", "days_kept"), [(0, [1, 2, 3, 4]), (1, [2, 3, 4]), (2, [3, 4]), (3, [1, 2, 3])]
)
def test_on_a_nearly_full_disk_the_oldest_give_way_only_if_that_is_enough(file, monkeypatch, copies_short, days_kept):
    for day in (1, 2, 3):
        back_up(file, 7, date(2030, 1, day))
    free = daily.SPARE_BYTES + (1 - copies_short) * file.stat().st_size
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with nullcontext() if 4 in days_kept else pytest.raises(StorageError, match="too full for a backup"):
        back_up(file, 7, date(2030, 1, 4))
    assert kept(file) == [f"golf.db.2030-01-0{day}" for day in days_kept]
