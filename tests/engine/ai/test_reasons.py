import pytest

from engine.ai.facts import Play
from engine.ai.reasons import Why, explain
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, flip, swap
from tests.engine.ai.positions import position

RIVAL = "Q 5 ? / ? ? ?"
OUT = "A 3 4 / A 3 4"
ONE_LEFT = "J 9 A / 8 7 ?"
OPTIONAL, FORCED = {"flip_on_discard": "optional"}, {"flip_on_discard": "forced"}
NINE = "8 3 4 / ? ? ? / ? ? ?", "A 5 6 / ? ? ? / ? ? ?"


@pytest.mark.parametrize(
    ("view", "move", "why"),
    [
        (position(*NINE, discards="5", drawn="8", variant="nine"), swap(3), Why.BUILDS_SET),
        (position("K 7 A / K 7 ?", RIVAL, discards="5", drawn="2"), DISCARD, Why.WIDENS_LEAD),
        (position(ONE_LEFT, RIVAL, discards="5", flip=True, rules=OPTIONAL), SKIP, Why.STAYS_IN),
        (position(ONE_LEFT, RIVAL, discards="5", drawn="Q", rules=FORCED), DISCARD, Why.CUTS_LOSSES),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", drawn="Q"), swap(0), Why.DENIES_NEXT_PLAYER),
        (position("J 9 ? / ? 7 ?", RIVAL, discards="J J", drawn="10"), swap(0), Why.PLAYS_FOR_PAIR),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", flip=True, rules=OPTIONAL), SKIP, Why.KEEPS_CARDS_DOWN),
        (position("J ? ? / ? ? ?", RIVAL, discards="5", flip=True), flip(1), Why.LEARNS_MOST),
        (position("2 K K / 2 K ?", OUT, discards="5", drawn="Joker"), swap(0), Why.FREES_MINUS_CARD),
        (position("2 K K / J K ?", OUT, discards="5", drawn="2"), swap(3), Why.CANCELS_MINUS_CARDS),
    ],
)
def test_a_move_gets_the_plainest_reason_that_is_true(view, move, why):
    assert explain(view, move, move.place) is why


def test_a_high_card_for_an_unseen_one_is_not_said_to_be_the_lower():
    view = position("A 3 ? / ? ? ?", RIVAL, discards="5", drawn="10")
    assert explain(view, swap(2), 2) is Why.HIGH_BUT_SOONER


@pytest.mark.parametrize(("joker_pairs", "why"), [("keep", Why.LOWER_CARD), ("cancel", Why.CANCELS_MINUS_CARDS)])
def test_jokers_are_said_to_cancel_only_where_they_do(joker_pairs, why):
    view = position("Joker K K / J K ?", OUT, discards="5", drawn="Joker", rules={"joker_pairs": joker_pairs})
    assert explain(view, swap(3), 3) is why


def test_nothing_is_promised_for_later_on_a_last_turn():
    view = position("J 9 ? / 8 7 ?", OUT, discards="J J", drawn="10")
    assert explain(view, swap(0), 0) is Why.FORECAST


def test_a_bad_knock_is_explained_by_the_knock_and_not_by_the_discard():
    view = position("? ? / Q 9", "? ? / ? ?", discards="J", variant="four")
    assert explain(view, DRAW, None, Play(KNOCK)) is Why.TOO_SOON_TO_KNOCK
    assert explain(view, DRAW, None, Play(TAKE, 0)) is not Why.TOO_SOON_TO_KNOCK


def test_a_review_gives_no_reason_that_is_as_true_of_the_move_that_was_played():
    view = position("4 K ? / ? ? ?", RIVAL, discards="5", drawn="A")
    assert explain(view, swap(2), 2) is Why.REPLACES_UNKNOWN
    assert explain(view, swap(2), 2, Play(swap(3), 3)) is Why.LEAVES_ROOM


def test_going_out_from_behind_is_the_mistake_whatever_else_was_missed():
    view = position("4 6 3 / ? K 5", "A 3 ? / 2 3 ?", taken="K")
    assert explain(view, swap(1), 1, Play(swap(3), 3)) is Why.STAYS_IN
