"""The limits on Call players, and on reminders."""

import asyncio

import pytest

from bot.base.times import DAY, HOUR, MINUTE, now
from bot.pings import service as pings_service
from bot.pings import storage as pings_storage
from bot.pings.lists import MOST_REMINDED, Topic
from bot.pings.reach import Whereabouts
from bot.rules.setup import Setup
from bot.tables.table import Table

HERE = 1
ELSEWHERE = 2
ADA = 7


@pytest.fixture
def wait(time_travel):
    return lambda seconds: time_travel(now() + seconds)


async def ask(database, *user_ids, guild_id=HERE):
    for user_id in user_ids:
        await pings_storage.subscribe(database, guild_id, Topic.GAMES, user_id)


async def is_there(user_id):
    return Whereabouts.CAN_COME


async def call(database, guild_id=HERE, find=is_there):
    return (await pings_service.ping_for(database, Table(guild_id, 1, Setup(), ()), find)).user_ids


async def test_only_those_who_can_come_are_called_and_those_who_left_are_forgotten(database):
    async def find(user_id):
        return Whereabouts.LEFT if user_id <= 30 else Whereabouts.CANNOT_SEE if user_id == 31 else Whereabouts.CAN_COME

    await ask(database, *range(1, 33))
    assert await call(database, find=find) == [32]
    assert sorted(await pings_storage.longest_unpinged(database, HERE, Topic.GAMES)) == [31, 32]


async def test_twenty_are_called_the_longest_uncalled_first(database, wait):
    await ask(database, *range(1, 26))
    first = await call(database)
    wait(30 * MINUTE)
    assert len(first) == 20
    assert {*first, *await call(database)} == set(range(1, 26))


async def test_a_server_calls_once_in_half_an_hour_even_from_two_lobbies_at_once(database, wait):
    await ask(database, ADA)
    assert sorted(await asyncio.gather(call(database), call(database)), key=bool) == [[], [ADA]]
    wait(29 * MINUTE)
    assert await call(database) == []


async def test_two_servers_can_call_the_same_people_at_once(database):
    people = list(range(1, 21))
    await ask(database, *people)
    await ask(database, *reversed(people), guild_id=ELSEWHERE)
    for place, user_id in enumerate(reversed(people)):
        sql = "UPDATE subscriptions SET called_at = $3 WHERE guild_id = $1 AND user_id = $2"
        await database.write([(sql, (ELSEWHERE, user_id, place))])
    await asyncio.gather(
        *(pings_storage.topics(database, HERE, ADA) for _ in range(2))
    )  # So that both have a connection.
    assert await asyncio.gather(call(database), call(database, ELSEWHERE)) == [people, people]


async def test_those_who_have_had_three_calls_leave_room_for_others(database, wait):
    await ask(database, *range(1, 21))
    for _ in range(3):
        await call(database)
        wait(HOUR)
    await ask(database, *range(1, 22), guild_id=ELSEWHERE)
    assert await call(database, ELSEWHERE) == [21]


async def test_calling_nobody_does_not_use_up_the_servers_call(database):
    await ask(database, ADA)
    assert await pings_storage.take_lobby_ping(database, HERE, []) == []
    assert await call(database) == [ADA]


async def test_a_person_gets_three_a_day_from_all_servers_even_if_they_ask_again(database, wait):
    await ask(database, ADA)
    for _ in range(3):
        assert await call(database) == [ADA]
        wait(HOUR)
    await ask(database, ADA, guild_id=ELSEWHERE)
    assert await call(database, ELSEWHERE) == []
    wait(21 * HOUR)
    assert await call(database, ELSEWHERE) == [ADA]


async def test_thirty_days_without_using_the_bot_there_stop_the_calls_until_they_do(database, wait):
    await ask(database, ADA)
    wait(30 * DAY + 1)
    await pings_storage.note_use(database, ELSEWHERE, ADA)
    assert await call(database) == []
    await pings_storage.note_use(database, HERE, ADA)
    assert await call(database) == [ADA]


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
async def test_only_a_reminder_that_was_posted_sends_people_to_the_back_of_the_queue(database):
    everyone = set(range(1, MOST_REMINDED + 2))
    for user_id in everyone:
        await pings_storage.subscribe(database, HERE, Topic.REMINDERS, user_id)
    first = await pings_service.to_remind(database, HERE, everyone, is_there)
    assert await pings_service.to_remind(database, HERE, everyone, is_there) == first
    await pings_service.note_reminded(database, HERE, first)
    assert {*first, (await pings_service.to_remind(database, HERE, everyone, is_there))[0]} == everyone
