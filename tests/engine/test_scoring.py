import pytest

from engine.notation import parse_grid
from engine.scoring import hole_scores, score, with_penalty
from tests.support.holes import rules

pytestmark = pytest.mark.pure


def scored(grid, variant="six", **settings):
    return score(parse_grid(grid), rules(variant, **settings))


def test_a_pair_in_a_column_scores_nothing():
    assert scored("8 4 Q / 8 A 6") == 21


def test_a_pair_of_twos_cancels_and_a_jack_over_a_queen_does_not():
    assert scored("2 2 J / 2 K Q") == 18


def test_jokers_never_cancel():
    assert scored("Joker Joker 9 / Joker 2 9") == -8


def test_rows_do_not_cancel():
    assert scored("7 7 7 / A 3 K") == 25


def test_suits_do_not_matter():
    assert scored("8s 4h Qd / 8h As 6c") == 21


def test_three_rows_need_three_of_a_rank():
    assert scored("9 9 K / 9 9 K / 9 A K", "nine") == 19
    assert scored("9 9 K 5 / 9 9 K 5 / 9 A K 5", "twelve") == 19


def test_four_card_counts_a_two_as_two():
    assert scored("2 7 / K 7", "four") == 2


def test_eight_card_has_its_own_jokers_twos_and_bonus():
    assert scored("Joker 2 7 7 / K 3 7 7", "eight") == -5 + 5 - 10


def test_any_card_may_have_another_value():
    assert scored("K J 2 / Q A Joker", K="-2", J="11", Q="12", Joker="-5", **{"2": "2"}) == 19


def test_with_lines_rows_a_row_cancels():
    assert scored("7 7 7 / A 3 K", lines="rows") == 4


def test_with_lines_all_both_diagonals_cancel_and_otherwise_they_do_not():
    assert scored("9 A 3 / K 9 K / 4 A 9", "nine", lines="all") == 9
    assert scored("3 A 9 / K 9 K / 9 A 4", "nine", lines="all") == 9
    assert scored("9 A 3 / K 9 K / 4 A 9", "nine", lines="rows") == 36


def test_a_card_in_two_lines_is_cancelled_once():
    assert scored("7 7 7 / 7 3 K", lines="rows") == 3


def test_with_negative_sets_keep_a_pair_of_twos_keeps_its_points():
    assert scored("2 8 K / 2 8 A", negative_sets="keep") == -3


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        ("7 7 K A 3 / 7 7 K A 4", -20 + 7),
        ("7 7 7 K K / 7 7 7 A A", -20 + 2),
        ("7 7 7 7 K / 7 7 7 7 A", -40 + 1),
        ("Joker Joker K K K / Joker Joker A A A", -20 - 8 + 3),
        ("2 2 K K K / 2 2 A A A", -20 - 8 + 3),
    ],
)
def test_four_of_a_kind_is_earned_for_every_two_paired_columns_of_a_rank(grid, expected):
    assert scored(grid, "ten", four_of_a_kind="-20", negative_sets="keep") == expected


@pytest.mark.parametrize(
    ("penalty", "scores", "expected"),
    [
        ("none", [9, 4], (9, 4)),
        ("10", [9, 4], (19, 4)),
        ("10", [4, 4], (14, 4)),
        ("10", [3, 4], (3, 4)),
        ("double", [9, 4], (18, 4)),
        ("double", [-2, -3], (-2, -3)),
    ],
)
def test_whoever_went_out_is_penalised_unless_strictly_lowest(penalty, scores, expected):
    assert with_penalty(scores, 0, rules(finisher_penalty=penalty)) == expected


def test_nobody_is_penalised_at_the_turn_cap():
    assert with_penalty([9, 4], None, rules(finisher_penalty="10")) == (9, 4)


def test_jokers_cancel_by_house_rule():
    assert scored("Joker Joker 9 / Joker 2 9", joker_pairs="cancel") == -4


def test_jokers_that_form_sets_are_kept_like_other_minus_cards():
    assert scored("Joker Joker 9 / Joker 2 9", joker_pairs="cancel", negative_sets="keep") == -8


def test_pairs_cancel_anywhere_by_house_rule():
    assert scored("8 Q 4 / Q 3 8", lines="anywhere") == 7


def test_of_three_cards_anywhere_one_still_counts():
    assert scored("7 7 7 / A 3 K", lines="anywhere") == 11


def test_jokers_anywhere_still_never_cancel():
    assert scored("Joker 2 K / 2 Joker A", lines="anywhere") == -3


def test_four_of_a_kind_anywhere_is_any_four():
    assert scored("9 9 9 / 9 3 A", lines="anywhere", four_of_a_kind="-10") == -6
    assert scored("9 9 9 / 9 3 9", lines="anywhere", four_of_a_kind="-10") == 2


def test_whoever_went_out_earns_the_bonus_even_when_behind():
    assert hole_scores([12, 9], 0, rules(going_out_bonus="-5")) == (7, 9)


def test_nobody_earns_the_bonus_for_going_out_at_the_turn_cap():
    assert hole_scores([12, 9], None, rules(going_out_bonus="-5")) == (12, 9)


def test_the_penalty_is_judged_and_doubled_before_the_bonus_for_going_out():
    assert hole_scores([12, 9], 0, rules(going_out_bonus="-5", finisher_penalty="double")) == (19, 9)


def test_the_lowest_bare_score_earns_its_bonus():
    assert hole_scores([12, 9, 20], 0, rules(lowest_bonus="-3", going_out_bonus="-5")) == (7, 6, 20)


def test_a_tie_for_lowest_earns_nothing():
    assert hole_scores([9, 9, 20], 2, rules(lowest_bonus="-3")) == (9, 9, 20)
