"""The rules that families play by, and Number Golf."""

import json
import random
from itertools import product

import pytest

from engine.board import Deed, Event, Phase
from engine.cards import GAP, NUMBERED_CARDS, Card, Rank
from engine.codes import parse_code
from engine.hole import Hole
from engine.moves import DISCARD, DRAW
from engine.notation import format_grid, parse_cards, parse_grid
from engine.record import Record
from engine.scoring import column_score, hole_extras, hole_scores, score, working
from engine.seating import table_sizes
from tests.support.holes import SEED, advance, hole, match, play, random_entries

pytestmark = pytest.mark.pure

OTHER = "A 3 (4) / (A) (5) (6)"
OTHER_NUMBERS = "1 2 (3) (4) / (2) (3) (4) (5) / (3) (4) (5) (6)"


def moves(state, seat=0):
    return [str(move) for move in state.board.legal_moves(seat)]


def shown(grid, columns=3):
    return format_grid(grid, columns)


def dealt(code):
    return Hole.deal(parse_code(code), 2, SEED)


def numbers(*grids, stock="7 8 9", discards="5"):
    return hole(*grids, stock=stock, discards=discards, rules=parse_code("numbers"))


@pytest.mark.parametrize(
    ("grid", "code", "strokes"),
    [
        ("J 5 / J 3", "four lines=none", 28),
        ("8 8 / 8 8", "four four_of_a_kind=-30", -30),
        ("8 8 / 8 8", "four four_of_a_kind=-30 lines=none", 32),
        ("7 7 7 3 / 7 7 7 4", "eight six_of_a_kind=-15", -8),
        ("7 7 7 7 / 7 7 7 7", "eight six_of_a_kind=-15", -20),
        ("Joker 5 7 / 9 5 K", "six wild=Joker", 7),
        ("Joker K 3 / K K 3", "six wild=Joker", -2),
        ("8 8 / 8 K", "four wild=K four_of_a_kind=-30", 0),
        ("A A / J 5", "four wild=J lines=anywhere", 0),
        ("A A 9 / J 9 K", "six wild=J lines=anywhere", 0),
        ("A A 9 / J 9 9", "six wild=J lines=anywhere", 0),
        ("J 5 5 / 9 A 3 / 9 4 6", "nine wild=J lines=rows", 24),
        ("J 9 9 / 9 A 3 / 9 4 6", "nine wild=J lines=rows", 14),
        # A wild card stands for one rank, which must be able to cancel.
        ("2 9 5 / K 8 4", "six wild=K 2=2 negative_sets=keep", 26),
        ("Joker 9 5 / Q 8 4", "six wild=Q Joker=5", 41),
        ("Joker 9 5 / 8 Q 4", "six wild=Q Joker=12 lines=anywhere", 29),
        ("5 6 A / K K A / 5 6 3", "nine wild=K lines=rows", 5),
        ("5 K 5 / 6 K 6 / A 3 4", "nine wild=K lines=rows", 8),
        ("5 K 5 / A 6 3 / 4 6 A", "nine wild=K lines=rows", 19),
        ("5 5 5 / K 6 A / 5 3 4", "nine wild=K lines=rows", 14),
        ("K K 6 / 5 6 A / 5 6 3", "nine wild=K lines=rows", 10),
        ("0 2 1 -1 / 0 -2 1 3 / 5 3 0 -2", "numbers", 10),
        ("-2 9 0 4 / -2 9 1 2 / -2 9 3 12", "numbers", 22),
        ("_ 1 2 3 / _ 4 5 6 / _ 7 8 9", "numbers", 45),
    ],
)
def test_a_grids_score(grid, code, strokes):
    rules = parse_code(code)
    assert score(parse_grid(grid, rules.variant.deck), rules) == strokes


def lowest_by_trying(ranks, rules):
    """Where pairs lie anywhere: the lowest score over every way to pair the cards, leaving no plain pair unmade."""
    if not ranks:
        return 0
    first, *rest = ranks
    ways = [] if first not in rules.wild and first in rest else [rules.values[first] + lowest_by_trying(rest, rules)]
    for index, other in enumerate(rest):
        if other is first or not rules.wild.isdisjoint((first, other)):
            ways.append(lowest_by_trying(rest[:index] + rest[index + 1 :], rules))
    return min(ways)


def test_wild_cards_pair_anywhere_in_the_way_that_is_lowest():
    rules = parse_code("six wild=J+Joker lines=anywhere")
    kinds = [Rank.JOKER, Rank.JACK, Rank.TWO, Rank.ACE, Rank.NINE]
    for ranks in random.Random(0).sample(list(product(kinds, repeat=6)), 300):
        by_rank = sorted(ranks, key=lambda rank: rank not in rules.wild)
        assert score(tuple(map(Card, ranks)), rules) == lowest_by_trying(by_rank, rules), ranks


def test_peeks_follow_the_opening_flips_and_stay_face_down():
    state = play(dealt("six peek=2"), "flip 1", "flip 2")
    assert moves(state) == ["peek 3", "peek 4", "peek 5", "peek 6"]
    state = play(state, "peek 3")
    assert "peek 3" not in moves(state)
    state = play(state, "peek 6")
    assert state.board.waiting_for == (1,)
    assert state.board.face_down(0) == [2, 3, 4, 5]
    assert state.view(0).grid[5] == state.cards[0][5]


def test_peeks_take_the_place_of_ready():
    assert moves(dealt("four peek=1")) == ["peek 1", "peek 2", "peek 3", "peek 4"]


@pytest.mark.parametrize(
    ("swaps", "over_face_up", "over_face_down"), [("up", "9♣", "9♣"), ("down", "?", "?"), ("same", "9♣", "?")]
)
def test_how_a_new_card_lies(swaps, over_face_up, over_face_down):
    start = play(hole("K (5) (7) / K 3 (9)", OTHER, rules=parse_code(f"knock=yes swaps={swaps}")), "draw")
    assert str(play(start, "swap 1").board.grids[0][0] or "?") == over_face_up
    assert str(play(start, "swap 2").board.grids[0][1] or "?") == over_face_down
    assert str(play(start, "swap 2").view(0).grid[1]) == "9♣"


def test_a_locked_card_is_never_replaced():
    start = hole("K (5) (7) / K 3 9", OTHER, rules=parse_code("swaps=locked"))
    assert moves(play(start, "draw")) == ["swap 2", "swap 3", "discard"]


@pytest.mark.parametrize("move", ["draw", "take", "pass", "knock"])
def test_a_card_to_remember_is_shown_until_ones_next_turn(move):
    state = play(dealt("four remember=no pass=yes"), "ready", "ready", "pass")
    assert all(state.view(0).grid[2:])
    state = play(state, move)
    assert not any(state.view(0).grid)
    assert all(state.memory(0).grid[2:])


@pytest.mark.parametrize(
    ("shape", "then"), [("column", ["flip 5"]), ("apart", ["flip 1", "flip 3", "flip 4", "flip 6"])]
)
def test_the_openings_shape(shape, then):
    assert moves(play(dealt(f"opening_shape={shape}"), "flip 2")) == then


def test_the_number_of_decks_holds_for_any_table():
    assert {len(parse_code("decks=2").pack(seats)) for seats in (2, 6)} == {108}


def test_passing_counts_towards_the_turn_cap():
    assert (
        play(hole("K (5) (7) / K 3 9", OTHER, rules=parse_code("pass=yes")), *["pass"] * 60).board.phase is Phase.OVER
    )


def test_a_set_leaves_onto_the_pile_after_the_card_that_was_replaced():
    state = play(hole("9 (5) (7) / K 3 (4)", OTHER, rules=parse_code("sets=leave")), "draw", "swap 4")
    assert shown(state.board.grids[0]) == "_ ? ? / _ 3 ?"
    assert [str(card) for card in state.board.discards] == ["5♣", "K", "9", "9♣"]
    assert state.board.events[-1].deed is Deed.CLEARED
    assert "swap 1" not in moves(play(state, "draw", "discard", "draw"))


@pytest.mark.parametrize(("card", "rule"), [("Joker", "joker_pairs=keep"), ("2", "negative_sets=keep")])
def test_a_set_that_would_not_cancel_stays(card, rule):
    start = hole(f"{card} (5) (7) / K 3 (4)", OTHER, discards=card, rules=parse_code(f"sets=leave {rule}"))
    assert GAP not in play(start, "take", "swap 4").board.grids[0]


def test_a_set_that_is_turned_up_in_the_opening_leaves_when_that_ends():
    start = dealt("sets=leave")._replace(cards=(parse_grid("9 5 7 / 9 3 4"), parse_grid("8 5 7 / 8 3 4")))
    state = play(start, "flip 1", "flip 4", "flip 1")
    assert GAP not in state.board.grids[0]
    assert [str(card) for card in play(state, "flip 4").board.discards[1:]] == ["9", "9", "8", "8"]


def test_any_penalty_can_be_set():
    assert hole_scores([9, 9], 0, parse_code("finisher_penalty=7")) == (16, 9)


def test_the_numbered_deck():
    faces = [int(str(card)) for card in NUMBERED_CARDS.cards]
    assert [faces.count(face) for face in range(-2, 13)] == [5, 10, 15, *[10] * 12]


@pytest.mark.parametrize(("second", "first"), [("4 5", 0), ("4 6", 1)])
def test_in_number_golf_the_highest_opening_begins_and_of_equals_the_first(second, first):
    cards = tuple(parse_grid(f"{two} 1 2 3 4 5 6 7 8 9 10", NUMBERED_CARDS) for two in ("10 -1", second))
    assert play(dealt("numbers")._replace(cards=cards), *["flip 1", "flip 2"] * 2).board.turn == first


def test_in_number_golf_whoever_went_out_begins_the_next_hole():
    for seed in range(4):
        start = match(3, rules=parse_code("numbers target=off"), seed=bytes([seed]) * 32)
        second = advance(start, until=lambda state: state.results and state.board.phase is Phase.CHOOSING)
        assert second.board.turn == second.results[0].board.out


def test_in_number_golf_a_discard_turns_up_a_card_which_may_clear_its_column():
    state = play(numbers("-2 1 (2) (3) / -2 4 5 6 / (-2) 7 8 9", OTHER_NUMBERS), "draw", "discard")
    assert moves(state) == ["flip 3", "flip 4", "flip 9"]
    assert shown(play(state, "flip 9").board.grids[0], 4) == "_ 1 ? ? / _ 4 5 6 / _ 7 8 9"


def test_in_number_golf_going_out_without_being_strictly_lowest_doubles():
    start = numbers("0 2 1 -1 / 0 -2 1 3 / 5 3 0 (-2)", "0 2 1 -1 / 0 -2 1 3 / 5 3 (0) (-2)")
    assert play(start, "draw", "discard", "flip 12", "draw", "discard", "flip 11").scores == (20, 10)


def test_number_golf_ends_after_the_hole_in_which_someone_reaches_100():
    ended = advance(match(rules=parse_code("numbers")))
    assert max(ended.totals) >= 100
    assert max(sum(result.scores[seat] for result in ended.results[:-1]) for seat in (0, 1)) < 100


@pytest.mark.parametrize(
    ("code", "version"),
    [
        ("four", 1),
        ("six lowest_bonus=-3 finisher_penalty=10", 1),
        ("four opening=1", 3),
        ("four swaps=up", 3),
        ("six finisher_penalty=9", 3),
        ("six lines=none", 3),
        ("numbers target=off", 3),
    ],
)
def test_only_a_record_that_uses_a_new_rule_or_form_is_version_3(code, version):
    start = match(holes=1, rules=parse_code(code))
    record = Record(start.rules, 1, ["Ada", "Bo"], [None, None], SEED, random_entries(start))
    assert json.loads(record.dumps())["version"] == version


@pytest.mark.parametrize(("players", "most", "sizes"), [(5, 4, [3, 2]), (7, 3, [3, 2, 2]), (8, 3, [3, 3, 2])])
def test_a_tournaments_tables_are_no_larger_than_the_rules_allow(players, most, sizes):
    assert table_sizes(players, most) == sizes


def lowest_with_bonuses(grid, wild_places, tame_rules):
    """Try each wild card as itself, and paired with each other card. What is left scores as if none were wild."""
    if not wild_places:
        return working(grid, tame_rules).total
    first, *rest = wild_places
    ways = [lowest_with_bonuses(grid, rest, tame_rules)]
    for other in (place for place, card in enumerate(grid) if card and grid[first] and place != first):
        left = tuple(None if place in (first, other) else card for place, card in enumerate(grid))
        ways.append(lowest_with_bonuses(left, rest, tame_rules))
    return min(ways)


@pytest.mark.parametrize("bonus", [-5, -30])
def test_a_wild_card_breaks_up_four_of_a_kind_only_where_that_pays(bonus):
    tame_rules = parse_code(f"eight lines=anywhere four_of_a_kind={bonus}")
    rules = tame_rules.changed({"wild": "J"})
    rng = random.Random(1)
    for _ in range(150):
        wilds = rng.randint(1, 3)
        ranks = [Rank.JACK] * wilds + rng.choices([Rank.ACE, Rank.FIVE, Rank.NINE], k=8 - wilds)
        grid = tuple(map(Card, ranks))
        assert score(grid, rules) == lowest_with_bonuses(grid, range(wilds), tame_rules)


def test_a_seats_penalty_and_bonus_are_told_apart():
    rules = parse_code("finisher_penalty=double going_out_bonus=-5 lowest_bonus=-3")
    assert [hole_extras([12, 9], seat, 0, rules) for seat in (0, 1)] == [(12, -5), (0, -3)]


def test_each_new_stock_is_told_and_shuffled_afresh():
    state = Hole.deal(parse_code("four peek=no opening=1 swaps=up"), 6, SEED, dealer=0)
    rng = random.Random(1)
    shuffles = []
    while waiting := state.board.waiting_for:
        moves = state.view(waiting[0]).choices
        before = state.shuffles
        state = state.play(waiting[0], DRAW if DRAW in moves else DISCARD if DISCARD in moves else rng.choice(moves))
        if state.shuffles != before:
            shuffles.append(state.shuffles - before)
            assert Deed.RESHUFFLED in [event.deed for event in state.board.events]
    assert shuffles == [1] * 4


@pytest.mark.parametrize(
    ("made", "told", "stock", "pile"),
    [
        (["draw", "swap 3"], Event(0, Deed.DREW_AND_SWAPPED, 2, *parse_cards("9 4")), 1, "6 7 8 4"),
        (["take", "swap 2"], Event(0, Deed.TOOK_AND_SWAPPED, 1, *parse_cards("8 3")), 2, "6 7 3"),
        (["draw", "discard"], Event(0, Deed.DISCARDED, discarded=Card(Rank.NINE)), 1, "6 7 8 9"),
        (["flip 3"], Event(0, Deed.FLIPPED, 2, Card(Rank.FOUR)), 2, "6 7 8"),
        (["pass"], Event(0, Deed.PASSED), 2, "6 7 8"),
        (["knock"], Event(0, Deed.KNOCKED), 2, "6 7 8"),
    ],
)
def test_everyone_sees_what_a_turn_did(made, told, stock, pile):
    rules = parse_code("pass=yes knock=yes flip_as_turn=yes")
    board = play(hole(OTHER, OTHER, stock="9 10", discards="6 7 8", rules=rules), *made).board
    assert board.events == (told,)
    assert (board.stock, board.discards, board.step) == (stock, parse_cards(pile), len(made))


def test_everyone_sees_which_column_left():
    cleared = play(numbers("1 7 (2) (3) / 4 7 5 6 / 8 (12) 8 9", OTHER_NUMBERS), "draw", "swap 10")
    [seven] = parse_cards("7", NUMBERED_CARDS)
    assert cleared.board.events[-1] == Event(0, Deed.CLEARED, 1, discarded=seven)


def test_a_card_that_is_put_back_leaves_the_turn_begun():
    state = hole(OTHER, OTHER)
    put_back = play(state, "take", "putback")
    assert (put_back.board.phase, put_back.board.discards) == (Phase.CHOOSING, state.board.discards)
    stages = (state, play(state, "draw"), put_back, play(put_back, "draw", "discard"))
    assert [each.board.is_mid_turn for each in stages] == [False, True, True, False]


def test_each_seat_peeks_for_itself():
    state = play(dealt("six opening=0 peek=1"), "peek 1")
    assert (moves(state, 0), len(moves(state, 1))) == ([], 6)


def test_the_opening_may_leave_just_one_card_face_down():
    state = play(dealt("four opening=3 peek=no"), "flip 1", "flip 2", "flip 3")
    assert state.board.face_down(0) == [3]


@pytest.mark.parametrize(("remember", "grid"), [("yes", "? ? / {} {}"), ("no", "? ? / ? ?")])
def test_a_peeked_card_outlasts_a_turn_unless_it_must_be_remembered(remember, grid):
    state = play(dealt(f"four remember={remember}"), "ready", "ready", "draw", "discard", "draw", "discard")
    assert shown(state.view(0).grid, 2) == grid.format(*state.cards[0][2:])


def test_a_covered_card_shows_again_once_it_is_replaced_or_the_hole_ends():
    state = play(dealt("four remember=no"), "ready", "ready", "draw", "discard", "draw", "swap 3")
    assert state.view(0).grid == (None, None, state.cards[0][2], None)
    over = play(state, "knock", "draw", "swap 1")
    assert over.view(0).grid == over.memory(0).grid == over.cards[0]


def test_the_highest_opening_decides_only_the_first_turn():
    board = play(dealt("numbers"), "flip 1", "flip 2", "flip 1", "flip 2").board
    assert (board.highest_begins, board.position) == (False, "1.1")


@pytest.mark.parametrize(
    "code", ["six", "six wild=Joker", "six wild=2+K", "six lines=none wild=K", "nine wild=K negative_sets=keep"]
)
def test_a_column_by_itself_scores_as_it_does_in_a_grid(code):
    rules = parse_code(code)
    across = rules.variant.columns
    for column in product([Rank.JOKER, Rank.TWO, Rank.FIVE, Rank.NINE, Rank.KING], repeat=rules.variant.rows):
        grid = tuple(slot for rank in column for slot in (Card(rank), *[None] * (across - 1)))
        assert column_score(column, rules) == score(grid, rules), column


def test_a_set_that_is_worth_nothing_is_no_minus_set():
    rules = parse_code("numbers negative_sets=keep")
    state = play(
        hole("0 1 (2) (3) / 0 4 5 6 / (12) 7 8 9", OTHER_NUMBERS, stock="0 8", discards="5", rules=rules),
        "draw",
        "swap 9",
    )
    assert state.board.grids[0][0] is GAP
