"""`/golf play`, and the guided practice that it gives a newcomer."""

import asyncio
import re

import pytest

from bot.base.caller import Caller, Player
from bot.base.times import DAY, HOUR
from bot.base.venue import Venue
from bot.boards.storage import results
from bot.tables import quick
from bot.tables.admission import Wishes
from bot.tables.live import Tables
from tests.support.club import button, labels, text


async def play_out(club, person):
    await club.play_out()
    return next(message for message in club.private(person) if "Final scores" in text(message))


async def test_it_deals_at_once_in_private_and_is_rated(club):
    grid = await club.slash(club.ada, "golf play", level="casual")
    assert "Hole 1 of 3" in text(grid)
    assert button(grid, "?")
    await club.wait(HOUR)
    assert "time" not in text(club.grid(club.ada))
    await club.move()
    final = await play_out(club, club.ada)
    assert re.search(r"\*\*Ada\*\* · \S+ · rating", text(final))
    assert club.public == []


async def test_play_again_keeps_the_options_and_the_final_scores_can_still_be_shared(club):
    await club.slash(club.ada, "golf play", holes=1, variant="four", level="rookie")
    final = await play_out(club, club.ada)
    again = await club.press(club.ada, final, "Play again")
    assert "Hole 1 of 1" in text(again)
    assert "Rookie" in again.attachments[0].description
    assert "Knock" in labels(again)
    shared = await club.press(club.ada, final, "Share")
    assert [message.id for message in club.public] == [shared.id]
    assert "Final scores" in text(shared)
    assert (await club.press(club.bo, shared, "Play")).flags.ephemeral


@pytest.mark.usefixtures("address")
async def test_an_open_match_is_resumed_from_any_channel_and_after_a_restart(club):
    opened = await club.press(club.ada, await club.slash(club.ada, "golf play", holes=2), "?")
    await club.restart()
    club.channel = club.guild.create_text_channel("other")
    resumed = await club.slash(club.ada, "golf play", variant="ten")
    assert labels(resumed) == labels(opened)
    assert "Resumed" in text(resumed)


async def test_it_can_be_left_and_its_rules_read(club):
    await club.slash(club.ada, "golf play", variant="nine")
    assert "Nine-Card Golf" in text(await club.slash(club.ada, "golf rules"))
    await club.press(club.ada, await club.slash(club.ada, "golf leave"), "Leave the match")
    assert "Hole 1 of 5" in text(await club.slash(club.ada, "golf play", holes=5))


async def test_two_commands_at_once_deal_one_match_and_another_server_has_its_own(database):
    tables = Tables(database, results)
    ada = Player(1, "Ada")
    dealt = await asyncio.gather(*(quick.deal(tables, Caller(ada, Venue(club, 1)), Wishes()) for club in (1, 1, 2)))
    assert dealt[0].table.id == dealt[1].table.id != dealt[2].table.id


async def test_a_newcomer_is_guided_through_the_first_hole_and_then_plays_for_real(club):
    grid = await club.press(club.ada, await club.slash(club.ada, "golf help"), "Play")
    assert "Rookie" in grid.attachments[0].description
    seen = []
    while "Hole 1 is over" not in (shown := text(club.grid(club.ada))):
        seen.append(shown)
        await club.move()
    assert max(screen.count("🎓") for screen in seen) == 1
    columns = [int(total.replace("−", "-")) for total in re.findall(r"\*\*(−?\d+)\*\*$", shown, re.MULTILINE)]
    assert len(columns) == 3
    assert f"You scored {sum(columns)}:" in shown
    await club.turn()
    assert "🎓" not in text(club.grid(club.ada))
    final = await play_out(club, club.ada)
    assert "rating" not in text(final)
    assert "Skip practice" not in labels(await club.press(club.ada, final, "Play for real"))
    assert "Skip practice" in labels(await club.press(club.ada, final, "Practise again"))
    assert "Skip practice" not in labels(await club.slash(club.ada, "golf play")), "the rated match is the one resumed"


async def test_the_practice_can_be_skipped_in_place_and_is_not_offered_again(club):
    practice = await club.slash(club.ada, "golf play")
    warning = await club.press(club.ada, practice, "Skip practice")
    assert "leaving it is a loss" in text(warning)
    practice = await club.press(club.ada, warning, "Keep practising")
    match = await club.press(club.ada, await club.press(club.ada, practice, "Skip practice"), "Deal")
    assert [message.id for message in club.private(club.ada)] == [practice.id]
    assert "Casual" in match.attachments[0].description
    await club.press(club.ada, await club.slash(club.ada, "golf leave"), "Leave the match")
    assert "Skip practice" not in labels(await club.slash(club.ada, "golf play"))


async def test_a_practice_that_was_never_played_is_offered_again(club):
    await club.slash(club.ada, "golf play")
    await club.wait(DAY + 1)
    assert "Skip practice" in labels(await club.slash(club.ada, "golf play"))


async def test_someone_who_has_played_at_a_table_is_not_guided(club):
    await club.start()
    assert "Skip practice" not in labels(await club.slash(club.bo, "golf play"))
