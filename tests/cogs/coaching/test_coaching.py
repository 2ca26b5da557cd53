"""Getting better, by the buttons: the tour, the review, puzzles and the card."""

import asyncio
import re

import pytest
from discord import ButtonStyle

from bot.app.demo.simulator import simulate
from bot.boards.figures import Handicap, Rivalry, Stats, Streak
from bot.coaching import reviewing
from bot.coaching.habits import Habit, Slip
from bot.coaching.puzzles import answer_to
from bot.coaching.solving import pose
from bot.settings import Settings
from cogs.coaching.screens.review import overview_screen
from cogs.kit.language import ENGLISH
from cogs.kit.words.naming import plain_names
from cogs.stats.screens import stats_screen
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.lobby import lobby_screen
from engine.ai import coach, pro
from engine.match import Entry
from engine.moves import DISCARD, DRAW
from engine.record import Record
from engine.seats import Character
from tests.engine.ai.positions import position
from tests.support.club import Club, button, labels, parts, text
from tests.support.known_tables import ADA, BO, CASUAL, PRO, at_turn_of, dealt, lobby_of


def with_move(message, move):
    return next(part for part in parts(message) if part.custom_id.endswith(f":{move}"))


async def click(club, message, move):
    await club.ada.click(message, custom_id=with_move(message, move).custom_id)
    return club.find(club.ada, message)


async def play_well(club):
    while tables := await club.bot.tables.with_person(club.ada.id):
        await click(club, club.grid(club.ada), pro.choose(tables[0].match.view(0)))
    return club.private(club.ada)[0]


async def play_badly(club):
    await club.play_out()
    return club.private(club.ada)[0]


async def test_a_win_on_the_tour_leads_to_the_next_opponent_whose_match_is_kept_like_any_other(club):
    tour = await club.slash(club.ada, "golf tour")
    assert "Dash · not open yet" in tour.attachments[0].description
    assert "Rookie: “Low cards" in text(await club.press(club.ada, tour, "Play"))
    final = await play_well(club)
    assert "Rookie: “So that's how" in text(final)
    tour = await club.press(club.ada, final, "Next on the tour: Dash")
    assert "Rookie · won 1, lost 0" in tour.attachments[0].description
    await club.press(club.ada, tour, "Play")
    final = await play_badly(club)
    assert "Dash: “Too slow!”" in text(final)
    assert "rating" in text(final)
    assert labels(final) == ["Play again", "Share", "Review", "Try a puzzle", "The tour"]
    await club.restart()
    history = await club.slash(club.ada, "golf history")
    past = await club.pick(club.ada, history, parts(history)[0].options[0].value)
    assert "Dash" in text(await club.press(club.ada, past, "Replay"))
    assert "You gave away" in text(await club.press(club.ada, past, "Review"))
    data = await (await club.press(club.ada, past, "Download")).attachments[0].read()
    assert Record.loads(data).levels == [None, Character.DASH]


@pytest.mark.parametrize(("earlier", "trend"), [(None, ""), (5.22, ""), (6, ", down from 6.0"), (4, ", up from 4.0")])
def test_the_card_has_the_handicap_with_its_trend(earlier, trend):
    none = Streak(0, 0)
    stats = Stats(1, None, [], 3, 0, 0, 0, [], none, none, Rivalry(0, 0, 0), handicap=Handicap(5.2, earlier))
    assert f"Handicap 5.2{trend}" in stats_screen("Ada", stats, ENGLISH).text.splitlines()


async def test_a_card_that_waits_for_the_coach_is_shown_and_then_gets_its_handicap(club, monkeypatch):
    async def slow_handicap(*_):
        await asyncio.sleep(10)
        return [5.2] * 9

    monkeypatch.setattr(reviewing, "holes_for_handicap", slow_handicap)
    await club.play_match(variant="four")
    monkeypatch.setattr("cogs.stats.handlers.WAIT_FOR_A_HANDICAP", 0)
    card = await club.slash(club.ada, "golf stats")
    assert "1 match" in text(card)
    assert "Handicap" not in text(card)
    await club.wait(11)
    assert "Handicap 5.2" in text(club.find(club.ada, card))


async def test_a_mistake_can_be_tried_again_before_its_answer_is_seen(club):
    await club.slash(club.ada, "golf play", holes=1)
    review = await club.press(club.ada, await play_badly(club), "Review")
    assert "Better:" not in text(review)
    again = await club.press(club.ada, review, "Try again")
    assert "What's the best move?" in text(again)
    marked = await club.press(club.ada, again, "", "retry-move")
    assert re.search("Right!|Better:", text(marked))
    second = await club.press(club.ada, marked, "Next mistake")
    assert "Mistake 2" in text(second)
    assert "Better:" not in text(second)
    second = await club.press(club.ada, second, "", "retry-move")
    third = await club.press(club.ada, second, "Next mistake")
    marked = await club.press(club.ada, third, "", "retry-move")
    assert "Next mistake" not in labels(marked)
    assert "You gave away" in text(await club.press(club.ada, marked, "Back"))


async def test_a_puzzle_gives_nothing_away_until_it_is_answered_and_counts_the_run(club):
    puzzle = await club.slash(club.ada, "golf puzzle")
    view = (await pose(club.bot.tables, club.ada.id)).puzzle.view
    offered = [with_move(puzzle, move) for move in view.choices]
    assert {(part.style, part.disabled, part.custom_id.rpartition(":")[0]) for part in offered} == {
        (ButtonStyle.primary, False, offered[0].custom_id.rpartition(":")[0])
    }
    right = with_move(puzzle, answer_to(view).move).custom_id
    for _ in range(2):
        puzzle = await club.press_old(club.ada, puzzle, right)
    assert "Right in a row: 1 (best 1)" in text(puzzle)
    assert labels(puzzle, enabled=True) == ["Next puzzle"]
    assert "What's the best move?" in text(await club.press(club.ada, puzzle, "Next puzzle"))
    assert club.public == []


async def test_a_missed_puzzle_says_that_it_will_return(club):
    puzzle = await club.slash(club.ada, "golf puzzle")
    view = (await pose(club.bot.tables, club.ada.id)).puzzle.view
    wrong = next(move for move in view.choices if coach.cost(view, move))
    assert "This one will come back later" in text(await click(club, puzzle, wrong))


def test_a_habit_comes_with_its_cure_and_points_to_an_example_in_the_match():
    view = position("4 9 ? / K ? 3", "5 2 ? / ? K ?", discards="7", drawn="9")
    review = coach.Review(1, 9.0, (coach.verdict(view, DISCARD),), 0.0)
    study = reviewing.Study(review, habit=Habit(Slip.MISSES_PAIRS, 2.0))
    said = overview_screen(dealt(ADA, BO), study, ENGLISH).prompt
    assert said.endswith("You miss pairs. Check each column before you move. Mistake 1 is an example.")


async def test_alone_against_one_cpu_its_reply_comes_within_half_a_second(sqlite, same_deals):
    settings = Settings(golf_database=sqlite)
    async with simulate(settings) as env:
        club = Club(env, settings)
        await club.slash(club.ada, "golf play", holes=1)
        while await club.move():
            pass
        assert not button(club.grid(club.ada), "Draw")
        await club.wait(0.5)
        assert button(club.grid(club.ada), "Draw")


def test_an_owners_pace_holds_against_one_cpu_too():
    assert Settings(golf_cpu_pace=1.5).duel_pace == 1.5


def test_against_one_cpu_the_grid_tells_both_moves():
    def news(rival):
        table = at_turn_of(dealt(ADA, rival), ADA)
        return grid_screen(
            table.after(Entry(seat, move) for seat in (0, 1) for move in (DRAW, DISCARD)), 0, None, ENGLISH
        ).text

    assert re.search(r"You discarded \S+ 🤖\xa0\*\*Casual\*\* drew", news(CASUAL))
    assert "You discarded" not in news(BO)


def test_cpus_of_one_level_have_names_of_their_own_and_the_lobby_gives_the_level():
    assert plain_names((ADA, CASUAL, PRO, CASUAL), ENGLISH) == ("Ada", "Birdie", "Pro", "Chip")
    assert len(set(plain_names((ADA, *[CASUAL] * 5), ENGLISH))) == 6
    assert "**Chip** (Casual)" in lobby_screen(lobby_of(ADA, CASUAL, CASUAL), ENGLISH).text


async def test_the_tour_asks_before_it_resumes_a_match_against_someone_else(club):
    await club.slash(club.ada, "golf play", level="pro")
    question = await club.press(club.ada, await club.slash(club.ada, "golf tour"), "Play")
    assert "unfinished match against Pro" in text(question)
    await club.press(club.ada, question, "Give it up")
    assert "Rookie" in text(club.grid(club.ada))


async def test_someone_who_only_watched_is_offered_the_replay_in_place_of_a_review(club):
    await club.play_match(variant="four")
    answer = await club.press(club.cy, club.table, "Review")
    assert "Replay · Hole 1" in text(await club.press(club.cy, answer, "Replay"))


async def test_the_card_says_how_far_off_a_handicap_is(club):
    await club.play_match(holes=2)
    assert "Handicap after 7 more holes" in text(await club.slash(club.ada, "golf stats"))
