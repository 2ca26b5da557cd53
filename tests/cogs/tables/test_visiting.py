"""Time, where the bot is no member: it can show a table only for 15 minutes after a click."""

import pytest

from bot.base.times import DAY, HOUR, MINUTE
from bot.tables import lobby
from bot.tables.table import Status
from tests.support.club import parts, text


@pytest.mark.parametrize(
    ("options", "clock"), [({}, "No clock"), ({"clock": 600}, "No clock"), ({"clock": 20}, "20 s")]
)
async def test_only_the_clocks_that_can_be_kept_are_offered(club, membership, options, clock):
    await club.lobby(**options)
    assert clock in text(club.table)
    editor = await club.press(club.ada, await club.option("House rules"), "Ending")
    assert [option.label.removeprefix("✓ ")[:2] for option in parts(editor)[2].options] == ["20", "90", "No"]


async def test_a_quiet_match_waits_after_one_ping_and_a_click_brings_a_new_table(club, membership):
    await club.start_playing()
    old = club.table.id
    await club.wait(2 * HOUR)
    assert club.notified == [(await club.mover()).id]
    await club.turn()
    assert club.table.id > old
    assert "swapped it for" in text(club.table)


async def test_a_clock_stops_once_it_cannot_be_shown(club, membership):
    await club.start_playing(6, clock=90)
    await club.wait(HOUR)
    before = await club.state()
    assert before.locked
    assert not before.match.paused
    await club.press(club.ada, club.table, "My grid")
    assert not (await club.state()).locked


async def test_whoever_holds_it_up_for_a_week_loses_however_often_they_look_in(club, membership):
    await club.start_playing(turns=2)
    table = await club.state()
    staller = await club.mover()
    club.stop_upkeep()
    await club.wait(7 * DAY - 2 * HOUR)
    for command in ("golf table", "golf pause", "golf pause"):
        await club.slash(staller, command)
    assert (await club.state()).status is Status.PLAYING
    await club.wait(2 * HOUR + MINUTE)
    ratings = (await club.bot.tables.get(table.id)).outcome.ratings
    before, after = ratings[table.seat_of(staller.id)]
    assert after < before


async def test_a_server_that_adds_the_bot_later_keeps_its_results(club, membership):
    await club.play_match(variant="four")
    membership.add(club.guild.id)
    await club.wait(301)
    assert "1 match" in await club.details(club.ada, "golf leaderboard")
    await club.press(club.bo, club.table, "Rematch")
    assert "24 hours" in text(club.table)
    assert "90 seconds" in text(await club.slash(club.ada, "golf start"))


async def test_a_lobby_that_missed_its_start_is_mended_by_the_click_that_it_refuses(club, membership):
    await club.lobby()
    await club.wait(HOUR)
    await club.bot.tables.change((await club.state()).id, lambda table: lobby.start(table, club.ada.id))
    await club.press(club.ada, club.table, "Start")
    assert "already started" in text(club.private(club.ada)[0])
    assert "Hole 1" in text(club.table)
