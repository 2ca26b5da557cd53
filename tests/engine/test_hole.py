import pytest

from engine.board import Phase
from engine.hole import Hole
from engine.moves import DRAW, KNOCK, PUT_BACK, READY, SKIP, TAKE, IllegalMoveError, Move, Reason, flip
from engine.notation import format_grid, parse_card, parse_cards
from engine.rules import Rules
from tests.support.holes import SEED, hole, play, rules

pytestmark = pytest.mark.pure

EARLY = "K 5 (7) / (3) (4) (8)"
LATE = "K 5 7 / K 5 (Q)"
PASS = ("draw", "discard")


def shown(hole, seat=0):
    return format_grid(hole.board.grids[seat], 3)


def refusal(hole, seat, move):
    with pytest.raises(IllegalMoveError) as error:
        hole.play(seat, Move.parse(move))
    return error.value.reason


def test_everyone_opens_at_once_and_then_the_dealers_left_leads():
    dealt = Hole.deal(Rules(), 3, SEED, dealer=2)
    for seat, place in [(1, 0), (2, 5), (1, 1), (0, 3), (2, 4)]:
        dealt = dealt.play(seat, flip(place))
        assert dealt.board.position == "1.0"
    assert refusal(dealt, 1, "flip 3") is Reason.OTHERS_STILL_OPENING
    assert refusal(dealt, 0, "flip 4") is Reason.NOT_ALLOWED_NOW
    assert dealt.play(0, flip(0)).board.waiting_for == (0,)


def test_the_opening_rule_sets_how_many_cards_are_turned_up():
    dealt = play(Hole.deal(rules(opening="1"), 2, SEED), "flip 1", "flip 1")
    assert dealt.board.phase is Phase.CHOOSING


def test_with_none_to_turn_up_each_player_says_ready():
    assert Hole.deal(rules(opening="0"), 2, SEED).board.legal_moves(0) == [READY]


def test_a_swapped_card_lies_face_up_and_the_old_one_is_discarded():
    after = play(hole(EARLY, EARLY), "draw", "swap 3")
    assert shown(after) == "K 5 9♣ / ? ? ?"
    assert after.board.discards[-1] == parse_card("7")
    assert after.board.turn == 1


def test_only_the_player_sees_a_drawn_card():
    drawn = play(hole(EARLY, EARLY), "draw")
    assert drawn.view(0).held == parse_card("9c")
    assert drawn.view(1).held is None


def test_a_taken_discard_must_be_swapped():
    assert refusal(play(hole(EARLY, EARLY), "take"), 0, "discard") is Reason.NOT_ALLOWED_NOW


def test_a_taken_discard_can_be_put_back_once_a_turn():
    again = play(hole(EARLY, EARLY), "take", "putback", "take")
    assert PUT_BACK not in again.board.legal_moves(0)
    assert PUT_BACK in play(again, "swap 1", "take").board.legal_moves(1)


def test_a_move_out_of_turn_is_refused():
    assert refusal(hole(EARLY, EARLY), 1, "draw") is Reason.NOT_YOUR_TURN


def test_after_going_out_each_other_player_has_one_turn():
    last = play(hole(LATE, EARLY, EARLY), "take", "swap 6", *PASS)
    assert last.board.out == 0
    assert last.board.waiting_for == (2,)
    over = play(last, *PASS)
    assert over.board.phase == Phase.OVER
    assert over.scores == (12, 27, 27)
    assert shown(over, 1) == "K 5 7 / 3 4 8"


def test_the_first_to_go_out_stays_the_one_who_went_out():
    assert play(hole(LATE, LATE, EARLY), "take", "swap 6", "draw", "swap 6").board.out == 0


def test_with_no_last_turn_the_hole_ends_at_once():
    assert play(hole(LATE, EARLY, rules=rules(last_turn="no")), "take", "swap 6").board.phase is Phase.OVER


@pytest.mark.parametrize("first_turn", [("draw", "swap 1"), ("draw", "swap 6")], ids=["mid-hole", "last turn"])
def test_an_empty_stock_is_refilled_from_the_whole_discard_pile(first_turn):
    board = play(hole(LATE, EARLY, stock="9c", discards="2c 3c 4c"), *first_turn).board
    assert board.stock == 3
    assert len(board.discards) == 1
    assert board.waiting_for == (1,)


def test_a_hole_that_nobody_ends_is_scored_after_thirty_turns_each():
    nearly = play(hole(EARLY, EARLY), *PASS * 59)
    assert nearly.board.phase == Phase.CHOOSING
    assert nearly.board.rounds_left == 1
    assert play(nearly, *PASS).board.phase is Phase.OVER


def test_going_out_at_the_cap_still_gives_the_last_turn():
    assert play(hole(EARLY, LATE), *PASS * 59, "draw", "swap 6").board.waiting_for == (0,)


def test_a_forced_flip_follows_a_discard_and_can_go_out():
    flipping = play(hole(LATE, EARLY, rules=rules(flip_on_discard="forced")), *PASS)
    assert flipping.board.legal_moves(0) == [flip(5)]
    assert play(flipping, "flip 6").board.out == 0


def test_an_optional_flip_can_be_skipped():
    flipping = play(hole(LATE, EARLY, rules=rules(flip_on_discard="optional")), *PASS)
    assert flipping.board.legal_moves(0) == [flip(5), SKIP]
    assert shown(play(flipping, "skip")) == "K 5 7 / K 5 ?"
    assert play(flipping, "skip").board.turn == 1


def test_with_but_last_only_the_last_flip_can_be_skipped():
    but_last = rules(flip_on_discard="but_last")
    assert SKIP not in play(hole(EARLY, EARLY, rules=but_last), *PASS).board.legal_moves(0)
    assert play(hole(LATE, EARLY, rules=but_last), *PASS).board.legal_moves(0) == [flip(5), SKIP]


def test_a_hole_is_scored_with_its_bonuses():
    knocked = play(hole(EARLY, LATE, rules=rules(knock="yes", going_out_bonus="-5", lowest_bonus="-3")), "knock")
    assert play(knocked, *PASS).scores == (27 - 5, 17 - 3)


def test_a_flip_is_a_whole_turn_only_by_house_rule():
    assert hole(EARLY, EARLY).board.legal_moves(0) == [DRAW, TAKE]
    after = play(hole(EARLY, EARLY, rules=rules(flip_as_turn="yes")), "flip 3")
    assert shown(after) == "K 5 7 / ? ? ?"
    assert after.board.turn == 1


def test_a_knock_goes_out_and_nobody_knocks_after_it():
    knocked = play(hole(EARLY, LATE, rules=rules(knock="yes", finisher_penalty="10")), "knock")
    assert KNOCK not in knocked.board.legal_moves(1)
    assert play(knocked, *PASS).scores == (37, 17)


def test_in_four_card_only_the_owner_knows_the_bottom_row_and_what_was_swapped_in():
    dealt = play(Hole.deal(rules("four"), 2, SEED, dealer=1), "ready", "ready")
    assert dealt.view(0).grid == (None, None, *dealt.cards[0][2:])
    swapped = play(dealt, "take", "swap 1")
    assert swapped.view(0).grid[0] == dealt.board.discards[0]
    assert swapped.board.grids == ((None,) * 4,) * 2
    assert swapped.board.events[-1].placed is None


def test_a_hole_prints_neither_its_seed_nor_its_cards():
    assert repr(hole(EARLY, EARLY)._replace(stock=parse_cards("Ks"))) == "<Hole at 1.0>"
