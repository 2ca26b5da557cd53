import asyncio
from datetime import date
from pathlib import Path

import pytest

from bot import backups
from bot.backups import back_up, back_up_daily
from bot.errors import StorageError
from bot.storage.connect import connect
from tests.support.process import until


@pytest.fixture
async def file(sqlite):
    await (await connect(sqlite)).close()
    return Path(sqlite)


def kept(file):
    return sorted(copy.name for copy in file.with_name("daily-backups").iterdir())


def test_the_last_days_are_kept_and_only_our_own_copies_are_deleted(file):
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
    monkeypatch.setattr(backups, "HOUR", 0.01)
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
