"""A night that comes back."""

import asyncio

import pytest

from bot.base.times import DAY, HOUR
from bot.boards.storage import results
from bot.tables.live import Tables
from bot.tournaments import weekly
from bot.tournaments.live import Tournaments
from tests.support.club import labels, text

WEEK = 7 * DAY


async def play_the_first(night):
    """Returns the time at which it started."""
    await night.announce(2, rounds=1, starts="1h", repeat="weekly")
    start = (await night.state()).due_at
    await night.club.wait(HOUR + 1)
    await night.play(night.club.ada, night.club.bo)
    assert "The next is on" in night.text
    return start


def sign_ups(club):
    return [message for message in club.public if "Join" in labels(message)]


async def test_the_sign_up_comes_back_for_the_same_hour_with_last_weeks_winner(club, night, address):
    start = await play_the_first(night)
    winner = next(name for name in ("**Ada**", "**Bo**") if name in night.text.split("🥇")[1].splitlines()[0])
    await club.wait(5 * DAY)
    assert not sign_ups(club)
    await club.wait(DAY + 6 * HOUR)
    assert len(sign_ups(club)) == 1
    assert (await night.state()).due_at == start + WEEK
    assert f"Last week's winner: {winner}" in night.text
    assert "When your clocks change" in night.text


async def test_it_stops_and_says_so_after_three_nights_that_nobody_played(club, night):
    await night.announce(0, starts="1h", repeat="weekly")
    await club.wait(2 * HOUR)
    for _ in range(2):
        assert "The next is on" in night.text
        await club.wait(WEEK - 12 * HOUR)
        await club.wait(12 * HOUR)
    assert "Nobody has played for three weeks" in night.text
    await club.wait(WEEK - 12 * HOUR)
    assert not sign_ups(club)


async def test_a_manager_ends_it_at_a_sign_up(club, night):
    await night.announce(0, starts="1h", repeat="weekly")
    question = await night.press(club.moderator, "End")
    assert "won't come back" in text(question)
    await club.press(club.moderator, question, "End the tournament")
    assert "won't come back" in night.text
    await club.wait(WEEK - 12 * HOUR)
    assert not sign_ups(club)


async def test_only_a_manager_stops_it_between_nights(club, night):
    await play_the_first(night)
    assert "Manage Server" in text(await night.press(club.ada, "Stop repeating"))
    await night.press(club.moderator, "Stop repeating")
    await club.wait(5)
    assert "won't come back" in night.text
    await club.wait(WEEK - 12 * HOUR)
    assert not sign_ups(club)


@pytest.mark.parametrize(
    ("who", "options", "said"), [("ada", {}, "Manage Server"), ("moderator", {"round_length": "1 day"}, "can't repeat")]
)
async def test_it_takes_a_manager_and_is_not_for_leagues(club, who, options, said):
    assert said in text(await club.slash(getattr(club, who), "golf tournament", repeat="weekly", **options))


async def test_a_week_that_an_outage_took_is_left_out(club, night):
    start = await play_the_first(night)
    await club.restart(downtime=2 * WEEK - 6 * HOUR)
    await club.wait(600)
    assert (await night.state()).due_at == start + 2 * WEEK
    assert (await night.state()).weekly.unplayed == 0
    await club.restart()
    await club.wait(600)
    assert len(sign_ups(club)) == 1


async def test_of_two_processes_only_one_opens_the_next(club, night, address):
    await play_the_first(night)
    club.stop_upkeep()
    await club.wait(WEEK - 12 * HOUR)
    database = club.bot.database
    processes = [Tournaments(Tables(database, results)) for _ in range(2)]
    await asyncio.gather(*(weekly.open_due(each, club.bot.shard(0), lambda _: True) for each in processes))
    assert len(await database.fetch("SELECT id FROM tournaments")) == 2


async def test_it_waits_for_another_tournament_in_its_channel(club, night):
    await play_the_first(night)
    await club.wait(5 * DAY)
    await club.slash(club.ada, "golf tournament", starts="30h")
    await club.wait(DAY + HOUR)
    assert not (await night.state()).weekly
    await club.wait(6 * HOUR)
    assert (await night.state()).weekly


async def test_a_winner_who_erases_their_data_is_no_longer_named(club, night):
    await play_the_first(night)
    await club.wait(WEEK - 12 * HOUR)
    for person in (club.ada, club.bo):
        asked = await club.press(person, await club.slash(person, "golf privacy"), "", "erase-ask")
        await club.press(person, asked, "", "erase")
    await club.wait(5)
    assert "Last week's winner" not in night.text
