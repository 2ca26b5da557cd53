"""The champion's role and the news are brought into line whenever that becomes possible."""

from unittest.mock import Mock

import pytest
from discord import Permissions

from bot.base.times import DAY, MINUTE
from tests.support.club import button, text
from tests.support.clubhouse import choose, end_season, holders, news_in, open_clubhouse, settings

UPKEEP = 5 * MINUTE


@pytest.fixture
def role(club):
    return club.guild.create_role("Champion")


async def win_a_tournament(club, night, winner):
    await night.start(3, format="open", rounds=1)
    await night.play(winner)
    await night.press(club.ada, "My grid")  # A title needs a rival who played.
    await club.press(club.moderator, await night.press(club.moderator, "End"), "End only")


async def test_a_role_that_is_chosen_after_the_win_is_given(club, night, role, address):
    await win_a_tournament(club, night, club.cy)
    screen = await choose(club, "Choose the champion", role)
    assert holders(club, role) == {club.cy.id}
    assert "hidden from me" in text(screen)


async def test_a_role_that_discord_refuses_is_explained_and_moves_once_it_can(club, night, role):
    await choose(club, "Choose the champion", role)
    await win_a_tournament(club, night, club.cy)
    club.env.inject_error("*", "/guilds/*/members/*/roles/*", status=403, code=60003, times=4)
    await win_a_tournament(club, night, club.bo)
    said = text(await settings(club))
    assert "two-factor" in said
    assert f"take the role from <@{club.cy.id}>" in said
    assert "with the role" not in said
    await club.slash(club.ada, "golf daily")
    await club.wait(UPKEEP)
    assert holders(club, role) == {club.bo.id}


async def test_a_role_is_held_back_only_while_it_has_powers(club, night, role):
    await choose(club, "Choose the champion", role)
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": Permissions(ban_members=True).value})
    await win_a_tournament(club, night, club.cy)
    assert "gained moderating powers" in text(await settings(club))
    assert holders(club, role) == set()
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": 0})
    await club.wait(UPKEEP)
    assert holders(club, role) == {club.cy.id}


async def test_the_bot_makes_one_role_that_allows_nothing(club, night):
    await win_a_tournament(club, night, club.cy)
    offer = await settings(club)
    make = button(offer, "Create a role").custom_id
    for _ in range(2):
        screen = await club.press_old(club.moderator, offer, make)
    [made] = [each for each in club.bot.get_guild(club.guild.id).roles if each.name == "Golf Champion"]
    assert made.permissions.value == 0
    assert holders(club, made) == {club.cy.id}
    assert "hidden from me" not in text(screen)


async def test_what_was_deleted_is_called_deleted(club, role):
    clubhouse = await open_clubhouse(club)
    await choose(club, "Choose the champion", role)
    club.env.backend.delete_channel(clubhouse.id)
    club.env.backend.delete_role(club.guild.id, role.id)
    said = text(await settings(club))
    assert "The clubhouse was deleted" in said
    assert "role was deleted" in said
    assert "role was deleted" in text(await club.slash(club.moderator, "golf-admin status"))


async def test_news_waits_for_a_clubhouse_that_can_be_posted_in(club, night):
    club.env.backend.delete_channel((await open_clubhouse(club)).id)
    await win_a_tournament(club, night, club.cy)
    clubhouse = await open_clubhouse(club)
    await club.wait(UPKEEP)
    [news] = news_in(clubhouse)
    assert "🥇 **Cy**" in text(news)


async def test_a_season_topped_with_no_win_makes_no_champion(club, role):
    clubhouse = await open_clubhouse(club)
    await choose(club, "Choose the champion", role)
    await club.start_playing(variant="four")
    await club.press(club.bo, await club.slash(club.bo, "golf leave"), "Leave")
    await club.press(club.ada, await club.slash(club.ada, "golf leave"), "Stop")
    await end_season(club)
    assert holders(club, role) == set()
    assert news_in(clubhouse) == []


async def test_a_seasons_news_skips_no_place_and_leads_to_that_seasons_board(club):
    clubhouse = await open_clubhouse(club)
    await club.play_match(3, variant="four")
    await club.bot.database.write([("UPDATE tallies SET wins = 1 WHERE user_id != $1", (club.cy.id,))])
    await club.bot.database.write([("UPDATE tallies SET wins = 0 WHERE user_id = $1", (club.cy.id,))])
    for person, rating in ((club.ada, 1100), (club.cy, 1000), (club.bo, 900)):
        await club.bot.database.write([("UPDATE ratings SET mu = $2 WHERE user_id = $1", (person.id, rating))])
    await end_season(club)
    [news] = news_in(clubhouse)
    assert "#2 **Cy** · rating 1000\n🥉 **Bo**" in text(news)
    club.channel = clubhouse
    assert "Rating · Season 1" in text(await club.press(club.ada, news, "Leaderboard"))


async def test_a_tournament_with_one_entrant_makes_no_champion(club, night, role):
    await choose(club, "Choose the champion", role)
    await night.start(1, round_length="5m", rounds=1)
    await night.play(club.ada)
    await club.wait(UPKEEP)
    assert "too few people played" in night.text
    assert holders(club, role) == set()


async def test_discord_is_asked_about_a_champion_who_has_left_once_a_day_and_for_a_manager(club, night, role):
    await choose(club, "Choose the champion", role)
    club.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=404, code=10007, times=9)
    await win_a_tournament(club, night, club.cy)
    await club.wait(3 * UPKEEP)
    assert sum("/roles/" in request for request in club.requests()) == 1
    assert "has left" in text(await settings(club))


async def test_an_erased_champion_is_told_of_a_role_that_could_not_be_taken(club, night, role):
    await choose(club, "Choose the champion", role)
    await win_a_tournament(club, night, club.cy)
    club.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=403, code=60003)
    notice = await club.slash(club.cy, "golf privacy")
    assert "couldn't take away" in text(await club.press_old(club.cy, notice, "golf:erase"))


@pytest.mark.parametrize("failing", ["cogs.events.purge", "bot.clubhouse.service.move_role"])
async def test_upkeep_goes_on_after_a_fault_that_nobody_expected(club, role, errors, monkeypatch, failing):
    await choose(club, "Choose the champion", role)
    monkeypatch.setattr(failing, Mock(side_effect=ValueError("unexpected")))
    await club.wait(2 * UPKEEP)
    assert errors.take().count("ValueError: unexpected") == 2


async def test_a_champion_who_comes_back_without_the_role_gets_it_within_a_day(club, night, role):
    await choose(club, "Choose the champion", role)
    await win_a_tournament(club, night, club.cy)
    club.env.backend.remove_member_role(club.guild.id, club.cy.id, role.id)
    await club.restart(downtime=DAY)
    await club.wait(UPKEEP)
    assert holders(club, role) == {club.cy.id}


async def test_a_game_night_whose_only_rival_never_came_leaves_the_champion_be(club, night, role):
    await choose(club, "Choose the champion", role)
    await win_a_tournament(club, night, club.cy)
    await night.start(2, rounds=1)
    await night.press(club.ada, "My grid")
    await club.wait(91)
    await night.play(club.ada)
    assert "too few people played" in night.text
    assert holders(club, role) == {club.cy.id}


async def test_a_removed_winners_title_passes_to_nobody(club, night, role):
    await choose(club, "Choose the champion", role)
    await night.start(2, rounds=1)
    await night.play(club.ada, club.bo)
    [winner] = [person for person in club.people if person.id in holders(club, role)]
    question = await club.slash(club.moderator, "golf-admin remove-player", player=winner)
    assert "Nobody will have the champion's role" in text(question)
    await club.press(club.moderator, question, "Take")
    assert holders(club, role) == set()


async def test_when_a_seasons_winner_erases_their_data_no_place_moves(club, role, address):
    await choose(club, "Choose the champion", role)
    await club.play_match(variant="four")
    question = await club.slash(club.moderator, "golf-admin new-season")
    await club.press(club.moderator, question, "Start")
    [winner] = [person for person in club.people if person.id in holders(club, role)]
    [second] = {club.ada, club.bo} - {winner}
    assert f"role will go to <@{winner.id}>" in text(question)
    asked = await club.press(winner, await club.slash(winner, "golf privacy"), "Erase")
    assert "passes to nobody" in text(asked)
    await club.press(winner, asked, "Erase everything")
    await club.wait(UPKEEP)
    assert holders(club, role) == set()
    assert "#2 in season 1" in await club.details(second, "golf stats")
    board = text(await club.slash(second, "golf leaderboard", by="rating", season=1))
    assert "🥇 **Anonymous**" in board
    assert f"#2 **{second.name}**" in board
