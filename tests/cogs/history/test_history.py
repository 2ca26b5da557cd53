"""A past match's seed, replay and review, and practice, through the real bot on both databases."""

import re

import discord
import pytest

from engine.ai import coach
from engine.record import Record
from engine.shuffle import seed_hash
from tests.support.club import button, labels, parts, text
from tests.support.looking import board, fair_deal, file_of, open_newest

pytestmark = pytest.mark.usefixtures("address")


async def test_the_seed_is_promised_at_the_start_and_revealed_only_at_the_end(club):
    await club.start(holes=1)
    seed = (await club.state()).seed
    promise = await club.press(club.ada, await club.press(club.ada, club.grid(club.ada), "Scores"), "Fair deal")
    assert seed_hash(seed) in text(promise)
    assert seed.hex() not in text(promise)
    table_id = (await club.state()).id
    assert "isn't over" in text(await club.press_old(club.ada, club.table, f"golf:record:{table_id}"))
    while not club.over:
        assert seed.hex() not in str([request.json for request in club.env.http_requests[-5:]])
        await club.move()
    assert not re.search("[0-9a-f]{32}", text(club.table))
    assert seed.hex() in await fair_deal(club, club.bo)
    download = await club.press(club.bo, await open_newest(club, club.bo), "Download")
    assert Record.loads(file_of(club, download)).seed == seed


async def test_a_replay_steps_through_every_turn(club):
    await club.play_match(holes=2)
    replay = await club.press(club.ada, await open_newest(club, club.ada), "Replay")
    titles = [replay.embeds[0].title]
    while button(replay, "Next"):
        replay = await club.press(club.ada, replay, "Next")
        titles.append(replay.embeds[0].title)
    hole = ["the opening", *(f"turn {n}" for n in range(1, 8)), "the result"]
    assert titles == [f"Replay · Hole {number}, {moment}" for number in (1, 2) for moment in hole]
    assert (await club.pick(club.ada, replay, "0")).embeds[0].title == titles[0]


async def test_a_review_is_private_and_pictures_the_costliest_moves(club):
    await club.play_match(holes=2)
    review = await club.press(club.ada, club.table, "Review")
    assert re.search(
        r"You gave away .* a hole.\nTypical: Rookie.*\n(Lucky cards saved|Unlucky cards cost) you", text(review)
    )
    costs = []
    for label in ("Mistake 1", "Mistake 2", "Mistake 3"):
        review = await club.press(club.ada, review, label)
        costs.append(float(re.search(r"this cost ([\d.]+)", text(review))[1]))
    assert review.flags.ephemeral
    assert len(review.attachments) == 1
    assert costs == sorted(costs, reverse=True)
    assert "weren't in this match" in text(await club.press(club.cy, club.table, "Review"))


async def test_practice_has_hints_and_stays_off_the_leaderboard(club):
    await club.lobby(1, holes=1)
    await club.option("Practice")
    await club.begin()
    for _ in range(2):
        await club.move()
    hinted = await club.press(club.ada, club.grid(club.ada), "Hint")
    best = coach.hint((await club.state()).match.view(0)).move
    assert [p.custom_id.split(":")[-1] for p in parts(hinted) if p.style is discord.ButtonStyle.success] == [str(best)]
    assert "💡" in text(hinted)
    await club.move()
    assert "💡" in text(club.grid(club.ada)), "a hint lasts for the turn"
    await club.move()
    assert "💡" not in text(club.grid(club.ada))
    await club.play_out()
    assert "Nobody is on this board" in await board(club, by="wins")
    assert "· Practice" in text(await club.slash(club.ada, "golf history"))


async def test_a_rated_match_gives_no_hints(club):
    await club.start()
    assert "Hint" not in labels(club.grid(club.ada))
    hint = f"golf:hint:{(await club.state()).id}"
    assert "only for practice" in text(await club.press_old(club.ada, club.grid(club.ada), hint))


async def test_a_hint_on_the_last_move_of_a_hole_is_not_carried_into_the_next(club):
    await club.lobby(1, holes=2)
    await club.option("Practice")
    await club.begin()
    while (await club.state()).match.board.number == 1:
        await club.press(club.ada, club.grid(club.ada), "Hint")
        await club.move()
    assert "💡" not in text(club.grid(club.ada))
