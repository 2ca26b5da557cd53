"""Number Golf on the screens."""

from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.table import Table
from cogs.kit.language import ENGLISH
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.public import table_screen
from engine.match import Entry
from engine.moves import DISCARD, DRAW, Move, flip
from engine.rules import Rules
from tests.support.club import labels, text
from tests.support.holes import hole

NUMBERS = Rules.of("numbers")
OTHER = "0 2 1 -1 / 0 -2 1 3 / 5 3 (0) (-2)"


def table_after(own, *moves, rules=NUMBERS):
    table = lobby.start(Table(1, 1, Setup(rules), (Player(1, "Ada"), Player(2, "Bo"))), 1)
    table = replace(
        table, started=replace(table.match, hole=hole(own, OTHER, stock="7 8 9", discards="5", rules=rules))
    )
    for move in moves:
        table = table.after([Entry(table.match.board.turn, Move.parse(move))])
    return table


@pytest.fixture
def cleared():
    return table_after("7 1 (2) (3) / 7 4 5 6 / (12) 7 8 9", "draw", "swap 9", "draw", "discard", "flip 11", "draw")


def test_the_table_says_who_cleared_what():
    table = table_after("7 1 (2) (3) / 7 4 5 6 / (12) 7 8 9", "draw", "swap 9")
    assert "**Ada** cleared a column: 7." in table_screen(table, ENGLISH).text


def test_a_column_that_has_left_keeps_its_buttons_in_place_and_switched_off(cleared):
    rows = grid_screen(cleared, 0, None, ENGLISH).rows[:3]
    assert [[button.enabled for button in row] for row in rows] == [[False, True, True, True]] * 3


def test_text_mode_reads_a_gap_as_empty(cleared):
    screen = grid_screen(cleared, 0, None, ENGLISH.in_text_mode).without_picture()
    assert "Top: empty, 1, face down, face down." in screen.text
    assert screen.rows[0][0].label == "Top left, empty"


def test_text_mode_names_no_score_for_the_hole_while_it_may_still_double():
    table = table_after("0 2 1 -1 / 0 -2 1 3 / 5 3 0 (-2)", "draw", "discard", "flip 12")
    told = grid_screen(table, 1, None, ENGLISH.in_text_mode).without_picture().text
    assert "(went out). Showing: 10." in told


def test_text_mode_tells_every_turn_since_ones_own_at_a_full_table():
    players = tuple(Player(number, f"Golfer{number}") for number in range(1, 7))
    table = lobby.start(Table(1, 1, Setup(NUMBERS), players), 1)
    table = table.after([Entry(seat, flip(place)) for seat in range(6) for place in (0, 1)])
    for _ in range(6):
        table = table.after([Entry(table.match.board.turn, move) for move in (DRAW, DISCARD, flip(2))])
    told = grid_screen(table, table.match.board.turn, None, ENGLISH.in_text_mode).text
    assert (told.count("discarded it"), told.count("turned up")) == (5, 5)


def test_the_last_card_comes_with_a_warning_of_doubling():
    prompt = grid_screen(table_after("0 2 1 -1 / 0 -2 1 3 / 5 3 0 (-2)", "draw"), 0, None, ENGLISH).prompt
    assert "You go out if you discard this" in prompt
    assert "doubles" in prompt


def test_the_warning_comes_before_a_turn_that_could_just_turn_up_the_last_card():
    rules = NUMBERS.changed({"flip_as_turn": "yes"})
    table = table_after("0 2 1 -1 / 0 -2 1 3 / 5 3 0 (-2)", rules=rules)
    assert "If you turn up your last card, you go out. Going out doubles" in grid_screen(table, 0, None, ENGLISH).prompt


def test_a_doubled_score_shows_why():
    table = table_after("0 2 1 -1 / 0 -2 1 3 / 5 3 0 (-2)", "draw", "discard", "flip 12", "draw", "discard", "flip 11")
    assert "without beating everyone, so it doubles: 10\xa0×\xa02." in table_screen(table, ENGLISH).text


def test_the_final_scores_explain_a_doubling_and_why_the_match_is_over():
    own = "12 12 11 11 / 10 10 9 9 / 8 8 7 (7)"
    screen = table_screen(table_after(own, "draw", "discard", "flip 12", "draw", "discard", "flip 11"), ENGLISH)
    assert screen.title == "Final scores"
    assert "so it doubles: 114\xa0×\xa02." in screen.text
    assert "reaches 100" in screen.prompt


async def test_help_leads_to_it_in_one_tap_and_says_what_stays_with_six_card(club):
    screen = await club.press(club.ada, await club.slash(club.ada, "golf help"), "Number Golf")
    assert "The daily round, the tour, puzzles and the handicap" in text(screen)
    await club.press(club.ada, screen, "With friends")
    assert "Number Golf\nUp to 100 strokes" in text(club.table)


async def test_a_first_match_teaches_columns_and_doubling_and_the_next_is_to_100(club):
    await club.slash(club.ada, "golf play", variant="numbers")
    taught = ""
    for _ in range(14):
        taught += text(club.grid(club.ada))
        await club.move()
    assert "Three equal cards in a column leave" in taught
    assert "a score above 0 doubles" in taught
    await club.play_out()
    grid = await club.slash(club.ada, "golf play", variant="numbers")
    assert "Up to 100" in text(grid)
    assert "Skip practice" not in labels(grid)


async def test_a_match_between_people_is_rated_and_has_its_own_average(club):
    await club.play_match(variant="numbers")
    assert "rating" in text(club.table)
    details = await club.details(club.ada, "golf stats")
    assert "**Number Golf**" in details
    assert "for standard Six-Card Golf only" in text(await club.slash(club.ada, "golf stats"))


async def test_a_past_match_has_its_replay_and_review(club):
    await club.play_match(variant="numbers")
    assert "you gave away" in text(await club.press(club.ada, club.table, "Review"))
    listed = await club.slash(club.ada, "golf history")
    match = await club.pick(club.ada, listed, listed.components[0].children[0].options[0].value)
    assert "turned up" in text(await club.press(club.ada, match, "Replay"))
