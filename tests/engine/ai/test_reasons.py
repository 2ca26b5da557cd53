from collections import Counter

import pytest

from engine.ai import reasons
from engine.ai.coach import hint, verdict
from engine.ai.facts import Glance, Play
from engine.ai.why import Why
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, flip, swap
from engine.rules import Rules
from engine.seats import Level
from tests.engine.ai.positions import position, turns

RIVAL = "Q 5 ? / ? ? ?"
OUT = "A 3 4 / A 3 4"
ONE_LEFT = "J 9 A / 8 7 ?"
OPTIONAL = {"flip_on_discard": "optional"}
PROMISES = {Why.KEEPS_FOR_SET, Why.LEAVES_ROOM, Why.DENIES_NEXT_PLAYER, Why.STAYS_IN, Why.WIDENS_LEAD}
SAVINGS = {Why.MAKES_SET, Why.LOWER_CARD, Why.REPLACES_UNKNOWN, Why.STOCK_IS_BETTER, Why.NO_GOOD_PLACE}
NINE = "8 3 4 / ? ? ? / ? ? ?", "A 5 6 / ? ? ? / ? ? ?"


def explain(view, move, place, played=None):
    """Against the move that was played, or as a hint against the plainest other."""
    glance = Glance(view)
    play = Play(move, place)
    others = [other for other in map(glance.at_first_sight, view.choices) if not glance.are_alike(other, play)]
    return reasons.explain(glance, play, played or max(others, key=glance.plainness), is_hint=not played)


@pytest.mark.parametrize(
    ("view", "move", "why"),
    [
        (position(*NINE, discards="5", drawn="8", variant="nine"), swap(3), Why.BUILDS_SET),
        (position(ONE_LEFT, RIVAL, discards="5", flip=True, rules=OPTIONAL), SKIP, Why.STAYS_IN),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", drawn="Q"), swap(0), Why.DENIES_NEXT_PLAYER),
        (position("J 9 ? / ? 7 ?", RIVAL, discards="J J", drawn="10"), swap(0), Why.PLAYS_FOR_PAIR),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", flip=True, rules=OPTIONAL), SKIP, Why.KEEPS_CARDS_DOWN),
        (position("J ? ? / ? ? ?", RIVAL, discards="5", flip=True), flip(1), Why.LEARNS_MOST),
        (
            position("2 K K / 2 K ?", "Q J 9 / Q J 9", discards="10 10 8", drawn="Joker", rules={"2": -5}),
            swap(0),
            Why.FREES_MINUS_CARD,
        ),
        (position("2 K K / J K ?", OUT, discards="5", drawn="2"), swap(3), Why.CANCELS_MINUS_CARDS),
    ],
)
def test_a_move_gets_the_plainest_reason_that_is_true(view, move, why):
    assert explain(view, move, move.place) is why


@pytest.mark.parametrize(
    ("own", "held", "play", "other", "why"),
    [
        ("5 0 ? ? / ? -1 ? ? / ? ? ? ?", {"flip": True}, Play(flip(4), 4), Play(flip(9), 9), Why.MAY_START_SET),
        ("? 0 1 ? / ? -1 ? ? / ? ? ? ?", {"drawn": "4"}, Play(swap(0), 0), Play(swap(9), 9), Why.ROOM_FOR_SET),
        ("4 9 0 1 / -2 0 1 0 / -1 1 0 ?", {"drawn": "1"}, Play(swap(0), 0), Play(swap(1), 1), Why.HARDER_TO_IMPROVE),
        ("9 0 ? ? / ? ? ? ? / ? ? ? ?", {}, Play(DRAW), Play(TAKE, 0), Why.LOWER_MAY_COME),
    ],
)
def test_a_small_lead_in_number_golf_has_a_reason(own, held, play, other, why):
    view = position(own, "6 2 ? ? / ? ? ? ? / ? ? ? ?", discards="3", variant="numbers", **held)
    assert explain(view, *play, other) is why


def test_a_high_card_in_an_empty_column_is_kept_for_the_chance_of_a_pair():
    view = position("A 3 ? / ? ? ?", "4 5 ? / ? ? ?", discards="6", drawn="J")
    assert hint(view)[:2] == (swap(2), Why.HIGH_BUT_MAY_PAIR)


def test_a_chance_to_pair_is_no_reason_once_no_such_card_is_left():
    view = position("A 3 ? / ? ? ?", "4 5 ? / ? ? ?", discards="J J J 6", drawn="J")
    assert explain(view, swap(2), 2, Play(DISCARD)) is Why.FORECAST


def test_a_saving_is_no_reason_where_another_move_saves_more():
    view = position("2 5 Q / ? ? ?", "7 4 ? / ? ? ?", discards="Q Q Q", drawn="A")
    assert explain(view, swap(3), 3) is Why.HIGH_CARD_CAN_WAIT


def test_a_draw_promises_to_keep_no_card_as_the_next_hint_may_replace_it():
    view = position("8 A K / ? A K", RIVAL, discards="4")
    assert explain(view, DRAW, None, Play(TAKE, 0)) is Why.KEEPS_FOR_SET
    assert explain(view, DRAW, None) is not Why.KEEPS_FOR_SET


def test_a_discard_does_not_promise_to_stay_in_where_the_next_hint_may_go_out():
    assert explain(position(ONE_LEFT, RIVAL, discards="5", drawn="Q", rules=OPTIONAL), DISCARD, None) not in PROMISES


def test_over_whole_holes_no_reason_misleads_and_none_is_undone_within_its_turn():
    given = Counter()
    for seed in range(5):
        for hole, seat in turns(Level.CASUAL, Rules(), 2, seed):
            move, why, _, facts = hint(hole.view(seat))
            given[why] += 1
            assert not (move == DRAW and why in PROMISES)
            assert not (why in SAVINGS and facts.other_saves > facts.saves + 0.5)
    assert given[Why.FORECAST] < 0.05 * given.total()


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
    assert explain(view, swap(2), 2, Play(swap(3), 3)) is Why.LEAVES_ROOM


def test_going_out_from_behind_is_the_mistake_whatever_else_was_missed():
    view = position("4 6 3 / ? K 5", "A 3 ? / 2 3 ?", taken="K")
    assert explain(view, swap(1), 1, Play(swap(3), 3)) is Why.STAYS_IN


def test_a_minus_card_beside_its_match_is_told_that_they_cancel():
    view = position("K 2 K / Joker ? ?", RIVAL, discards="5", drawn="2")
    assert verdict(view, swap(4)).better.why is Why.KEEPS_MINUS_CARDS


def test_a_hint_to_take_is_weighed_against_drawing_and_not_against_another_place():
    advice = hint(position("5 8 ? / ? ? ?", "A 2 ? / ? ? ?", discards="Joker"))
    assert (advice.move, advice.facts.other.move, advice.why) == (TAKE, DRAW, Why.REPLACES_UNKNOWN)


def test_going_out_with_a_high_card_has_a_reason():
    mistake = verdict(position("2 8 J / Joker 8 ?", RIVAL, discards="5", drawn="Q"), swap(5))
    assert mistake.cost > 3
    assert mistake.better.why is not Why.FORECAST


@pytest.mark.parametrize(
    ("view", "played", "why"),
    [
        (position("2 A 7 / 4 5 ?", "4 3 ? / K ? ?", discards="9", taken="A"), swap(5), Why.WIDENS_LEAD),
        (position("4 K ? / ? ? ?", "7 K ? / ? ? ?", discards="9", drawn="7"), swap(4), Why.ROOM_TO_PAIR),
        (position("Joker K 7 / 5 9 ?", OUT, discards="3", taken="A"), swap(2), Why.HIGHER_CARD),
    ],
)
def test_a_mistake_is_told_what_the_better_move_does_and_it_does_not(view, played, why):
    assert verdict(view, played).better.why is why
