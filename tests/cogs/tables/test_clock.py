import pytest

from bot.base.times import DAY, HOUR, MINUTE, now
from engine.board import Phase
from tests.support.club import button, labels, text


async def turns(club):
    return (await club.state()).match.board.turns_played


async def test_whoever_has_looked_away_is_pinged_once_at_the_start_and_the_ping_is_removed(club):
    await club.lobby(cpus=1)
    await club.options()  # Ada has seen Bo join.
    await club.wait(2 * MINUTE)
    await club.begin()
    assert club.pings == [club.bo.id]
    while (await club.state()).match.board.opening:
        await club.move()
    assert club.pings == []
    assert club.notified == [club.bo.id]


@pytest.mark.parametrize(("clock", "silence"), [(20, 10), (90, 45), (600, 120), (86400, 120)])
async def test_whoever_the_table_waits_for_gets_one_ping(club, clock, silence):
    await club.start_playing(clock=clock)
    mover = await club.mover()
    assert f"<t:{int(now() + clock)}:R>" in text(club.table)
    await club.wait(silence - 1)
    assert club.pings == []
    await club.wait(2)
    ping = club.public[0]
    await club.move()
    await club.restart()
    assert club.pings == [mover.id]
    assert club.public[0].id == ping.id
    await club.move()
    assert mover.id not in club.pings


async def test_a_ping_opens_the_grid(club):
    await club.start_playing(clock=86400)
    await club.wait(2 * MINUTE)
    assert club.public[0].id != club.table.id
    assert button(await club.press(await club.mover(), club.public[0], "My grid"), "Draw")


async def test_one_deadline_covers_a_whole_turn_and_the_cpu_finishes_it(club):
    await club.start_playing()
    mover = await club.mover()
    await club.wait(80)
    await club.move()
    await club.wait(9)
    assert await turns(club) == 0
    await club.wait(2)
    assert await turns(club) == 1
    assert (await club.state()).match.hole.drawn is None
    assert f"The CPU, for **{mover.name}**, drew" in text(club.table)
    assert "You ran out of time" in text(club.grid(mover))


async def test_the_clock_completes_a_half_made_opening(club):
    await club.start()
    await club.press(club.ada, club.grid(club.ada), "?")
    await club.wait(91)
    board = (await club.state()).match.board
    assert board.phase == Phase.CHOOSING
    assert [len(board.face_down(seat)) for seat in (0, 1)] == [4, 4]


async def go_away(club, person):
    table = await club.state()
    while not (await club.state()).match.seats[table.seat_of(person.id)].away:
        await (club.wait(91) if await club.mover() is person else club.move())


async def test_after_two_missed_turns_a_player_is_played_for_until_they_press_a_button(club):
    await club.start_playing()
    await go_away(club, club.bo)
    assert "I'm back" in labels(club.grid(club.bo))
    await club.move()
    await club.move()
    assert await club.mover() is club.ada
    await club.press(club.bo, club.table, "Scores")
    assert "Refresh" in labels(club.grid(club.bo))


async def test_a_match_that_the_cpu_finishes_is_recorded_with_the_absent_player_last(club):
    await club.start_playing(holes=1)
    await go_away(club, club.bo)
    await club.finish()
    assert "🏆 **Ada**" in text(club.table)
    assert "· away · rating" in text(club.table)


async def test_a_lone_person_has_no_clock_and_no_ping(club):
    await club.start_playing(1, cpus=2)
    before = await club.state()
    await club.wait(3 * HOUR)
    assert (await club.state()).match == before.match
    assert "<t:" not in text(club.table)
    assert club.pings == []


async def test_when_everyone_is_away_the_match_pauses(club):
    await club.start_playing(cpus=1)
    await club.wait(HOUR)
    paused_at = await turns(club)
    await club.wait(HOUR)
    assert await turns(club) == paused_at
    assert "Paused" in text(club.table)
    assert club.pings == []
    await club.press(club.ada, club.table, "My grid")
    assert await club.mover() is club.ada
    assert (await club.state()).deadline == pytest.approx(now() + 90, abs=1)


@pytest.mark.parametrize(("clock", "idle"), [(90, DAY), (86400, 7 * DAY)])
async def test_an_untouched_match_closes_as_if_all_had_left(club, clock, idle):
    club.stop_upkeep()
    await club.start_playing(clock=clock, turns=3, cpus=1)
    await club.wait(idle - 60)
    assert not club.over
    await club.wait(120)
    assert text(club.table).count("· left") == 2
    assert (await club.details(club.ada, "golf leaderboard")).count("1 match · 🏆 0 wins") == 2


async def test_leaving_asks_once_and_the_held_card_is_played_for_the_leaver(club):
    await club.start_playing(3, turns=3, holes=1)
    leaver = await club.mover()
    await club.move()
    await club.press(leaver, await club.slash(leaver, "golf leave"), "Cancel")
    assert await turns(club) == 3
    await club.press(leaver, await club.slash(leaver, "golf leave"), "Leave the match")
    assert await turns(club) == 4
    assert "You left" in text(await club.press(leaver, club.table, "Draw"))
    await club.finish()
    assert text(club.table).splitlines()[3].startswith(f"**{leaver.name}**")


async def test_the_last_person_may_stop_at_no_cost(club):
    await club.start_playing(turns=2)
    await club.press(club.ada, await club.slash(club.ada, "golf leave"), "Leave the match")
    assert "you place first either way" in text(club.grid(club.bo))
    assert (await club.state()).deadline is None
    await club.press(club.bo, await club.slash(club.bo, "golf leave"), "Stop the match")
    assert "**Bo** (you) · 1000" in text(await club.slash(club.bo, "golf leaderboard"))


async def test_a_moderator_ends_any_table_with_no_result(club):
    await club.start_playing(turns=2)
    match = await club.state()
    await club.slash(club.cy, "golf start")
    await club.pick(club.moderator, await club.slash(club.moderator, "golf-admin end"), str(match.id))
    await club.slash(club.moderator, "golf-admin end", channel=club.channel)
    assert ["cancelled" in text(club.public[0]), "called off" in text(club.public[1])] == [True, True]
    assert "Nobody is on this board" in text(await club.slash(club.ada, "golf leaderboard", by="wins"))
