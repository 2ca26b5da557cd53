"""A round whose time is up closes only if its players could have played."""

import asyncio

import pytest

from bot.base import pressure
from bot.base.caller import Caller, Player
from bot.base.tasks import Tasks
from bot.base.venue import Shard, Venue
from bot.boards.storage import results
from bot.tables.live import Tables
from bot.tables.timers import TableTimers
from bot.tournaments import organising
from bot.tournaments.director import Director
from bot.tournaments.live import Tournaments
from bot.tournaments.plans import Options
from tests.support.process import until

ADA = Caller(Player(1, "Ada"), Venue(guild_id=1, channel_id=10))


@pytest.fixture
async def overdue(database, time_travel):
    """A league whose first round is out of time."""
    tournaments = Tournaments(Tables(database, results))
    announced = await organising.announce(tournaments, ADA, Options(round_length="1 week"))
    league = await organising.start(tournaments, ADA, announced.id)
    time_travel(league.due_at + 1)
    return league


async def once_directed(database, tournament, hears=True):
    async def confirm_hearing(shard):
        return hears

    tournaments = Tournaments(Tables(database, results))
    tasks = Tasks()
    timers = TableTimers(tournaments.tables, tasks, pace=0)
    timers.confirm_hearing = confirm_hearing
    director = Director(tournaments, timers, tasks)
    tournaments.listeners.append(director.set_for)
    timers.resumers.append(director.resume)
    await timers.resume(Shard(1, 0))
    await asyncio.sleep(0.01)  # Its alarm, which is due now, rings first.
    await until(lambda: not tasks)
    director.stop()
    return await tournaments.get(tournament.id)


async def test_a_round_closes_when_its_time_is_up(database, overdue):
    assert (await once_directed(database, overdue)).round == 2


async def test_a_round_stays_open_while_the_bot_cannot_hear(database, overdue):
    assert (await once_directed(database, overdue, hears=False)).round == 1


async def test_a_round_stays_open_while_the_bot_is_strained(database, overdue, monkeypatch):
    monkeypatch.setattr(pressure, "STRAINED", 0)
    assert (await once_directed(database, overdue)).round == 1
