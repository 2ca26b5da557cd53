from dataclasses import replace

import pytest

from engine.board import Phase
from engine.match import Ending, Entry, HoleResult, Incident
from engine.moves import DISCARD, DRAW, KNOCK, IllegalMoveError
from engine.seats import Level
from engine.standings import standings
from tests.support.holes import advance, match, rules

pytestmark = pytest.mark.pure

TIMEOUT, BACK, LEAVE, STOP, ABANDON, VOID = Incident


def under_way(seats=2, **options):
    return advance(match(seats, **options), until=lambda m: m.board.turns_played == len(m.seats))


def with_totals(played, *totals):
    return replace(played, results=(HoleResult(played.board, totals),))


def places(played):
    return [standing.place for standing in standings(played)]


def miss_a_turn(played, seat):
    played = advance(played, until=lambda m: m.waiting_for == (seat,)).apply(Entry(seat, TIMEOUT))
    return advance(played, until=lambda m: not m.seats[seat].late)


def test_the_deal_moves_one_seat_clockwise_each_hole():
    dealers = [result.board.dealer for result in advance(match(3, holes=4)).results]
    assert dealers == [(dealers[0] + hole) % 3 for hole in range(4)]


def test_the_highest_card_deals_and_those_who_tie_draw_again():
    ties = 0
    for seed in range(40):
        started = match(6, seed=bytes([seed]) * 32)
        drawing = set(range(6))
        for drawn in started.dealer_draw:
            assert set(drawn) == drawing
            drawing = {seat for seat, card in drawn.items() if card.rank == max(c.rank for c in drawn.values())}
        assert drawing == {started.board.dealer}
        ties += len(started.dealer_draw) > 1
    assert ties


@pytest.mark.parametrize(("seats", "holes"), [(1, 9), (7, 9), (2, 0), (2, 19)])
def test_a_match_has_two_to_six_seats_and_one_to_eighteen_holes(seats, holes):
    with pytest.raises(ValueError, match="2 to 6 seats and 1 to 18 holes"):
        match(seats, holes)


def test_with_a_target_the_match_ends_after_the_hole_in_which_someone_reaches_it():
    played = advance(match(holes=1, rules=rules(target="100")))
    before_last = [total - last for total, last in zip(played.totals, played.results[-1].scores, strict=True)]
    assert max(before_last) < 100 <= max(played.totals)


def test_a_target_that_nobody_reaches_ends_after_eighteen_holes():
    worthless = dict.fromkeys(["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"], "0")
    assert len(advance(match(rules=rules(target="100", **worthless))).results) == 18


def test_equal_totals_share_the_place():
    tied = with_totals(advance(match(4, holes=1)), 7, 9, 7, 12)
    assert [(s.place, s.won) for s in standings(tied)] == [(1, True), (3, False), (1, True), (4, False)]


def test_two_missed_turns_in_a_row_make_a_player_away_until_they_are_back():
    once = miss_a_turn(under_way(), 0)
    twice = miss_a_turn(once, 0)
    assert once.seats[0].played_by is None
    assert twice.seats[0].played_by == Level.CASUAL
    assert twice.apply(Entry(0, BACK)).seats[0].played_by is None


def test_a_turn_played_in_between_forgives_a_missed_one():
    once = miss_a_turn(under_way(), 0)
    played = advance(once, until=lambda m: m.board.turns_played == once.board.turns_played + 2)
    assert not miss_a_turn(played, 0).seats[0].away


def test_whoever_leaves_places_below_everyone_who_stayed_and_the_first_to_leave_is_last():
    played = advance(under_way(3, levels=[Level.ROOKIE]).after([Entry(1, LEAVE), Entry(0, LEAVE)]))
    assert places(with_totals(played, 1, 0, 50, 90)) == [3, 4, 1, 2]


def test_whoever_is_away_at_the_end_places_last():
    played = advance(miss_a_turn(miss_a_turn(under_way(), 0), 0))
    assert places(with_totals(played, 0, 50)) == [2, 1]


def test_only_someone_who_goes_before_their_first_turn_is_not_counted():
    early, late = (advance(start.apply(Entry(0, LEAVE))) for start in (match(3), under_way(3)))
    assert not standings(early)[0].counted
    assert standings(late)[0].counted


def test_a_lone_person_who_leaves_loses_to_the_cpu():
    left = under_way(1, levels=[Level.PRO]).apply(Entry(0, LEAVE))
    assert left.ending == Ending.ABANDONED
    assert standings(left)[0] == (2, False, True)


def test_the_last_person_stops_at_no_cost_even_behind_a_cpu():
    stopped = with_totals(under_way(2, levels=[Level.PRO]), 0, 40, 5).after([Entry(0, LEAVE), Entry(1, STOP)])
    assert standings(stopped) == [(3, False, True), (1, True, True), (2, False, False)]


def test_stopping_wins_nothing_from_someone_who_never_played():
    assert not any(s.counted for s in standings(match().after([Entry(0, LEAVE), Entry(1, STOP)])))


def test_nobody_may_stop_while_another_person_is_seated():
    with pytest.raises(IllegalMoveError):
        under_way().apply(Entry(0, STOP))


def test_nobody_wins_an_abandoned_match_and_nobody_is_counted_in_a_void_one():
    assert standings(under_way().apply(Entry(0, ABANDON))) == [(1, False, True)] * 2
    assert not any(s.counted for s in standings(under_way().apply(Entry(0, VOID))))


def test_holes_that_the_cpu_played_for_a_person_are_not_theirs():
    second = advance(match(holes=3), until=lambda m: m.board.number == 2 and m.board.phase is Phase.OPENING)
    played = advance(second.apply(Entry(0, LEAVE)))
    assert played.seats[0].holes_played == (0,)
    assert played.seats[1].holes_played == (0, 1, 2)


def test_a_hole_is_a_persons_own_if_they_played_half_of_it():
    opened = advance(match(holes=1, rules=rules("four")), until=lambda m: m.board.phase is Phase.CHOOSING)
    first = opened.board.turn
    second = 1 - opened.board.turn
    turns = [Entry(first, KNOCK), Entry(second, TIMEOUT), Entry(second, DRAW), Entry(second, DISCARD)]
    assert opened.after(turns).seats[second].holes_played == (0,)


def test_letting_the_clock_play_from_the_start_does_not_escape_the_result():
    late = match().apply(Entry(0, TIMEOUT))
    away = miss_a_turn(advance(late, until=lambda m: m.board.phase is Phase.CHOOSING), 0)
    assert standings(advance(away))[0] == (2, False, True)
