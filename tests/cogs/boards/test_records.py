"""Boards, cards and history tell the truth: who is who, what counted, and why not."""

import json
import threading

import pytest

from bot.base.calendar import UTC
from bot.base.caller import Caller, Player
from bot.base.venue import Venue
from bot.boards.leaderboard import By, Line, Page, Period, Query
from bot.boards.ratings import Rating
from bot.boards.reading import choose
from bot.boards.storage import pages, results
from bot.boards.tallies import day_period, season_period
from bot.pictures import render
from bot.pictures.encoding import png
from bot.rules.setup import Setup
from bot.tables.live import Tables
from bot.tables.table import Mark
from cogs.boards.screens.leaderboard import leaderboard_screen
from cogs.kit.language import ENGLISH
from cogs.kit.words.naming import plain_names
from engine.rules import Rules
from engine.seats import Level
from tests.support.club import button, parts, text
from tests.support.tables import finish_match, play_match, start_match


async def play_unrated(tables, **options):
    """A match with changed card values, which an earlier version dealt."""
    table = await start_match(tables, 1, 2, setup=Setup(Rules.of("four", {"K": "7"}), holes=1), **options)
    return await finish_match(tables, await tables.change(table.id, lambda dealt: dealt.marked(Mark.OLD_TERMS)))


A_DAILY_ROUND = """INSERT INTO tallies (guild_id, period, scope, user_id, matches, wins, holes, strokes)
                   VALUES ($1, $2, 'daily', 1, 1, 0, 3, 20)"""


async def board(club, person=None, **options):
    return text(await club.slash(person or club.ada, "golf leaderboard", **options))


async def open_newest(club, reader, player):
    history = await club.slash(reader, "golf history", player=player)
    return await club.pick(reader, history, parts(history)[0].options[0].value)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Sam", ("Sam (@one)", "Sam (@two)")),
        ("s\u0430m.", ("Sam (@one)", "s\u0430m. (@two)")),
        ("🤖 Pro", ("Sam", "🤖 Pro (@two)")),
        ("\u3164", ("Sam", "two")),
        ("Z" + "\u0301" * 20, ("Sam", "Z\u0301\u0301")),
    ],
)
def test_everyone_at_a_table_is_distinct_and_readable(name, shown):
    assert plain_names((Player(1, "Sam", "one"), Player(2, name, "two"), Player(level=Level.PRO)), ENGLISH) == (
        *shown,
        "Pro",
    )


async def test_namesakes_are_told_apart_and_a_new_name_reaches_the_table_and_the_board(club):
    club.people[:2] = first, second = club.add("one", nick="Sam"), club.add("two", nick="Sam")
    await club.play_match(variant="four")
    assert "two" in await board(club)
    await club.start_playing()
    club.env.backend.guilds[club.guild.id].members[second.id].nick = "Samira"
    await club.press(second, club.grid(second), "Refresh")
    assert "Samira" in club.table.attachments[0].description
    assert {"Sam", "Samira"} <= set((await board(club, first)).split("**"))


async def test_an_empty_board_says_what_it_takes_and_one_match_lists_a_loser_without_a_medal(club):
    assert "Finish a match" in await board(club)
    await club.start(1, variant="four")
    await club.press(club.ada, await club.slash(club.ada, "golf leave"), "Leave")
    assert "#1 **Ada** (you) · unrated" in await board(club, by="rating")
    assert "#1 **Ada** (you) · 0 wins" in await board(club)
    assert "Wins" in text(await club.press(club.ada, club.table, "Leaderboard"))
    assert "Only the daily round has a board for one day" in await board(club, by="wins", period="today")


async def test_the_leaderboard_opens_on_the_first_board_that_has_anyone(database):
    tables = Tables(database, results)
    ada = Caller(Player(1, "Ada"), Venue(1, 1))

    async def opened(period=None):
        return (await choose(tables.database, ada, None, period, None, None))[:2]

    for period, expected in ((season_period(1), Period.SEASON), (day_period(UTC.today()), Period.TODAY)):
        await database.write([(A_DAILY_ROUND, (1, period))])
        assert await opened() == (By.DAILY, expected)
    await play_unrated(tables)
    assert await opened() == (By.WINS, Period.SEASON)
    await play_match(tables, 1, 2, setup=Setup(Rules.of("four"), holes=1))
    assert await opened() == (By.RATING, Period.SEASON)
    assert await opened(Period.ALL) == (By.WINS, Period.ALL)
    assert await opened(Period.TODAY) == (By.DAILY, Period.TODAY)


async def test_the_unrated_are_ranked_by_their_wins(database):
    tables = Tables(database, results)
    table = await play_unrated(tables, seed=1)
    page = await pages.page(database, table.guild_id, Query(By.RATING, Period.SEASON, "four", 1), 0, 0)
    assert [(line.place, line.wins, line.rating) for line in page.lines] == [(1, 1, None), (2, 0, None)]


def test_only_medallists_are_on_a_boards_podium():
    winner = Line(1, 1, "Ada", 1, 1, 9, 40, None, Rating(1040))
    loser = Line(2, 2, "Bo", 1, 0, 9, 50, None, Rating(960))
    query = Query(By.RATING, Period.SEASON, "six", 1)
    screen = leaderboard_screen(query, Page(0, 1, [winner, loser], loser), 2, ENGLISH)
    assert screen.text == "🥇 **Ada** · 1040?\n#2 **Bo** (you) · 960?"
    assert [step.name for step in screen.picture.drawing.steps] == ["Ada"]
    assert leaderboard_screen(query, Page(0, 1, [loser], loser), 2, ENGLISH).picture is None


async def test_a_card_keeps_its_avatar_when_posted_and_pages_are_drawn_off_the_event_loop(club, monkeypatch):
    await club.play_match(variant="four")
    threads = []
    monkeypatch.setattr(render, "png", lambda image: threads.append(threading.current_thread().name) or png(image))
    render.render.cache_clear()
    await board(club)
    card = await club.slash(club.ada, "golf stats", player=club.bo)
    posted = await club.press(club.ada, card, "Post")
    assert threads == ["page_0", "page_0"]
    assert card.embeds[0].thumbnail.url.startswith("https://cdn.discordapp.com/")
    assert posted.embeds[0].thumbnail.url == card.embeds[0].thumbnail.url


async def test_wins_over_cpus_are_shown_apart(club):
    while "over CPUs" not in text(await club.slash(club.ada, "golf stats")):
        await club.play_match(1, variant="four", level="rookie")
    assert "#1 **Ada** (you) · 1 win over CPUs" in await board(club, by="wins")


@pytest.mark.parametrize(
    ("people", "options", "says"),
    [
        (1, {"cpus": 1}, "Rated."),
        (1, {"cpus": 1, "variant": "four"}, "Unrated: against CPUs, only standard Six-Card"),
        (2, {"variant": "four"}, "Rated."),
    ],
)
async def test_the_lobby_and_the_matchs_page_say_whether_it_is_rated(club, people, options, says):
    await club.lobby(people, holes=1, **options)
    assert says in text(club.table)
    await club.begin()
    await club.play_out()
    assert ("· rating" in text(club.table)) == (says == "Rated.")
    assert says in text(await open_newest(club, club.ada, club.ada))


async def test_a_lobby_that_was_joined_as_practice_stays_so(club):
    await club.lobby(1)
    await club.option("Practice")
    await club.press(club.bo, club.table, "Join")
    assert "joined while this was practice" in text(await club.option("Practice"))


async def test_a_removed_result_opens_as_no_win_and_only_its_players_can_review_it(club):
    await club.play_match(variant="four")
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin remove-result", match=1), "Remove")
    past = await open_newest(club, club.cy, club.ada)
    assert "counts for nobody" in text(past)
    assert not {"🏆", "🥇"} & set(text(past))
    assert not button(past, "Review")


async def test_a_replay_tells_the_discard_before_a_flip_and_a_departure(club):
    await club.start_playing(variant="eight")
    mover = await club.mover()
    for label in ("Draw", "Discard", "?"):
        await club.press(mover, club.grid(mover), label)
    for person in (club.bo, club.ada):
        await club.press_old(person, club.grid(person), f"golf:leave:{(await club.state()).id}")
    page = await club.press(club.ada, await open_newest(club, club.ada, club.ada), "Replay")
    assert text(page).count("turned up") == 4
    page = await club.press(club.ada, page, "Next")
    assert "discarded it" in text(page)
    assert "turned up" in text(page)
    rest = ""
    while button(page, "Next"):
        rest += text(page := await club.press(club.ada, page, "Next"))
    assert "**Bo** left." in rest
    assert rest.endswith("**Ada** stopped the match.")


@pytest.mark.usefixtures("address")
async def test_a_moderator_takes_a_player_off_the_boards_and_can_undo_it(club):
    await club.play_match(variant="four")
    before = await board(club)
    question = await club.slash(club.moderator, "golf-admin remove-player", player=club.bo)
    assert await board(club) == before
    forged = await club.press_old(club.ada, await club.slash(club.ada, "golf help"), button(question, "Take").custom_id)
    assert "Manage Server" in text(forged)
    await club.press(club.moderator, question, "Take them off")
    assert "Bo" not in await board(club) + await board(club, by="wins")
    assert "off the boards" in text(await club.slash(club.bo, "golf stats"))
    await club.press(
        club.moderator, await club.slash(club.moderator, "golf-admin remove-player", player=club.bo), "Put"
    )
    assert await board(club) == before


async def test_the_export_has_a_persons_own_moves_and_erasing_says_beforehand_what_stays(club):
    await club.play_match(variant="four")
    notice = await club.slash(club.bo, "golf privacy")
    export = await club.press(club.bo, notice, "Download")
    [seat] = json.loads(club.env.backend.cdn.get(export.attachments[0].url))["seats"]
    assert seat["moves"].count("ready") == 1
    assert "stay in their channels" in text(await club.press(club.bo, notice, "Erase my data"))


async def test_a_second_rated_solo_match_waits_for_the_first(club):
    await club.start(1)
    assert "may have only one" in text(await club.slash(club.ada, "golf play", level="pro"))
    club.channel = club.guild.create_text_channel("other")
    await club.lobby(1)
    assert "may have only one" in text(await club.press(club.ada, club.table, "Start"))
    await club.option("Practice")
    assert button(await club.press(club.ada, club.table, "Start"), "?")


async def test_leaving_on_the_last_turn_takes_nothing_from_the_winner(club):
    await club.start_playing(holes=1)
    while (await club.state()).match.board.out is None:
        await club.move()
    loser = await club.mover()
    await club.press(loser, await club.slash(loser, "golf leave"), "Leave")
    assert "(+0)" not in text(club.table)
    assert "1 win" in await board(club, by="wins")


async def test_a_card_cannot_be_posted_over_and_over(club):
    await club.play_match(variant="four")
    card = await club.slash(club.ada, "golf stats")
    before = len(club.public)
    for _ in range(5):
        await club.press(club.ada, card, "Post")
    assert len(club.public) == before + 2
