import pytest

from bot.base.times import DAY, HOUR
from tests.support.club import text


async def turns_played(club):
    return (await club.state()).match.board.turns_played


async def pause(club):
    await club.start_playing()
    await club.slash(club.ada, "golf pause")
    await club.press(club.bo, club.table, "Pause")


async def test_one_person_cannot_stop_the_clock_and_the_others_are_asked(club):
    await club.start_playing()
    await club.press(club.ada, club.table, "Pause")
    assert "Asking for a pause: **Ada**" in text(club.grid(club.bo))
    assert "don't have a seat" in text(await club.press(club.cy, club.table, "Pause"))
    await club.wait(91)
    assert await turns_played(club) == 1


@pytest.mark.usefixtures("address")
async def test_when_all_agree_it_waits_until_all_are_back(club):
    await pause(club)
    await club.restart()
    await club.wait(2 * HOUR)
    await club.press(club.ada, club.table, "Play on")
    await club.wait(HOUR)
    assert await turns_played(club) == 0
    assert "Not back yet: **Bo**" in text(club.table)
    await club.slash(club.bo, "golf pause")
    assert "Not back yet: **Ada**" in text(club.table), "she was back an hour ago, and may have gone"
    await club.press(club.ada, club.table, "Play on")
    await club.wait(91)
    assert await turns_played(club) == 1


async def test_after_a_week_the_clock_runs_again(club):
    await pause(club)
    club.stop_upkeep()
    await club.wait(7 * DAY + 1)
    assert club.pings == [(await club.mover()).id]
    await club.wait(90)
    assert await turns_played(club) == 1


async def test_a_request_lapses_with_its_hole(club):
    await club.start_playing(variant="four")
    await club.press(club.ada, club.table, "Pause")
    while not (await club.state()).match.results:
        await club.move()
    await club.press(club.bo, club.table, "Pause")
    assert (await club.state()).deadline


async def test_it_begins_when_the_only_one_who_had_not_asked_leaves(club):
    await club.start_playing(3)
    for person in (club.ada, club.bo):
        await club.press(person, club.table, "Pause")
    await club.press(club.cy, await club.slash(club.cy, "golf leave"), "Leave")
    assert (await club.state()).is_on_pause


async def test_whenever_the_clock_starts_again_its_player_is_pinged(club):
    await club.start_playing(clock=86400)
    for person in (club.ada, club.bo):
        await club.press(person, club.table, "Pause")
    assert club.pings == []
    await club.restart()
    for person in (club.ada, club.bo):
        await club.press(person, club.table, "Play on")
    await club.wait(121)
    assert club.pings == [(await club.mover()).id]


async def test_whoever_asked_is_told_that_the_command_takes_it_back(club):
    await club.start_playing()
    await club.press(club.ada, club.table, "Pause")
    assert "`/golf pause` takes that back" in text(club.grid(club.ada))
    assert "`/golf pause`" not in text(club.table)
