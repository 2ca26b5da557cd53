"""Ratings, seasons and cards, through the real bot on both databases."""

import re

import pytest

from tests.support.club import button, text
from tests.support.looking import board, open_newest

pytestmark = pytest.mark.usefixtures("address")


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
