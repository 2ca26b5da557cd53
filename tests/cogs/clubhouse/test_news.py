"""The clubhouse, the champion's role, and finding and posting things."""

import asyncio

from discord import PermissionOverwrite, Permissions

from bot.base.times import DAY, HOUR, now
from cogs.kit.delivery.channel import TableChannel
from tests.support.club import button, labels, text
from tests.support.clubhouse import choose, end_season, holders, news_in, open_clubhouse
from tests.support.days import go_to
from tests.support.looking import play_daily
from tests.support.statements import count_statements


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
    await night.press(club.ada, "My grid")
    await club.press(club.moderator, await night.press(club.moderator, "End"), "End only")
    assert "🥇 **Cy**" in text(clubhouse.history()[-1])
    assert holders(club, role) == {club.cy.id}
    await club.play_match(variant="four")
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin new-season"), "Start")
    assert "Season 1 is over" in text(clubhouse.history()[-1])
    [champion] = holders(club, role)
    assert champion in (club.ada.id, club.bo.id)
    await club.slash(club.cy, "golf tournament", round_length="5m", variant="four", holes=1, rounds=1)
    await night.press(club.cy, "Start")
    for person in (club.cy, club.ada):
        await night.press(person, "Join")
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


async def test_news_whose_post_was_cut_off_by_a_stop_is_posted_at_the_next_start(club, monkeypatch):
    clubhouse = await open_clubhouse(club)
    await club.play_match(variant="four")
    nonces = []

    async def stopped_while_it_waits(channel, screen, nonce):
        nonces.append(nonce)
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(TableChannel, "post", stopped_while_it_waits)
        await end_season(club)
    await club.restart()
    await club.wait(301)
    [news] = news_in(clubhouse)
    assert "Season 1 is over" in text(news)
    posts = [r.json for r in club.env.http_requests if r.path == f"/channels/{clubhouse.id}/messages"]
    assert posts[-1]["enforce_nonce"]
    assert [int(posts[-1]["nonce"])] == nonces, "so that Discord drops it, if the first had landed"


async def test_without_embed_links_the_news_is_in_plain_text(club):
    clubhouse = await open_clubhouse(club)
    with club.env._bot_scope():
        await club.bot.get_channel(clubhouse.id).set_permissions(club.bot.get_guild(club.id).me, embed_links=False)
    await club.env.settle()
    await play_daily(club, club.ada)
    await go_to(club, 9)
    assert "🥇 **Ada**" in text(news_in(clubhouse)[0])


async def test_a_round_of_upkeep_does_no_more_for_a_server_where_nothing_has_happened(club, monkeypatch):
    async def statements_in_upkeep():
        with monkeypatch.context() as patch:
            made = count_statements(patch)
            await go_to(club, 9)
        return len(made)

    await club.upkeep()
    without_a_clubhouse = await statements_in_upkeep()
    await open_clubhouse(club)
    await choose(club, "Choose the champion", club.guild.create_role("Champion"))
    await club.play_match(variant="four")
    await end_season(club)
    await club.upkeep()
    await go_to(club, 9)
    assert await statements_in_upkeep() <= without_a_clubhouse
