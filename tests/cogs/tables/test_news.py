"""Whoever is not looking is told, once, in a server and in a DM alike."""

import pytest

from bot.base.times import DAY, HOUR, MINUTE
from tests.support.club import button, text


@pytest.fixture(params=["server", "dm"])
def here(request, club):
    return club.dm() if request.param == "dm" else club


async def start_slowly(here):
    await here.start_playing(variant="four", holes=1, **({"clock": 86400} if here.guild else {}))


async def told(here, happening):
    """Whom something notifies, an hour after everyone's last click and through a restart."""
    await here.wait(HOUR)
    before = len(here.notified)
    await happening()
    await here.wait(5)
    await here.restart()
    await here.wait(5 * MINUTE)
    return here.notified[before:]


async def test_the_end_of_a_match(here):
    await start_slowly(here)
    knocker = await here.mover()
    await here.press(knocker, here.grid(knocker), "Knock")
    last = await here.mover()

    async def finish():
        await here.press(last, here.table, "My grid")
        for label in ("Draw", "Discard"):
            await here.press(last, here.grid(last), label)

    assert await told(here, finish) == [knocker.id]
    assert "Final scores" in text(here.public[0])


async def test_nobody_is_told_of_an_end_that_they_were_there_for(here):
    await here.start(variant="four", holes=1)
    await here.finish()
    await here.wait(5 * MINUTE)
    assert here.notified == []


async def test_an_opponents_leaving(here):
    await start_slowly(here)
    leaver = await here.mover()
    [stayer] = {here.ada, here.bo} - {leaver}

    async def leave():
        await here.press(leaver, await here.slash(leaver, "golf leave"), "Leave")

    assert await told(here, leave) == [stayer.id]
    assert f"It's **{stayer.name}**'s turn" in text(here.table)


async def test_a_request_for_a_pause(here):
    await start_slowly(here)
    asker = await here.mover()
    [other] = {here.ada, here.bo} - {asker}
    assert await told(here, lambda: here.slash(asker, "golf pause")) == [other.id]
    assert "with a day's notice" in text(here.table)


async def test_a_challenge_that_is_declined(here):
    challenge = await here.slash(here.ada, "golf start", opponent=here.bo, **({"clock": 86400} if here.guild else {}))
    assert await told(here, lambda: here.press(here.bo, challenge, "Decline")) == [here.ada.id]


async def test_a_lobby_that_is_cancelled_or_handed_on(club):
    await club.lobby(3, clock=86400)
    assert await told(club, lambda: club.press(club.ada, club.table, "Leave")) == [club.bo.id]

    async def cancel():
        await club.press(club.bo, await club.press(club.bo, club.table, "Options"), "Close table")

    assert await told(club, cancel) == [club.cy.id]


async def test_a_match_that_a_manager_ends_or_that_closes_by_itself(club):
    await start_slowly(club)
    assert set(await told(club, lambda: club.slash(club.moderator, "golf-admin end"))) == {club.ada.id, club.bo.id}
    await club.start(people=1)
    club.stop_upkeep()
    await club.wait(7 * DAY + 1)
    assert "Your match is over" in text(club.table)


async def test_a_challenge_replaces_a_lobby_that_its_host_is_alone_in(club):
    await club.lobby(1)
    assert button(await club.slash(club.ada, "golf start", opponent=club.bo), "Accept")
    assert (await club.state()).challenged == club.bo.id


async def test_a_challenge_that_could_not_arrive_is_refused(club):
    stranger = club.env.create_user("Stranger")
    assert "aren't in this server" in text(await club.slash(club.ada, "golf start", opponent=stranger))


async def test_the_news_of_a_leaver_outlasts_the_cpus_moves_until_it_is_read(club):
    await club.start_playing(clock=86400)
    leaver = await club.mover()
    [other] = {club.ada, club.bo} - {leaver}
    await club.wait(600)
    await club.press(leaver, await club.slash(leaver, "golf leave"), "Leave")
    await club.wait(5)
    assert "The CPU, for" in text(club.table)
    assert "left the match." in club.table.content
    await club.press(other, club.table, "Draw")
    await club.move()
    assert "left the match." not in text(club.table)
