"""A daily round that people come back for."""

import re

import pytest

from bot.base.times import DAY, HOUR, now
from tests.support.club import button, labels, text
from tests.support.clubhouse import open_clubhouse
from tests.support.days import go_to, play_round
from tests.support.looking import play_daily


async def ending(club, person):
    return await club.slash(person, "golf daily")


async def points(club, period="all"):
    board = text(await club.slash(club.cy, "golf leaderboard", by="daily", period=period))
    return {name: int(figure) for name, figure in re.findall(r"\*\*(\w+)\*\*.*?(\d+) points", board)}


async def days_and_seasons(club, value, menu):
    settings = await club.press(club.moderator, await club.slash(club.moderator, "golf-admin settings"), "Days")
    return await club.pick(club.moderator, settings, value, menu)


async def remind(club, person):
    await club.press(person, await club.slash(person, "golf settings"), "Remind me")


async def test_the_ending_leads_with_strokes_place_and_streak_and_tells_of_a_mulligan(club):
    await play_round(club, club.ada)
    assert "the first to play" in text(await ending(club, club.ada))
    await go_to(club, 12, days_on=2)
    await play_round(club, club.bo)
    await club.slash(club.ada, "golf daily")
    await club.play_out()
    said = text(club.private(club.ada)[0])
    assert re.match(r"Final scores\n### \d+ strokes · #[12] of 2 so far · 🔥 2 days\n", said)
    assert "mulligan" in said
    share = text(await club.press(club.ada, club.private(club.ada)[0], "Share"))
    assert re.fullmatch(r"⛳ \*\*Ada\*\* · 3 January\n[🟩🟨🟥]{3} \d+ strokes · 🔥\xa02", share)


async def test_a_day_that_cut_a_streak_is_not_called_a_mulligan(club):
    for _ in range(2):
        await play_round(club, club.ada)
        await go_to(club, 12, days_on=2)
    said = text(await play_daily(club, club.ada))
    assert "which cut your streak" in said
    assert "mulligan" not in said


@pytest.mark.usefixtures("address")
async def test_points_add_up_day_by_day_and_follow_a_removal(club):
    await play_round(club, club.ada)
    assert await points(club) == {"Ada": 10}
    await play_round(club, club.bo)
    first_day = await points(club)
    assert sum(first_day.values()) == 40
    await go_to(club, 12)
    await play_round(club, club.ada)
    assert await points(club, "month") == {"Ada": first_day["Ada"] + 10, "Bo": first_day["Bo"]}
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin remove-result", match=2), "Remove")
    assert await points(club) == {"Ada": 20}


async def test_a_removed_player_is_out_of_the_field_until_they_are_put_back(club):
    for person in (club.ada, club.bo):
        await play_round(club, person)
    before = await points(club)
    winner, loser = sorted((club.ada, club.bo), key=lambda person: -before[person.name])
    for expected in ({winner.name: 10}, before):
        question = await club.slash(club.moderator, "golf-admin remove-player", player=loser)
        await club.press(club.moderator, question, "", "remove-player")
        assert await points(club) == expected


@pytest.mark.usefixtures("address")
async def test_someone_who_erases_their_data_stays_in_the_field_that_others_beat(club):
    for person in (club.ada, club.bo):
        await play_round(club, person)
    before = await points(club)
    await play_round(club, club.cy)
    await club.press_old(club.bo, await club.slash(club.bo, "golf privacy"), "golf:erase")
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin remove-result", match=3), "Remove")
    assert await points(club) == {"Ada": before["Ada"]}


async def test_yesterday_is_one_tap_away_with_ones_review_and_the_card_remembers(club):
    for person in (club.ada, club.bo):
        await play_round(club, person)
    await go_to(club, 2)
    yesterday = await club.press(club.ada, await club.slash(club.ada, "golf leaderboard", by="daily"), "Yesterday")
    assert "Your review" in text(await club.press(club.ada, yesterday, "Review my round"))
    winner = club.ada if "🥇 **Ada" in text(yesterday) else club.bo
    assert "1 daily round · 1 day won" in text(await club.slash(winner, "golf stats"))


@pytest.mark.usefixtures("address")
async def test_in_california_the_day_changes_at_their_midnight_with_no_second_attempt(club):
    await days_and_seasons(club, "-8", "When the day")
    await go_to(club, 12, days_on=2)
    await play_round(club, club.ada)
    await go_to(club, 23, days_on=0)
    assert now() % DAY // HOUR == 7
    assert "Final scores" in text(await ending(club, club.ada))
    assert "appears here at" in text(await club.slash(club.ada, "golf history"))
    await go_to(club, 0)
    assert button(await ending(club, club.ada), "?")


async def test_anyone_in_a_conversation_chooses_when_its_day_begins_but_not_on_a_server(club):
    settings = await club.slash(club.ada, "golf settings")
    assert "Manage Server" in text(await club.press_old(club.ada, settings, "golf:day-offset:1", "9"))
    dm = club.dm()
    assert "new hour" in text(await dm.pick(dm.bo, await dm.slash(dm.bo, "golf settings"), "9", "When the day"))


async def noted_as_reminded(club):
    return {row[0] for row in await club.bot.database.fetch("SELECT user_id FROM subscriptions WHERE called_at > 0")}


async def test_remind_me_is_offered_only_where_it_can_work(club):
    await play_round(club, club.ada)
    assert "Remind me" not in labels(await ending(club, club.ada))
    clubhouse = await open_clubhouse(club)
    assert button(clubhouse.history()[0], "Play")
    await club.press(club.ada, await ending(club, club.ada), "Remind me")
    assert "Remind me" not in labels(await ending(club, club.ada))


@pytest.mark.usefixtures("address")
async def test_the_morning_post_reminds_those_who_asked_played_lately_and_have_not_today(club):
    clubhouse = await open_clubhouse(club)
    ada, bo, cy, di = club.people[:4]
    for person in (ada, bo, cy):
        await remind(club, person)
    for person in (ada, bo, di):
        await play_round(club, person)
    await go_to(club, 8)
    await play_round(club, bo)
    assert club.notified == []
    await go_to(club, 9, days_on=0)
    await club.restart()
    await go_to(club, 10, days_on=0)
    assert club.notified == [ada.id]
    assert await noted_as_reminded(club) == {ada.id}
    assert len(clubhouse.history()) == 2


async def test_reminders_go_on_after_an_empty_day_and_stop_after_a_week(club):
    clubhouse = await open_clubhouse(club)
    await remind(club, club.ada)
    await play_round(club, club.ada)
    for _ in range(9):
        await go_to(club, 9)
    assert club.notified == [club.ada.id] * 7
    assert len(clubhouse.history()) == 1 + 7


async def test_a_month_has_its_winner_and_a_timed_season_its_end(club):
    clubhouse = await open_clubhouse(club)
    assert "Season 1 ends" in text(await days_and_seasons(club, "1", "When seasons"))
    await club.play_match(variant="four")
    await play_round(club, club.cy)
    await go_to(club, 23, days_on=30)
    assert "hasn't been played" in text(await club.slash(club.ada, "golf leaderboard", season=2))
    for hour in (9, 10):
        await go_to(club, hour, days_on=int(hour == 9))
    _, season, month = map(text, clubhouse.history())
    assert "Season 1 is over" in season
    assert "January" in month
    assert "**Cy** · 10 points" in month
    assert "in season 1" in text(await club.press(club.ada, await club.slash(club.ada, "golf stats"), "Details"))
    assert "hasn't been played" in text(await club.slash(club.ada, "golf leaderboard", season=3))


async def test_an_outage_ends_no_streak(club):
    await play_round(club, club.ada)
    await club.restart(downtime=4 * DAY)
    await play_round(club, club.ada)
    assert "🔥 2 days" in text(await ending(club, club.ada))


@pytest.mark.usefixtures("address")
async def test_a_league_opens_each_round_at_the_bottom_and_reminds_twice_those_who_asked(club, night):
    await night.announce(3, round_length="2h")
    for person in (club.ada, club.bo):
        await night.press(person, "Remind me")
    await night.press(club.moderator, "Start")
    first = night.live
    await night.play(club.ada)
    await club.wait(110 * 60)
    await club.restart()
    await club.wait(5)
    assert sorted(club.notified) == [club.ada.id, club.bo.id, club.bo.id]
    await club.wait(16 * 60)
    assert night.live.id > first.id
    assert "Fewest strokes in round 1: **Ada**" in night.text
    assert sorted(club.pings) == [club.ada.id, club.bo.id]


async def test_a_leagues_last_reminder_outlasts_a_clock_that_is_set_back(club, night, monkeypatch):
    await night.announce(2, round_length="2h")
    await night.press(club.bo, "Remind me")
    await night.press(club.moderator, "Start")
    await club.wait(60)
    for module in ("bot.base.tasks", "cogs.tournaments.messages"):
        monkeypatch.setattr(f"{module}.now", lambda: now() - 2)
    await club.wait(110 * 60)
    assert club.notified == [club.bo.id] * 2
    assert await noted_as_reminded(club) == {club.bo.id}
