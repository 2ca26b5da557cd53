"""Nobody waits in silence, and nobody else is called."""

import asyncio
import random
from collections import Counter

import pytest

from bot.base.times import DAY, HOUR, MINUTE, now
from cogs.kit.delivery.channel import TableChannel
from tests.support.club import button, labels, text


async def ask_for_games(club, person):
    return await club.press(person, await club.slash(person, "golf settings"), "Ping me for games")


async def take_turn(club, person):
    """They come by the newest message with My grid, and play until the table waits for someone else."""
    await club.press(person, next(message for message in club.public if button(message, "My grid")), "My grid")
    while (grid := club.grid(person)) and (label := next((x for x in ("Draw", "?") if button(grid, x)), None)):
        await club.press(person, grid, label)


async def awaited(club):
    """Each wait of the table that is open, as its turn and its person."""
    tables = await club.bot.tables.in_channel(club.guild.id, club.channel.id)
    return {(t.turn, t.players[seat].user_id) for t in tables for seat in t.match.waiting_for}


async def play_for_a_week(club, people):
    """Each comes some hours after being waited for. Returns who was left waiting, once for each wait."""
    rng = random.Random(1)
    waits = set()
    end = now() + 7 * DAY
    club.stop_upkeep()
    while now() < end and (waiting := await awaited(club)):
        waits |= waiting
        await club.wait(rng.uniform(2, 8) * HOUR)
        _, user_id = min(waiting)
        await take_turn(club, next(person for person in people if person.id == user_id))
    await club.wait(3 * MINUTE)
    return sorted(user_id for _, user_id in waits | await awaited(club))


async def test_in_a_week_of_four_on_the_long_clock_each_wait_has_one_call(club):
    await club.lobby(4, clock=86400)
    await club.press(club.ada, club.table, "Start")
    waited_for = await play_for_a_week(club, club.people[:4])
    assert len(waited_for) > 25
    assert sorted(club.notified) == waited_for


async def test_in_a_week_of_a_couple_without_the_bot_each_wait_has_one_call(club, membership):
    await club.lobby()
    await club.press(club.ada, club.table, "Start")
    waited_for = await play_for_a_week(club, club.people[:2])
    assert len(waited_for) > 25
    assert sorted(club.notified) == waited_for
    assert len(club.public) <= len(waited_for) + 1, "at most one new message for each turn"


async def test_live_play_calls_nobody_until_a_player_stops_clicking(club, membership):
    await club.start_playing(turns=3)
    await club.wait(119)
    assert club.notified == []
    await club.wait(2)
    late = await club.mover()
    assert club.pings == [late.id]
    await club.turn()
    assert late.id not in club.pings


async def test_a_click_while_a_call_is_on_its_way_does_not_double_it(club, membership, monkeypatch):
    await club.start_playing()
    late = await club.mover()
    other = club.bo if late is club.ada else club.ada
    post = TableChannel.post

    async def slowly(*args):
        await asyncio.sleep(8)
        return await post(*args)

    monkeypatch.setattr(TableChannel, "post", slowly)
    await club.wait(121)
    await club.press(other, club.grid(other), "Refresh")
    await club.wait(10)
    assert club.notified == [late.id]


async def test_a_rematchs_invitation_goes_once_everyone_has_joined_and_a_call_for_more_stays(club):
    await ask_for_games(club, club.cy)
    await club.play_match(variant="four")
    await club.press(club.ada, club.table, "Rematch")
    await club.press(club.ada, club.table, "Call players")
    await club.restart()
    await club.press(club.bo, club.table, "Join")
    assert club.pings == [club.cy.id]


@pytest.mark.usefixtures("address")
async def test_a_call_that_was_put_off_survives_a_restart_and_is_made_once(club):
    await club.lobby()
    for _ in range(2):
        await club.restart()
        await club.wait(2 * MINUTE)
    assert club.notified.count(club.ada.id) == 1
    await club.press(club.ada, next(m for m in club.public if button(m, "Wait")), "Wait for more")
    assert club.ada.id not in club.pings


async def test_a_guest_is_told_when_they_may_start_and_the_absent_host_is_not_in_the_match(club):
    await club.lobby(3)
    assert "If **Ada** isn't here by" in text(await club.press(club.bo, club.table, "Start"))
    await club.wait(4 * MINUTE)
    assert "Any guest can **Start** without them" in text(club.table)
    await club.press(club.bo, club.table, "Start")
    assert button(club.grid(club.bo), "?")
    assert not (await club.state()).holds(club.ada.id)
    assert Counter(club.notified) == {club.ada.id: 2, club.bo.id: 1, club.cy.id: 2}
    assert "started without you" in text(club.public[0]) + text(club.public[1])


async def test_a_lobby_calls_those_who_asked_and_the_call_goes_when_it_starts(club):
    for person in (club.ada, club.bo, club.cy):
        await ask_for_games(club, person)
    await club.lobby(1)
    assert "**Join** first" in text(await club.press(club.bo, club.table, "Call players"))
    call = await club.press(club.ada, club.table, "Call players")
    assert sorted(club.pings) == [club.bo.id, club.cy.id]
    assert "You can call again at" in text(await club.press(club.ada, club.table, "Call players"))
    assert "don't ping you" in text(await club.press(club.cy, call, "Stop pinging me"))
    await club.restart()
    await club.press(club.bo, call, "Join")
    await club.press(club.ada, club.table, "Start")
    assert club.pings == []


async def test_a_manager_can_switch_it_off(club):
    await ask_for_games(club, club.bo)
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin settings"), "Call players: on")
    await club.lobby(1)
    assert "switched off" in text(await club.press(club.ada, club.table, "Call players"))
    assert "Ping me for games" not in labels(await club.slash(club.cy, "golf settings"))


async def test_nobody_is_called_into_a_private_thread(club):
    await ask_for_games(club, club.bo)
    club.env.backend.create_thread(club.channel.id, "ours", club.ada.id, type=12)
    [club.channel] = club.channel.threads
    lobby = await club.slash(club.ada, "golf start")
    assert "private thread" in text(await club.press(club.ada, lobby, "Call players"))
    assert club.notified == []


async def test_a_slow_lobby_gives_its_real_length(club):
    await club.lobby(4, clock=86400)
    assert "About 3 weeks" in text(club.table)
    assert "Three holes suit slow play" in text(club.table)
    assert "or a league" in text(club.table)


async def test_a_clock_that_cannot_be_kept_is_explained(club, membership):
    await club.slash(club.ada, "golf start", clock=600)
    assert "This table has no clock" in text(club.private(club.ada)[0])


@pytest.mark.usefixtures("address")
async def test_the_same_people_get_a_running_score_under_any_rules(club):
    await club.play_match(variant="four")
    assert "Wins so far" not in text(club.table)
    await club.play_match(3, variant="four")
    assert "Wins so far" not in text(club.table), "three are another company"
    await club.play_match(cpus=1)
    wins = await club.bot.database.fetch("SELECT SUM(won) FROM results WHERE number != 2 AND user_id = $1", club.ada.id)
    assert f"**Ada**\xa0{wins[0][0]}" in text(club.table)
