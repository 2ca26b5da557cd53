"""Hints, tips and reviews, as they are worded."""

import random

import pytest

from bot.base.caller import Player
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.mode import Mode
from bot.tables.table import Table
from cogs.coaching.screens.review import review_screen
from cogs.hints import moves
from cogs.hints.advice import advice
from cogs.hints.moves import slot_name
from cogs.hints.tips import tip
from cogs.kit.language import ENGLISH, choices, language_for
from cogs.tables.screens.grid import grid_screen
from engine.ai import pro
from engine.ai.coach import Hint, Mistake, Review, Why, hint
from engine.ai.facts import Facts
from engine.ai.players import choose
from engine.match import Entry
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, flip, swap
from engine.seats import Level
from engine.variants import VARIANTS
from tests.engine.ai.positions import position

OUT = "A 3 4 / A 3 4"
each_language = pytest.mark.parametrize("language", [*map(language_for, choices())], ids=[*choices()])


def guided(seed):
    players = Player(1, "Ada"), Player(level=Level.ROOKIE)
    return lobby.start(Table(1, 1, Setup(), players, Mode.GUIDED, seed=random.Random(seed).randbytes(32)), 1)


def first_hole(seed):
    """The table at each of the newcomer's decisions."""
    table = guided(seed)
    while not table.match.results:
        seat = table.match.waiting_for[0]
        if seat == 0:
            yield table
        table = table.after([Entry(seat, choose(Level.ROOKIE, table.match.view(seat)))])


def test_a_hint_names_the_move_its_reason_and_its_worth():
    view = position("K 7 Q / K ? 5", OUT, discards="9", drawn="7♥")
    assert (
        advice(view, hint(view), ENGLISH) == "**7♥ to bottom middle.** Matching cards cancel to 0. Best by 8.8 strokes."
    )


def test_a_hint_to_take_says_where_the_card_goes():
    view = position("K 7 Q♠ / K ? A", OUT, discards="2♦")
    assert advice(view, hint(view), ENGLISH).startswith(
        "**Take 2♦ for top right.** It counts −2, and your Q♠ counts 10."
    )
    assert advice(view, Hint(TAKE, Why.FORECAST, 1.0, Facts(place=2)), ENGLISH).startswith("**Take 2♦ for top right.**")


def test_every_reason_has_a_sentence_of_its_own():
    view = position("K 7 Q / K ? 5", OUT, discards="9")
    said = {why: advice(view, Hint(DRAW, why, 1.0), ENGLISH) for why in Why}
    assert len(set(said.values())) == len(Why)


@pytest.mark.parametrize(
    ("variant", "slot", "name"),
    [
        ("four", 1, "top right"),
        ("six", 4, "bottom middle"),
        ("eight", 2, "top, second from right"),
        ("nine", 4, "the centre"),
        ("ten", 6, "bottom, second from left"),
        ("twelve", 7, "middle right"),
    ],
)
def test_a_slot_is_named_by_where_it_is(variant, slot, name):
    assert slot_name(slot, VARIANTS[variant], ENGLISH) == name


@each_language
def test_no_two_slots_of_a_grid_have_one_name(language):
    for variant in VARIANTS.values():
        assert len({slot_name(slot, variant, language) for slot in range(variant.size)}) == variant.size


def test_a_review_tells_a_mistake_as_past():
    view = position("K 7 Q / K ? 5", OUT, discards="9", drawn="7♥")
    review = Review(1, 9.0, (Mistake(view, swap(2), hint(view), 9.0),), 0.0)
    assert review_screen(guided(0), review, 0, ENGLISH).prompt.splitlines()[1:] == [
        "You put 7♥ at top right.",
        "Better: **7♥ at bottom middle.** Matching cards cancel to 0.",
    ]


@each_language
def test_a_move_that_was_made_is_never_worded_as_an_order(language):
    view = position("K 7 Q / K ? 5", OUT, discards="9")
    for move in (flip(4), DRAW, TAKE, swap(2), DISCARD, SKIP, KNOCK):
        order = moves.to_make(view, move, move.place, language).strip("*")
        assert order not in moves.made(view, move, language)


@pytest.mark.parametrize("seed", range(4))
def test_a_tip_says_what_the_hint_says(seed):
    views = [table.match.view(0) for table in first_hole(seed)][2:]
    assert views
    for view in views:
        said = tip(view, ENGLISH).removeprefix("💡 ")
        assert said
        assert advice(view, hint(view), ENGLISH).startswith(said)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("with_hints", [False, True])
def test_a_first_hole_teaches_pairs_and_going_out_before_it_speaks_of_going_out(seed, with_hints):
    prompts = [
        grid_screen(table, 0, hint(table.match.view(0)) if with_hints else None, ENGLISH).prompt
        for table in first_hole(seed)
    ]
    assert sum("in a column score 0" in prompt for prompt in prompts) == 1
    first_mention = next(prompt for prompt in prompts if "go out" in prompt or "went out" in prompt)
    assert "You go out when all your cards are face up" in first_mention


def test_redrawing_a_guided_grid_judges_nothing_again(monkeypatch):
    table = list(first_hole(0))[2]
    first = grid_screen(table, 0, None, ENGLISH)
    assert "💡" in first.prompt
    monkeypatch.delattr(pro, "forecast")
    assert grid_screen(table, 0, None, ENGLISH) == first


def test_a_card_is_not_said_to_count_its_own_number():
    view = position("K 9 Q / 3 ? 5", OUT, discards="8", drawn="4")
    said = [advice(view, Hint(swap(place), Why.LOWER_CARD, 1.0, Facts(place)), ENGLISH) for place in (1, 2)]
    assert "That saves 5." in said[0]
    assert "counts 10." in said[1]
