"""The watch on the clock, under a discord.py that has renamed what the check for silence reads."""

import asyncio
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from bot.app import connection_watch
from bot.app.connection_watch import ConnectionWatch
from bot.base.times import HOUR, now
from bot.client import GolfBot
from bot.db.connect import connect
from bot.settings import Settings
from tests.support.process import until


@pytest.fixture
async def bot(sqlite, monkeypatch):
    bot = GolfBot(Settings(golf_shard_count=1), await connect(sqlite))
    monkeypatch.setattr(bot, "get_shard", lambda shard_id: SimpleNamespace(renamed=None))
    await bot.timers.resume(bot.shard(0))
    watching = asyncio.create_task(ConnectionWatch(bot).watch())
    await until(lambda: bot.timers.confirm_hearing)
    yield bot
    watching.cancel()
    await bot.database.close()


async def test_deadlines_are_still_enforced_and_the_loss_is_logged_once(bot, caplog):
    assert await bot.timers.could_have_played(0)
    [warning] = [*caplog.get_records("setup"), *caplog.records]
    assert "a silent gateway" in warning.message


async def test_clocks_still_stop_for_a_frozen_host_and_start_again(bot, time_travel, monkeypatch):
    events = []
    monkeypatch.setattr(bot, "dispatch", lambda *event: events.append(event))
    time_travel(now() + HOUR)
    assert not await bot.timers.could_have_played(0)
    assert events == [("shard_heard_again", 0)]


@pytest.mark.parametrize("readings_before", [1, 2])
async def test_a_jump_is_noticed_between_any_two_readings_of_the_clock(bot, monkeypatch, readings_before):
    readings = chain([now()] * readings_before, repeat(now() + HOUR))
    monkeypatch.setattr(connection_watch, "now", lambda: next(readings))
    monkeypatch.setattr(bot, "dispatch", lambda *event: None)
    verdicts = [await bot.timers.could_have_played(0) for _ in range(3)]
    assert not verdicts[-1]
