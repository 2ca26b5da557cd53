"""The clubhouse, the champion's role, and finding and posting things."""

from discord import PermissionOverwrite, Permissions

from bot.times import DAY, HOUR, now
from tests.support.club import button, labels, text
from tests.support.clubhouse import choose, holders, news_in, open_clubhouse
from tests.support.looking import play_daily


async def test_a_days_results_are_posted_once_and_a_day_without_play_is_not(club, address):
    clubhouse = await open_clubhouse(club)
    await play_daily(club, club.ada)
    shared = await club.press(club.ada, club.private(club.ada)[0], "Share")
    assert button(await club.press(club.bo, shared, "Play"), "?")
    for downtime in (DAY - now() % DAY + 9 * HOUR, 0, DAY):
        await club.restart(downtime)
        await club.wait(301)
    [news] = news_in(clubhouse)
    assert "🥇 **Ada**" in text(news)
    assert "Bo" not in text(news)
    assert button(news, "Play")


async def test_a_servers_streak_forgives_one_missed_day_as_a_players_does(club):
    clubhouse = await open_clubhouse(club)
    for person, days_to_the_next in ((club.ada, 2), (club.bo, 1)):
        await play_daily(club, person)
        await club.wait(days_to_the_next * DAY - now() % DAY + 10 * HOUR)
    assert "Server streak: 2 days" in text(clubhouse.history()[-1])


async def test_the_champions_role_follows_seasons_and_managers_tournaments(club, night, address):
    clubhouse = await open_clubhouse(club)
    role = club.guild.create_role("Champion")
    await choose(club, "Choose the champion", role)
    await night.start(3, format="open", rounds=1)
    await night.play(club.cy)
    await club.press(club.moderator, await night.press(club.moderator, "End"), "End only")
    assert "**Cy** wins" in text(clubhouse.history()[-1])
    assert holders(club, role) == {club.cy.id}
    await club.play_match(variant="four")
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin new-season"), "Start")
    assert "Season 1 is over" in text(clubhouse.history()[-1])
    [champion] = holders(club, role)
    assert champion in (club.ada.id, club.bo.id)
    await club.slash(club.cy, "golf tournament", round_length="5m", variant="four", holes=1, rounds=1)
    await night.press(club.cy, "Start")
    await night.press(club.cy, "Join")
    await night.play(club.cy)
    await club.wait(300)
    assert len(news_in(clubhouse)) == 3
    assert holders(club, role) == {champion}


async def test_a_role_that_moderates_anywhere_is_refused(club):
    bouncer = club.guild.create_role("Bouncer", permissions=Permissions(kick_members=True))
    warden = club.guild.create_role("Warden")
    club.guild.create_text_channel("yard", overwrites={warden: PermissionOverwrite(manage_messages=True)})
    await club.env.settle()
    for role in (bouncer, warden):
        assert "moderating powers" in text(await choose(club, "Choose the champion", role))


async def test_a_role_that_has_gained_moderating_powers_since_it_was_chosen_is_not_given(club, night):
    clubhouse = await open_clubhouse(club)
    role = club.guild.create_role("Champion")
    await choose(club, "Choose the champion", role)
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": Permissions(kick_members=True).value})
    await night.start(2, format="open", rounds=1)
    await night.play(club.ada, club.bo)
    assert len(news_in(clubhouse)) == 1, "the podium has been announced"
    assert holders(club, role) == set()


async def test_a_board_and_a_card_are_posted_with_nothing_personal(club):
    await club.play_match(variant="four")
    board = await club.press(club.ada, await club.slash(club.ada, "golf leaderboard"), "Post")
    card = await club.press(club.ada, await club.slash(club.ada, "golf stats", player=club.bo), "Post")
    assert [message.id for message in club.public[:2]] == [card.id, board.id]
    assert "**Ada**" in text(board)
    assert "you" not in text(board).lower()
    assert labels(board) == ["Leaderboard"]
    assert "**Bo**" in text(card)
    assert "Against you" not in text(card)


async def test_where_there_is_no_table_those_that_one_can_see_are_linked(club):
    lounge = club.guild.create_text_channel("lounge")
    hidden = club.guild.create_text_channel("staff", overwrites={club.ada: PermissionOverwrite(view_channel=False)})
    await club.env.settle()
    await club.bo.slash(lounge, "golf start")
    await club.bo.slash(hidden, "golf tournament")
    links = text(await club.slash(club.ada, "golf table"))
    assert f"/{lounge.id}/" in links
    assert f"/{hidden.id}/" not in links
    assert f"/{hidden.id}/" in text(await club.slash(club.cy, "golf table"))
