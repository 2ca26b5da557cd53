"""Each of the tour's characters has a weakness that its level lacks."""

import random

import pytest
from hypothesis import given, settings

from engine.ai.players import choose
from engine.moves import DISCARD, DRAW, TAKE, swap
from engine.rules import Rules
from engine.seats import Character, Level
from tests.engine.ai.positions import position, turns, with_other_secrets
from tests.support.holes import any_rules


@pytest.mark.parametrize("character", Character)
@settings(max_examples=4)
@given(rules=any_rules())
def test_it_plays_any_rules_legally_and_someone_goes_out(character, rules):
    *_, (hole, seat) = turns(character, rules, 2, seed=1)
    assert hole.play(seat, choose(character, hole.memory(seat))).board.out is not None


@pytest.mark.parametrize("character", Character)
def test_changing_the_hidden_cards_never_changes_its_move(character):
    rng = random.Random(0)
    for hole, seat in turns(Level.CASUAL, Rules(), 2, seed=2):
        assert choose(character, with_other_secrets(hole, seat, rng).view(seat)) == choose(character, hole.view(seat))


def test_dash_goes_out_on_a_card_that_casual_discards():
    view = position("K 7 A / K 7 ?", "K 3 ? / K 3 A", discards="5", drawn="9")
    assert choose(Level.CASUAL, view) == DISCARD
    assert choose(Character.DASH, view) == swap(5)


def test_noah_makes_a_pair_that_saves_less_than_replacing_a_queen():
    view = position("A Q 5 / 3 K ?", "K 3 A / 8 4 ?", discards="6", drawn="A")
    assert choose(Level.PRO, view) == swap(1)
    assert choose(Character.NOAH, view) == swap(3)


def test_magpie_takes_a_discard_that_pro_leaves():
    view = position("Q 9 ? / ? ? ?", "K 3 ? / ? ? ?", discards="4")
    assert choose(Level.PRO, view) == DRAW
    assert choose(Character.MAGPIE, view) == TAKE
