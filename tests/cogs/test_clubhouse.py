"""Ratings, boards, history, coaching, the daily round and privacy, through the real bot on both databases."""

import json
import re

import discord
import pytest

from bot.storage.copying import TABLES
from bot.times import DAY, HOUR, MINUTE, now
from engine.ai import coach
from engine.record import Record
from engine.shuffle import seed_hash
from tests.support.club import button, labels, parts, text

pytestmark = pytest.mark.usefixtures("address")


def file_of(club, message):
    return club.env.backend.cdn.get(message.attachments[0].url)


async def board(club, **options):
    return text(await club.slash(club.ada, "golf leaderboard", **options))


async def open_newest(club, person):
    history = await club.slash(person, "golf history")
    return await club.pick(person, history, parts(history)[0].options[0].value)


async def fair_deal(club, person):
    return text(await club.press(person, await open_newest(club, person), "Fair deal"))


async def play_daily(club, person):
    await club.slash(person, "golf daily")
    await club.play_out()
    return club.private(person)[0]


async def stored_text(club):
    return str([tuple(row) for table in TABLES for row in await club.bot.database.fetch(f"SELECT * FROM {table}")])


async def test_the_final_scores_show_rating_changes_and_newcomers_are_provisional(club):
    await club.play_match()
    ratings = re.findall(r"rating (\d+) \(([+−])(\d+)\)", text(club.table))
    assert [(int(r) - 1000, sign) for r, sign, _ in ratings] == [(int(ratings[0][2]), "+"), (-int(ratings[1][2]), "−")]
    assert re.findall(r"· (\d+)\?", await board(club)) == [rating for rating, _, _ in ratings]


async def test_nothing_crosses_from_one_server_to_another(club):
    await club.play_match()
    review = button(club.table, "Review").custom_id
    club.guild = club.env.create_guild("Elsewhere")
    club.channel = club.guild.create_text_channel("golf")
    club.ada = club.guild.add_member(club.ada.user)
    assert "Nobody is on this board" in await board(club)
    assert "no results" in text(await club.slash(club.ada, "golf stats"))
    history = await club.slash(club.ada, "golf history")
    assert "no past matches" in text(history)
    assert "That table is gone" in text(await club.press_old(club.ada, history, review))


async def test_a_new_season_starts_afresh_and_keeps_the_old_standings(club):
    await club.play_match(variant="four")
    before = await board(club)
    question = await club.slash(club.moderator, "golf-admin new-season")
    start = button(question, "Start season 2").custom_id
    for _ in range(2):
        assert text(await club.press_old(club.moderator, question, start)) == "Season 2 has begun."
    assert "Nobody is on this board" in await board(club)
    assert await board(club, season=1) == before
    assert "hasn't been played here" in await board(club, season=3)
    page = await club.pick(club.ada, await club.slash(club.ada, "golf leaderboard"), "wins")
    assert text(await club.pick(club.ada, page, "all", "Period")).count(" win") == 2
    assert "earlier season" in text(await club.slash(club.moderator, "golf-admin remove-result", match=1))


async def test_a_moderator_removes_a_result(club):
    await club.play_match(variant="four")
    before = await board(club)
    await club.play_match(3, variant="four")
    assert "Match 2" in text(await open_newest(club, club.ada))
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin remove-result", match=2), "Remove")
    assert await board(club) == before
    assert "removed already" in text(await club.slash(club.moderator, "golf-admin remove-result", match=2))


async def test_a_players_card_has_a_chart_and_their_record_against_the_caller(club):
    await club.play_match()
    winner, loser = (club.ada, club.bo) if "🏆 **Ada**" in text(club.table) else (club.bo, club.ada)
    card = await club.slash(loser, "golf stats", player=winner)
    for line in ("1 match · 1 win", "Against you: 1 won, 0 lost, 0 tied"):
        assert line in text(card)
    details = text(await club.press(loser, card, "Details"))
    for line in ("Wins in a row: 1 (best 1)", "best hole", "provisional"):
        assert line in details
    assert "Rating in season 1: from 1000" in card.attachments[0].description


async def test_the_seed_is_promised_at_the_start_and_revealed_only_at_the_end(club):
    await club.start(holes=1)
    seed = (await club.state()).seed
    assert seed_hash(seed) in text(await club.press(club.ada, club.grid(club.ada), "Scores"))
    table_id = (await club.state()).id
    for verb in ("record", "seed"):
        assert "isn't over" in text(await club.press_old(club.ada, club.table, f"golf:{verb}:{table_id}"))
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
    assert "not counted" in text(await club.slash(club.ada, "golf history"))


async def test_a_rated_match_gives_no_hints(club):
    await club.start()
    assert "Hint" not in labels(club.grid(club.ada))
    hint = f"golf:hint:{(await club.state()).id}"
    assert "only for practice" in text(await club.press_old(club.ada, club.grid(club.ada), hint))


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
    for verb in ("review", "replay", "record", "seed"):
        assert "stay secret" in text(await club.press_old(club.ada, final, f"golf:{verb}:{table_id}"))
    assert "The daily round is listed from" in text(await club.slash(club.bo, "golf history", player=club.ada))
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
    assert "The daily round is listed from" in text(await club.slash(club.ada, "golf history", player=club.bo))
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


async def test_a_person_downloads_and_erases_their_data_and_others_keep_theirs(club):
    await club.play_match(variant="four")
    await club.start_playing(3, turns=3, variant="four", holes=1)
    await club.slash(club.bo, "golf daily")
    notice = await club.slash(club.bo, "golf privacy")
    data = json.loads(file_of(club, await club.press(club.bo, notice, "Download")))
    assert [row["name"] for row in data["members"]] == ["Bo"]
    assert len(data["results"]) == 1
    assert len(data["seats"]) == 3
    assert "Ada" not in str(data)

    await club.press(club.bo, await club.press(club.bo, notice, "Erase my data"), "Erase everything")
    assert not re.search(r"\bBo\b", text(club.table) + club.table.attachments[0].description)
    await club.play_out()
    stored = await stored_text(club)
    assert str(club.bo.id) not in stored
    assert "'Bo'" not in stored
    assert "2 matches" in await club.details(club.ada, "golf leaderboard")
    record = await club.press(club.ada, await open_newest(club, club.ada), "Download")
    assert Record.loads(file_of(club, record)).names == ["Ada", "Player 2", "Cy"]
    assert "one attempt" in text(await club.slash(club.bo, "golf daily"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_is_erased_thirty_days_after_the_bot_is_removed(club, while_down):
    await club.play_match(variant="four")
    await club.wait(301)
    if while_down:
        del club.env.backend.guilds[club.guild.id]
    else:
        club.env.backend.remove_guild(club.guild.id)
    for days, kept in [(0, True), (29.9, True), (0.1, False)]:
        await club.restart(downtime=days * DAY)
        await club.wait(301)
        assert (str(club.ada.id) in await stored_text(club)) is kept
    assert str(club.guild.id) not in await stored_text(club)
