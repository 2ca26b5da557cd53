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
async def test_two_who_press_play_on_an_hour_apart_resume_and_the_clock_waits_for_both(club):
    await pause(club)
    await club.restart()
    await club.wait(2 * HOUR)
    await club.press(club.ada, club.table, "Play on")
    assert club.pings == [club.bo.id]
    await club.wait(HOUR)
    assert "Not back yet: **Bo**" in text(club.table)
    await club.press(club.bo, await club.press(club.bo, club.table, "My grid"), "Play on")
    await club.wait(HOUR)
    assert "24 hours until everyone is back" in text(club.table)
    assert await turns_played(club) == 0
    for person in (club.ada, club.bo):
        await club.press(person, club.table, "My grid")
    await club.wait(91)
    assert await turns_played(club) == 1


async def test_a_pause_that_the_other_never_ends_ends_a_day_after_notice_and_costs_nobody_a_turn(club):
    await pause(club)
    club.stop_upkeep()
    await club.press(club.ada, club.table, "Play on")
    await club.wait(DAY + 1)
    assert (await club.mover()).id in club.pings
    await club.wait(DAY - 2)
    assert await turns_played(club) == 0
    await club.wait(2)
    assert await turns_played(club) == 1


async def test_asking_again_and_again_pings_once(club):
    await club.start_playing(clock=86400)
    await club.wait(HOUR)
    before = len(club.notified)
    asker = await club.mover()
    for _ in range(5):
        await club.slash(asker, "golf pause")
    assert len(club.notified) == before + 1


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
