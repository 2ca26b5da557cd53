"""The database that version 1.1.0 wrote: a streak, puzzles, a tour, a ping list, and a league and matches in play."""

import pytest

from tests.support.club import button, text
from tests.support.clubhouse import holders
from tests.support.released import press, restart_on

# As they are in club-11.sql.
GUILD = 1456074443980800005
MODERATOR = 1456074443980800017
ROLE = 1456074443980800024
PEOPLE = range(1456074443980800009, 1456074443980800014)
CHANNELS = {
    "golf": 1456074443980800008,
    "clubhouse": 1456074443980800018,
    "league": 1457071014805504003,
    "paused": 1457071027388416000,
    "unrated": 1457071027388416029,
    "lobby": 1457071027388416065,
}
LEAGUE = 3881046421625586878
PAUSED = 1381122630887571933
UNRATED = 1043713540383299203
LOBBY = 2452509906647248442
PUZZLE = 2350384527674750779
SECONDS_PLAYED = 237_609

pytestmark = pytest.mark.usefixtures("address")


@pytest.fixture
async def upgraded(club, tmp_path):
    club.channels = {name: club.guild.create_text_channel(name) for name in CHANNELS}
    club.role = club.guild.create_role("Champion")
    club.env.backend.guilds[club.guild.id].members[club.bo.id].role_ids.append(club.role.id)
    ours = {GUILD: club.guild, MODERATOR: club.moderator, ROLE: club.role}
    ours |= dict(zip(PEOPLE, club.people, strict=False))
    ours |= {CHANNELS[name]: channel for name, channel in club.channels.items()}
    await restart_on(club, "club-11.sql", ours, tmp_path, downtime=SECONDS_PLAYED + 60)
    await club.wait(3)
    return club


async def test_a_streak_a_handicap_the_tour_and_a_run_of_puzzles_carry_on(upgraded):
    club = upgraded
    card = text(await club.slash(club.ada, "golf stats"))
    assert "Daily streak: 3 (best 3)" in card
    assert "Handicap 21.6" in card
    tour = await club.slash(club.ada, "golf tour")
    assert "Rookie · won 1, lost 0. Dash · won 0, lost 1" in tour.attachments[0].description
    assert "Right in a row: 3 (best 3)" in text(await press(club, club.ada, f"golf:answer:{PUZZLE}:0:take"))


async def test_the_boards_the_champion_and_a_removal_stand(upgraded):
    club = upgraded
    assert "🥇 **Bo** · 1034" in text(await club.slash(club.ada, "golf leaderboard", season=1))
    daily = text(await club.slash(club.ada, "golf leaderboard", by="daily", period="all"))
    assert "**Bo** · 60 points" in daily
    assert "Di" not in daily
    await club.wait(600)
    assert holders(club, club.role) == {club.bo.id}


async def test_a_lobby_calls_those_on_the_ping_list(upgraded):
    club = upgraded
    club.channel = club.channels["lobby"]
    await press(club, club.ada, f"golf:call:{LOBBY}")
    assert club.pings == [club.cy.id]


async def test_a_league_keeps_its_scores_and_plays_on(upgraded, night):
    club = upgraded
    club.channel = club.channels["league"]
    assert text(await press(club, club.cy, f"golf:places:{LEAGUE}")).count("14 strokes") == 2
    assert button(await press(club, club.cy, f"golf:round-grid:{LEAGUE}"), "Ready")
    await press(club, club.moderator, f"golf:end-round:{LEAGUE}:1")
    assert "Round 2 of 2" in night.text


async def test_a_pause_goes_on_and_an_unrated_match_stays_unrated(upgraded):
    club = upgraded
    assert (await club.bot.tables.get(PAUSED)).is_on_pause
    club.channel = club.channels["unrated"]
    await club.play_out()
    assert club.over
    assert (await club.bot.tables.get(UNRATED)).outcome.ratings == {}
