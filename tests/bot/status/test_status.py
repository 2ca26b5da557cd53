"""The figures of the status and of the log."""

import asyncio
import logging
import os
from datetime import date
from pathlib import Path

import pytest
from prometheus_client import REGISTRY
from typer.testing import CliRunner

from bot.app.cli import app
from bot.backups.daily import back_up, last_backup_at
from bot.base.caller import Caller, Player
from bot.base.errors import RefusedError
from bot.base.times import DAY, HOUR
from bot.base.venue import Venue
from bot.boards.storage import results
from bot.db.connect import connect, is_postgres
from bot.status import service
from bot.status.figures import Use
from bot.status.service import Vitals
from bot.tables.live import Tables
from engine.seats import Level
from tests.support.process import until
from tests.support.tables import QUICK, play_match, start_match

NOW = 20_000 * DAY + 12 * HOUR
MANAGER = Caller(Player(1, "Mo"), Venue(1, 1), is_manager=True)
SHORT = QUICK._replace(holes=1)


@pytest.fixture
def tables(database):
    return Tables(database, results)


@pytest.fixture
def play(tables, time_travel):
    async def some_days_ago(days, *players, guild_id=1):
        time_travel(NOW - days * DAY)
        await play_match(tables, *players, guild_id=guild_id, setup=SHORT)
        time_travel(NOW)

    return some_days_ago


async def test_each_week_counts_its_own_servers_matches_and_each_person_once(tables, play):
    await play(14.1, 1, 9)
    await play(13.9, 1, 2)
    await play(7.1, 3, 4)
    await play(6.9, 1, 2)
    await play(1, 7, 8, guild_id=2)
    await play(1, 1, 5)
    await play(0, 1, Level.ROOKIE)
    status = await service.of_server(tables.database, MANAGER)
    assert status.this_week == Use(players=3, matches=3)
    assert status.last_week == Use(players=4, matches=2)


@pytest.mark.parametrize(("days_ago", "weeks"), [(1, [1, 0]), (8, [0, 1]), (15, [0, 0])])
async def test_a_week_with_no_play_is_empty(tables, play, days_ago, weeks):
    await play(days_ago, 1, 2)
    status = await service.of_server(tables.database, MANAGER)
    assert [status.this_week, status.last_week] == [Use(2 * count, count) for count in weeks]


async def test_it_needs_manage_server(tables):
    with pytest.raises(RefusedError, match="NOT_A_MANAGER"):
        await service.of_server(tables.database, MANAGER._replace(is_manager=False))


async def test_the_bots_figures_cover_every_server_and_count_only_errors(tables, address):
    for guild_id in (1, 2):
        await start_match(tables, 1, 2, guild_id=guild_id)
    await play_match(tables, 1, 2, setup=SHORT)
    vitals = Vitals()
    log = logging.Logger("alone")
    log.addHandler(vitals)
    log.warning("Late")
    log.error("Broken")
    status = await service.of_bot(tables.database, vitals, servers=2)
    assert status.open_tables == 2
    assert status.errors == 1
    assert status.database_bytes > 100_000
    assert status.is_sqlite is not is_postgres(address)


async def test_the_last_backup_is_the_newer_of_the_daily_one_and_the_owners(sqlite, tmp_path, monkeypatch):
    await (await connect(sqlite)).close()
    file = Path(sqlite)
    assert last_backup_at(file) is None
    back_up(file, 7, date(2030, 1, 1))
    os.utime(tmp_path / "daily-backups/golf.db.2030-01-01", (1000, 1000))
    assert last_backup_at(file) == 1000
    monkeypatch.chdir(tmp_path)
    CliRunner().invoke(app, ["backup", "mine.db"])
    assert last_backup_at(file) >= (tmp_path / "mine.db").stat().st_mtime


async def test_the_log_has_one_line_a_day_with_no_names(tables, play, time_travel, caplog, monkeypatch):
    await play(1.1, 5, 6)
    await play(0.9, 1, 2)
    await play(0, 1, 3, guild_id=2)
    await start_match(tables, 1, 2)
    monkeypatch.setattr(service, "HOUR", 0.001)
    caplog.clear()
    caplog.set_level("INFO")
    logging_use = asyncio.create_task(service.log_use_daily(tables.database))
    await until(lambda: caplog.messages)
    await asyncio.sleep(0.05)
    time_travel(NOW + DAY / 2)
    await until(lambda: len(caplog.messages) > 1)
    logging_use.cancel()
    assert caplog.messages == [
        "In the last 24 hours: matches finished 2, players 3, servers and DMs 2. Tables open now: 1",
        "In the last 24 hours: matches finished 1, players 2, servers and DMs 1. Tables open now: 1",
    ]


async def test_the_metrics_count_a_finished_match_once(tables):
    before = REGISTRY.get_sample_value("golf_matches_finished_total")
    table = await play_match(tables, 1, 2, setup=SHORT)
    await tables.change(table.id, lambda finished: finished.with_name_of(Player(1, "Renamed")))
    assert REGISTRY.get_sample_value("golf_matches_finished_total") == before + 1
