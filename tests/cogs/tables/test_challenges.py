import pytest

from bot.base.times import DAY, HOUR, MINUTE
from bot.tables import challenges
from tests.support.club import button, text

pytestmark = pytest.mark.usefixtures("address")


async def challenge(club, host, opponent, **options):
    return await club.slash(host, "golf start", opponent=opponent, **options)


async def test_a_challenge_pings_once_and_only_that_person_can_answer(club):
    await challenge(club, club.ada, club.bo, holes=1)
    assert club.pings == [club.bo.id]
    await club.restart()
    message = await club.slash(club.cy, "golf table")
    assert club.pings == []
    for person, label in [(club.cy, "Accept"), (club.cy, "Decline"), (club.ada, "Accept")]:
        assert (await club.press(person, message, label)).flags.ephemeral
    await club.wait(2 * MINUTE)
    await club.press(club.bo, message, "Accept")
    assert button(club.grid(club.bo), "?")
    assert club.pings == [club.ada.id]


@pytest.mark.parametrize("declines", [True, False])
async def test_declining_or_silence_costs_nothing_and_ends_the_pings_for_a_day(club, declines):
    message = await challenge(club, club.ada, club.bo)
    await (club.press(club.bo, message, "Decline") if declines else club.wait(HOUR / 2))
    assert "at no cost" in text(club.table)
    assert "no results" in text(await club.slash(club.bo, "golf stats"))
    await club.restart()
    assert "less than an hour ago" in text(await challenge(club, club.ada, club.bo))
    for downtime, pings in [(HOUR, False), (DAY, True)]:
        await club.restart(downtime=downtime)
        message = await challenge(club, club.ada, club.bo)
        assert (club.bo.id in club.pings) is pings
        await club.press(club.ada, message, "Cancel")


async def test_whom_one_cannot_challenge(club, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_UNANSWERED", 1)
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    assert "yourself" in text(await challenge(club, club.ada, club.ada))
    assert "A bot can't" in text(await challenge(club, club.ada, robot))
    assert "no seat" in text(await challenge(club, club.ada, club.bo, cpus=5))
    await challenge(club, club.ada, club.bo)
    await club.press_old(club.ada, await club.slash(club.ada, "golf privacy"), "golf:erase")
    await challenge(club, club.cy, club.bo)
    assert club.pings == []


async def test_erasure_takes_a_persons_id_out_of_challenges(club):
    await challenge(club, club.ada, club.bo)
    await club.press_old(club.bo, await club.slash(club.bo, "golf privacy"), "golf:erase")
    rows = [await club.bot.database.fetch(f"SELECT * FROM {table}") for table in ("matches", "challenges")]
    assert str(club.bo.id) not in str([tuple(row) for found in rows for row in found])


async def test_when_two_challenge_each_other_either_can_accept(club):
    first = await challenge(club, club.ada, club.bo)
    second = await challenge(club, club.bo, club.ada)
    await club.press(club.bo, first, "Accept")
    assert button(club.grid(club.bo), "?")
    assert "closed" in text(club.find(club.bo, second))


async def test_one_that_is_taken_back_can_be_made_again_at_once_with_no_second_ping(club):
    message = await challenge(club, club.ada, club.bo)
    assert "your own challenge" in text(await club.press(club.ada, message, "Decline"))
    await club.press(club.ada, message, "Cancel")
    await challenge(club, club.ada, club.bo, holes=1)
    await club.slash(club.ada, "golf leave")
    await challenge(club, club.ada, club.bo, holes=2)
    assert "2 holes" in text(club.public[0])
    assert club.pings == []
