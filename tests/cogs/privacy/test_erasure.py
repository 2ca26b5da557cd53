"""Wherever the bot holds a name in memory, an erasure reaches it: at once, or by upkeep if another process made it."""

import pytest

from bot.base.times import MINUTE
from bot.boards.storage import results
from bot.privacy import service as privacy
from bot.tables.live import Tables
from cogs.tables.registry import registry_of
from cogs.tournaments.registry import tournaments_of

NAME = "Zebedee"


async def erase_here(club):
    await club.press_old(club.bo, await club.slash(club.bo, "golf privacy"), "golf:erase")


async def erase_elsewhere(club):
    await privacy.erase(Tables(club.bot.database, results), [], club.bo.id)
    await club.wait(10)


def is_named(club, sent):
    return NAME in sent or f"<@{club.bo.id}>" in sent


def sent_since(club, count):
    return str([request.json for request in club.env.http_requests[count:]])


# Each sets something up that names him, pauses for the erasure, and then has it sent again.


async def a_match(club, night):
    await club.start(3, variant="four", clock=90)
    yield
    await club.wait(50)  # Those who are not ready are pinged.
    await club.slash(club.ada, "golf table")


async def a_note_on_a_grid(club, night):
    await club.start_playing(3, variant="four")
    while await club.mover() is not club.bo:
        await club.turn()
    await club.press(club.ada, club.table, "Draw")  # She is told whose turn it is.
    yield
    await club.press(club.ada, club.grid(club.ada), "Refresh")


async def a_challenge(club, night):
    await club.slash(club.ada, "golf start", opponent=club.bo)
    yield
    await club.slash(club.ada, "golf table")


async def a_rematch(club, night):
    await club.play_match(variant="four")
    await club.press(club.ada, club.table, "Rematch")
    yield
    await club.slash(club.ada, "golf table")


async def a_replay(club, night):
    await club.start(variant="four", holes=1)
    replay = f"golf:frame:{(await club.state()).id}:0"
    await club.play_out()
    page = await club.press_old(club.ada, await club.slash(club.ada, "golf help"), replay)
    yield
    await club.press_old(club.ada, page, replay)


async def a_sign_up(club, night):
    await night.announce(2)
    await club.wait(3)
    yield
    await club.slash(club.cy, "golf table")


async def the_grids_of_a_past_round(club, night):
    await night.start(2)
    await night.play(club.ada, club.bo)
    yield
    await club.press(club.moderator, await night.press(club.moderator, "End"), "End the tournament")


async def a_finished_tournament(club, night):
    await night.start(2, rounds=1)
    await night.play(club.ada, club.bo)
    yield
    await night.press(club.cy, "Standings")


HOLDERS = [
    a_match,
    a_note_on_a_grid,
    a_challenge,
    a_rematch,
    a_replay,
    a_sign_up,
    the_grids_of_a_past_round,
    a_finished_tournament,
]


@pytest.mark.parametrize("erase", [erase_here, erase_elsewhere])
@pytest.mark.parametrize("holder", HOLDERS)
async def test_an_erased_name_is_not_sent_again(club, night, holder, erase):
    club.bo = club.people[1] = club.add(NAME)
    await club.wait(5 * MINUTE - 8)  # So that no clock runs out before the upkeep.
    steps = holder(club, night)
    await anext(steps)
    assert is_named(club, sent_since(club, 0))
    await erase(club)
    erased_at = len(club.env.http_requests)
    await anext(steps, None)
    await club.wait(3)
    assert club.env.http_requests[erased_at:]
    assert not is_named(club, sent_since(club, erased_at))
    assert NAME not in repr(
        [registry_of(club.bot).copies(), tournaments_of(club.bot).copies()]
    )  # Or a retry could still send it.


async def test_a_league_in_another_process_drops_an_erased_name_within_five_minutes(club, night):
    await night.start(2, format="open", round_length="1 day")
    await night.play(club.ada, club.bo)
    assert "Bo" in night.text
    await privacy.erase(Tables(club.bot.database, results), [], club.bo.id)
    await club.wait(5 * MINUTE + 3)
    assert "Bo" not in night.text
