"""A daily round's deals: the same for all, and secret until the day ends. On both databases."""

import re

import pytest

from bot.base.times import DAY, HOUR, MINUTE, now
from tests.support.club import button, labels, text
from tests.support.looking import board, fair_deal, file_of, play_daily

pytestmark = pytest.mark.usefixtures("address")


async def test_the_daily_round_is_private_the_same_for_all_and_resumable(club):
    openings = []
    for person in (club.ada, club.bo):
        openings.append(labels(await club.press(person, await club.slash(person, "golf daily"), "?"))[:6])
    await club.restart()
    resumed = await club.slash(club.ada, "golf daily")
    assert openings[0] == openings[1] == labels(resumed)[:6]
    assert club.public == []
    assert "Hint" not in labels(resumed)


async def test_a_daily_round_shows_nothing_until_its_day_ends(club):
    final = await play_daily(club, club.ada)
    table_id = button(final, "Share").custom_id.split(":")[2]
    seed = (await club.bot.tables.get(int(table_id))).seed.hex()
    assert "Final scores" in text(await club.slash(club.ada, "golf daily"))
    final = club.private(club.ada)[0]
    for verb in ("review", "replay", "record"):
        assert "stay secret" in text(await club.press_old(club.ada, final, f"golf:{verb}:{table_id}"))
    assert seed not in text(await club.press_old(club.ada, final, f"golf:seed:{table_id}"))
    assert "daily round appears here at" in text(await club.slash(club.bo, "golf history", player=club.ada))
    shared = await club.press(club.ada, final, "Share")
    assert not shared.flags.ephemeral
    assert re.search("[♠♥♦♣]|Joker", text(shared)) is None
    export = await club.press(club.ada, await club.slash(club.ada, "golf privacy"), "Download")
    assert seed not in text(final) + file_of(club, export).decode()
    assert re.search(r"\*\*Ada\*\* \(you\) · \d+ strokes", await board(club, by="daily"))
    assert "Nobody is on this board" in await board(club, by="wins")

    await club.restart(downtime=DAY + HOUR)
    assert seed in await fair_deal(club, club.ada)
    assert "1 daily round" in text(await club.slash(club.ada, "golf stats"))
    assert "Nobody is on this board" in await board(club, by="daily")
    assert "🔥\xa02" in text(await club.press(club.ada, await play_daily(club, club.ada), "Share"))
    assert "Daily streak: 2 (best 2)" in text(await club.slash(club.ada, "golf stats"))
    assert "2 rounds" in await club.details(club.ada, "golf leaderboard", by="daily", period="all")


async def test_the_secret_behind_a_days_deals_is_purged_once_that_day_is_over(club):
    await club.slash(club.ada, "golf daily")
    for downtime, secrets in [(0, 1), (2 * DAY, 0)]:
        await club.restart(downtime=downtime)
        await club.wait(301)
        assert len(await club.bot.database.fetch("SELECT * FROM daily_secrets")) == secrets


async def test_an_unfinished_daily_round_closes_without_blame_and_is_not_ranked(club):
    await club.slash(club.ada, "golf daily")
    for _ in range(4):
        await club.move()
    await club.restart(downtime=DAY + HOUR - now() % DAY - MINUTE)
    await club.wait(2 * MINUTE)
    closed = text(await club.press(club.ada, club.grid(club.ada), "Draw"))
    assert "This round was left unfinished" in closed
    assert "· left" not in closed
    assert "Nobody is on this board" in await board(club, by="daily", period="all")


async def test_a_daily_round_in_play_at_midnight_may_be_finished_and_its_deals_stay_secret_until_then(club):
    await play_daily(club, club.bo)
    await club.restart(downtime=DAY - now() % DAY - MINUTE)
    await club.slash(club.ada, "golf daily")
    await club.move()
    await club.wait(30 * MINUTE)
    assert "daily round appears here at" in text(await club.slash(club.ada, "golf history", player=club.bo))
    assert "1 January" in text(await club.press(club.ada, await play_daily(club, club.ada), "Share"))
    await club.wait(31 * MINUTE)
    assert "1 January" in text(await club.slash(club.ada, "golf history"))


async def test_a_round_is_shared_once_and_only_where_golf_may_be_played(club):
    final = await play_daily(club, club.ada)
    elsewhere = club.guild.create_text_channel("games")
    settings = await club.slash(club.moderator, "golf-admin settings")
    await club.press_old(club.moderator, settings, "golf:channels", elsewhere)
    assert "matches start in" in text(await club.press(club.ada, final, "Share"))
    await club.press_old(club.moderator, settings, "golf:channels", club.channel)
    await club.press(club.ada, final, "Share")
    await club.restart()
    assert "already shared" in text(await club.press(club.ada, final, "Share"))
    assert len(club.public) == 1
