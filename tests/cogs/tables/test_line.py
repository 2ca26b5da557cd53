"""Deal me in: the line for a table's next match."""

from bot.base.times import DAY
from tests.support.club import button, labels, text


async def seated(club):
    return [player.name or str(player.level) for player in (await club.state()).players]


async def with_a_line(club, *asking, **options):
    await club.start(variant="four", holes=1, **options)
    return [await club.press(person, club.table, "Deal me in") for person in asking]


async def test_a_latecomer_who_presses_my_grid_is_offered_the_next_match(club):
    await with_a_line(club)
    offer = await club.press(club.cy, club.table, "My grid")
    assert "You're in line" in text(await club.press(club.cy, offer, "Deal me in"))
    assert "In line for the next match: **Cy**." in text(club.table)


async def test_a_player_cannot_ask_and_asking_twice_counts_once(club):
    await with_a_line(club, club.cy, club.cy)
    assert "already have a seat" in text(await club.press(club.ada, club.table, "Deal me in"))
    assert len((await club.state()).next_in_line) == 1


async def test_the_line_outlives_a_restart_and_is_told_once_of_the_end(club, address):
    await with_a_line(club, club.cy)
    await club.restart()
    await club.play_out()
    await club.restart()
    await club.wait(600)
    assert club.notified.count(club.cy.id) == 1


async def test_the_rematch_seats_them_in_order_and_before_any_cpu(club):
    await with_a_line(club, club.people[3], club.cy, cpus=4)
    await club.play_out()
    await club.press(club.ada, club.table, "Rematch")
    await club.press(club.bo, club.table, "Join")
    assert await seated(club) == ["Ada", "Di", "Cy", "casual", "casual", "Bo"]


async def test_a_solo_rematch_waits_for_them_and_does_not_start_at_once(club):
    await with_a_line(club, club.cy, people=1)
    await club.play_out()
    await club.press(club.ada, club.table, "Rematch")
    assert "Start" in labels(club.table)


async def test_if_nobody_rematches_they_open_the_lobby(club):
    await with_a_line(club, club.cy, club.people[3])
    await club.play_out()
    final = club.table
    await club.press(club.people[3], final, "Rematch")
    assert await seated(club) == ["Di", "Cy"]
    assert "already have a seat" in text(await club.press(club.cy, final, "Rematch"))


async def test_withdrawing_works_before_and_after_the_lobby_opens(club):
    by_cy, by_di = await with_a_line(club, club.cy, club.people[3])
    await club.press(club.cy, by_cy, "Withdraw")
    assert "Cy" not in text(club.table)
    await club.play_out()
    await club.press(club.ada, club.table, "Rematch")
    await club.press(club.people[3], by_di, "Withdraw")
    assert await seated(club) == ["Ada"]


async def test_nobody_is_rated_in_a_match_that_they_never_opened(club):
    await with_a_line(club, club.cy)
    await club.play_out()
    await club.press(club.ada, club.table, "Rematch")
    await club.press(club.bo, club.table, "Join")
    await club.press(club.ada, club.table, "Start")
    await club.press(club.bo, club.table, "My grid")
    await club.wait(91)
    await club.play_out()
    assert "**Cy** · didn't come" in text(club.table)
    assert "has no results" in text(await club.slash(club.cy, "golf stats"))


async def test_someone_who_has_sat_down_elsewhere_is_left_there(club):
    await with_a_line(club, club.cy)
    await club.play_out()
    final = club.table
    await club.slash(club.cy, "golf start")
    await club.press(club.ada, final, "Rematch")
    assert "Cy" not in text(club.table)


async def test_the_line_is_no_longer_than_the_next_table(club):
    *_, last = await with_a_line(club, *club.people[1:7], people=1)
    assert "full" in text(last)


async def test_an_erasure_takes_a_name_out_of_the_line(club):
    await with_a_line(club, club.cy)
    asked = await club.press(club.cy, await club.slash(club.cy, "golf privacy"), "", "erase-ask")
    await club.press(club.cy, asked, "", "erase")
    assert "Cy" not in text(club.table)
    await club.play_out()
    assert club.cy.id not in club.notified


async def test_a_line_that_led_to_nothing_is_deleted_after_a_day(club, address):
    await with_a_line(club, club.cy)
    await club.play_out()
    await club.wait(2 * DAY)
    assert not await club.bot.database.fetch("SELECT 1 FROM next_in_line")


async def test_in_a_conversation_the_click_that_ends_the_match_tells_them(club):
    dm = club.dm()
    await dm.start(1, variant="four", holes=1)
    await dm.press(dm.bo, dm.table, "Deal me in")
    await dm.finish()
    assert dm.bo.id in dm.notified


async def test_the_final_scores_offer_the_replay_to_anyone(club):
    await club.play_match(variant="four")
    assert button(await club.press(club.cy, club.table, "Replay"), "Next")


async def test_with_no_clock_a_guest_who_never_comes_holds_nobody_up_for_long(club):
    dm = club.dm()
    await dm.start(1, variant="four", holes=1)
    await dm.press(dm.bo, dm.table, "Deal me in")
    await dm.finish()
    await dm.press(dm.ada, dm.table, "Rematch")
    await dm.press(dm.ada, dm.table, "Start")
    await dm.wait(290)
    assert (await dm.state()).holds(dm.bo.id)
    await dm.wait(11)
    assert (await dm.state()).match.people == [0]


async def test_someone_whom_the_host_removed_cannot_get_in_line(club):
    await club.lobby(3, variant="four", holes=1)
    await club.pick(club.ada, await club.options(), "2 remove")
    await club.press(club.ada, club.table, "Start")
    assert "host removed you" in text(await club.press(club.cy, club.table, "Deal me in"))
    await club.play_out()
    assert await club.bot.database.fetch("SELECT 1 FROM matches WHERE barred = '[]'")


async def test_nobody_is_pinged_to_a_rematch_that_the_line_has_filled(club):
    await with_a_line(club, *club.people[2:7])
    await club.play_out()
    before = club.notified.count(club.bo.id)
    await club.press(club.ada, club.table, "Rematch")
    assert club.notified.count(club.bo.id) == before


async def test_the_line_outlives_a_rematch_that_is_called_off_but_not_one_that_starts(club):
    await with_a_line(club, club.cy)
    await club.play_out()
    final = club.table
    await club.press(club.ada, final, "Rematch")
    await club.option("Close table")
    await club.press(club.cy, final, "Rematch")
    await club.press(club.cy, club.table, "Start")
    assert await seated(club) == ["Cy", "casual"]
    assert not await club.bot.database.fetch("SELECT 1 FROM next_in_line")


async def test_withdraw_does_not_pretend_to_free_someone_who_is_playing(club):
    (by_cy,) = await with_a_line(club, club.cy)
    await club.play_out()
    await club.press(club.ada, club.table, "Rematch")
    await club.press(club.ada, club.table, "Start")
    await club.press(club.cy, club.table, "My grid")
    assert "playing in the next match already" in text(await club.press(club.cy, by_cy, "Withdraw"))
