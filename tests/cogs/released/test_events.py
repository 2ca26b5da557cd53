"""The second release's database, with its events in play, and the buttons that it added, each id written out whole."""

import pytest

from bot.base.caller import Caller
from bot.base.venue import Install, Venue
from bot.tables import playing
from cogs.kit.language import language_for
from engine.moves import KNOCK
from tests.support.club import button, labels, text
from tests.support.clubhouse import holders
from tests.support.released import press, restart_on

# As they are in club-6.sql.
GUILD = 1456074443980800005
MODERATOR = 1456074443980800017
ROLE = 1456074443980800023
DM = 1456074443980899999
PEOPLE = range(1456074443980800009, 1456074443980800014)
CHANNELS = {
    "golf": 1456074443980800008,
    "clubhouse": 1456074443980800018,
    "league": 1456074456563712103,
    "challenge": 1456074469146624006,
    "night": 1456074469146624019,
}
WON = 569515863678237819
LEAGUE = 114069429837485562
NIGHT = 72179259536828105
QUICK = 364942493274596537
GUIDED = 588621836569242619
CHALLENGE = 243246675202823376
PAUSED = 49236200761394407


@pytest.fixture
async def upgraded(club, tmp_path):
    club.channels = {name: club.guild.create_text_channel(name) for name in CHANNELS}
    club.role = club.guild.create_role("Champion")
    club.env.backend.guilds[club.guild.id].members[club.cy.id].role_ids.append(club.role.id)
    ours = {GUILD: club.guild, MODERATOR: club.moderator, ROLE: club.role}
    ours |= dict(zip(PEOPLE, club.people, strict=False))
    ours |= {CHANNELS[name]: channel for name, channel in club.channels.items()}
    await restart_on(club, "club-6.sql", ours, tmp_path, downtime=60)
    await club.wait(3)
    return club


@pytest.mark.usefixtures("address")
async def test_a_game_night_plays_on_to_its_end_and_the_champions_role_moves(upgraded, night):
    club = upgraded
    club.channel = club.channels["night"]
    await club.wait(5)
    assert "Round 2 of 2" in night.text
    assert night.text.count("75 pts") == 2
    assert holders(club, club.role) == {club.cy.id}

    assert button(await press(club, club.bo, f"golf:round-grid:{NIGHT}"), "Ready")
    await club.press(club.cy, await press(club, club.cy, f"golf:withdraw-ask:{NIGHT}"), "Leave")
    await night.play(club.ada, club.bo)
    assert "Final standings" in night.text
    assert len(club.channels["clubhouse"].history()) == 1
    assert holders(club, club.role)
    assert club.cy.id not in holders(club, club.role)


@pytest.mark.usefixtures("address")
async def test_a_league_keeps_its_scores_its_attempts_and_its_deal(upgraded, night):
    club = upgraded
    club.channel = club.channels["league"]
    assert "**Ada**" in text(await press(club, club.cy, f"golf:places:{LEAGUE}"))
    resumed = await press(club, club.bo, f"golf:round-grid:{LEAGUE}")
    latecomer = await press(club, club.people[3], f"golf:enter:{LEAGUE}")
    assert not button(resumed, "Ready")
    assert labels(resumed)[:4] == labels(latecomer)[:4]
    await press(club, club.moderator, f"golf:end-round:{LEAGUE}:1")
    assert "Round 2 of 2" in night.text


@pytest.mark.usefixtures("address")
async def test_a_paused_dm_is_still_paused_and_can_be_played_out(upgraded):
    tables = upgraded.bot.tables
    table = await tables.get(PAUSED)
    assert table.is_on_pause
    caller = Caller(table.players[table.match.board.turn], Venue(DM, DM), install=Install.DM)
    table, _ = await playing.move(tables, caller, PAUSED, KNOCK, table.match.board.position)
    assert table.match.board.out is not None


@pytest.mark.usefixtures("address")
async def test_a_challenge_is_accepted_and_own_settings_hold(upgraded):
    club = upgraded
    club.channel = club.channels["challenge"]
    await club.press_old(club.bo, await club.slash(club.ada, "golf table"), f"golf:accept:{CHALLENGE}")
    assert button(club.grid(club.bo), "Ready")
    assert language_for("de").say("Turn text mode off") in labels(await club.slash(club.people[4], "golf settings"))


async def test_every_other_button_of_the_second_release_does_its_job(upgraded):
    club = upgraded
    di = upgraded.people[3]
    board = "rating:season:six:1:0"
    for person, custom_id, values, words in [
        (club.ada, "golf:tournaments", [], "tournaments"),
        (club.ada, "golf:past-tournament", [str(WON)], "**Cy**"),
        (club.ada, f"golf:places-page:{WON}:0", [], "Final standings"),
        (club.ada, f"golf:post-board:{board}", [], "1013"),
        (club.ada, f"golf:post-card:{club.cy.id}", [], "974"),
        (club.ada, f"golf:again:{QUICK}", [], "Hole 1 of 1"),
        (club.bo, "golf:play", [], "Hole 1 of 3"),
        (club.bo, "golf:daily", [], "Final scores"),
        (di, f"golf:skip-practice:{GUIDED}", [], "a match that counts"),
        (club.cy, f"golf:withdraw:{LEAGUE}", [], "You left the tournament"),
        (club.moderator, f"golf:call-off-ask:{LEAGUE}", [], "End the tournament?"),
        (club.moderator, f"golf:call-off:{LEAGUE}", [], "tournament is over"),
        (club.moderator, f"golf:tee-off:{LEAGUE}", [], "tournament is over"),
        (club.moderator, "golf:clubhouse", [], club.channels["clubhouse"].mention),
        (club.moderator, "golf:clubhouse-channel", [club.channel], club.channel.mention),
        (club.moderator, "golf:champion-role", [str(club.role.id)], club.role.mention),
        (club.moderator, f"golf:remove-player:{club.bo.id}:1", [], "off this server's boards"),
        (club.cy, f"golf:holes:{CHALLENGE}:3", [], "Only the host"),
        (club.cy, f"golf:pause:{CHALLENGE}:1", [], "can be paused"),
        (club.cy, "golf:text-mode:1", [], "Text mode is on"),
        (club.cy, "golf:language", ["fr"], language_for("fr").say("**Text mode is on.**")),
    ]:
        assert words in text(await press(club, person, custom_id, *values)), custom_id
    await press(club, club.bo, f"golf:decline:{CHALLENGE}")
    assert not (await club.bot.tables.get(CHALLENGE)).is_open
