"""Handicaps, habits, puzzles and the tour, as rules."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.boards.figures import Handicap
from bot.boards.ratings import OPPONENTS
from bot.coaching import puzzles, tour
from bot.coaching.habits import Habit, Slip, costliest_habit, slip_of
from bot.coaching.judging import handicap_of
from bot.coaching.puzzles import Difficulty, Progress
from bot.coaching.tour import Score
from bot.rules.setup import Setup
from bot.tables.mode import Mode
from engine.ai import casual, coach, pro
from engine.board import Phase
from engine.match import Entry, Incident
from engine.moves import DISCARD, DRAW, TAKE, swap
from engine.rules import Rules
from engine.seats import Character, Level
from tests.engine.ai.positions import played, position, turns
from tests.support.judging import judge_match
from tests.support.known_tables import ADA, PRO, lobby_of

pytestmark = pytest.mark.pure

RIVAL = "4 5 ? / ? ? ?"


def test_a_handicap_takes_nine_holes():
    assert handicap_of([4] * 8) is None
    assert handicap_of([4] * 9) == Handicap(4)


def test_a_handicap_is_of_the_last_thirty_holes_and_its_trend_looks_back_nine():
    assert handicap_of([99] + [12] * 9 + [2] * 30) == Handicap(2, earlier=5)


def test_an_early_trend_looks_back_to_the_first_handicap():
    assert handicap_of([8] * 9 + [0] * 3) == Handicap(6, earlier=8)


def test_a_match_is_judged_hole_by_hole_as_its_review_is():
    start, entries = played(Level.ROOKIE, Rules(), seed=5, holes=2)
    judged, mistakes = judge_match(start, entries, 0)
    assert len(judged.holes) == 2
    assert sum(judged.holes) == pytest.approx(coach.review(start, entries, 0).given_away)
    assert 0 < sum(judged.slips.values()) <= sum(judged.holes)
    assert mistakes
    assert all(puzzles.answer_to(mistake.view) for mistake in mistakes)


def test_a_hole_with_a_move_made_for_the_person_does_not_count_and_nor_does_an_unfinished_one():
    start, entries = played(Level.CASUAL, Rules(), seed=6, holes=3)
    turn = entries.index(Entry(0, DRAW))
    helped = [*entries[:turn], Entry(0, Incident.TIMEOUT), *entries[turn:-1], Entry(0, Incident.LEAVE)]
    assert judge_match(start, helped, 0)[0].holes == judge_match(start, entries, 0)[0].holes[1:2]


def test_the_best_move_is_a_right_one_that_casual_would_have_missed():
    view, hint, gain = coach.best_move(*played(Level.PRO, Rules(), seed=5, holes=2), seat=0)
    assert hint.move == pro.choose(view)
    assert gain == coach.cost(view, casual.choose(view)) >= coach.TRIVIAL
    assert coach.best_move(*played(Level.CASUAL, Rules(), seed=5), seat=0) is None


@pytest.mark.parametrize(
    ("view", "move", "slip"),
    [
        (position("Q 3 ? / ? ? ?", RIVAL, discards="Q"), DRAW, Slip.MISSES_PAIRS),
        (position("Q 9 A / J 8 ?", "K 7 ? / K ? ?", discards="5", drawn="3"), swap(5), Slip.GOES_OUT_EARLY),
        (position("K 7 A / K 7 ?", "Q 9 ? / 8 ? ?", discards="5", drawn="3"), DISCARD, Slip.GOES_OUT_LATE),
        (position("A 3 ? / ? ? ?", RIVAL, discards="J"), TAKE, Slip.TAKES_TOO_OFTEN),
        (position("A 3 ? / ? ? ?", RIVAL, discards="2"), DRAW, Slip.DRAWS_TOO_OFTEN),
        (position("A 3 ? / ? ? ?", RIVAL, discards="9", drawn="K"), DISCARD, Slip.DISCARDS_TOO_OFTEN),
        (position("A 7 3 / K 7 ?", RIVAL, discards="9", drawn="J"), swap(0), Slip.KEEPS_TOO_OFTEN),
        (position("Q 3 K / K 4 ?", "4 5 A / 4 5 ?", discards="8", drawn="A"), swap(1), Slip.LEAVES_HIGH_CARDS),
        (position("7 3 ? / ? ? ?", "5 6 ? / ? ? ?", discards="8", drawn="K"), swap(1), Slip.SHUNS_UNSEEN_CARDS),
        (position("7 3 ? / ? ? ?", "5 6 ? / ? ? ?", discards="8", drawn="K"), swap(4), None),
    ],
)
def test_a_mistake_has_its_kind(view, move, slip):
    assert slip_of(coach.verdict(view, move)) is slip


def test_a_habit_is_the_costliest_slip_that_recurs_in_three_matches():
    often = {Slip.MISSES_PAIRS: 3, Slip.GOES_OUT_LATE: 2}
    twice = often | {Slip.GOES_OUT_EARLY: 50}
    assert costliest_habit([often, twice, twice], holes=9) == Habit(Slip.MISSES_PAIRS, 1)
    assert costliest_habit([often] * 3, holes=30) is None, "too cheap to speak of"
    assert costliest_habit([{}] * 3 + [often] * 3, holes=6) is None, "it has been dropped"


def test_a_habit_costs_half_a_stroke_a_hole_or_more_and_nothing_in_a_match_without_it():
    assert costliest_habit([{}] + [{Slip.FEEDS_RIVAL: 2}] * 3, holes=12) == Habit(Slip.FEEDS_RIVAL, 0.5)


def test_the_costlier_of_two_habits_is_named():
    assert costliest_habit([{Slip.FEEDS_RIVAL: 3, Slip.MISSES_PAIRS: 2}] * 3, holes=3).slip is Slip.FEEDS_RIVAL


def test_a_close_call_is_no_puzzle():
    assert puzzles.answer_to(position("Q 3 ? / ? ? ?", RIVAL, discards="Q")).move == TAKE
    assert puzzles.answer_to(position("Q 9 ? / ? ? ?", "K 3 ? / ? ? ?", discards="4")) is None


def test_an_early_position_needs_a_wider_lead():
    view = position("4 J ? / ? ? ?", "3 A ? / ? ? ?", discards="7 Q", drawn="Joker")
    assert coach.hint(view).worth > puzzles.LEAD
    assert puzzles.answer_to(view) is None


def test_with_half_the_grid_seen_the_usual_lead_is_enough():
    view = position("K Joker ? / A ? ?", "6 A ? / ? ? ?", discards="10", drawn="7")
    assert puzzles.answer_to(view).worth < puzzles.EARLY_LEAD


def test_a_pair_that_is_missed_with_a_taken_card_is_a_puzzle_and_is_stored_as_taken():
    view = position("4 9 ? / K ? 3", "5 2 ? / ? K ?", discards="7", taken="9")
    assert puzzles.answer_to(view).move == swap(4)
    stored = puzzles.load_position(puzzles.dump_position(view))
    assert (stored.held, stored.board.taken, stored.choices) == (view.held, view.held, view.choices)


def test_a_position_on_which_the_planner_disagrees_is_no_puzzle():
    view = position("4 A 9 / ? K 9", "4 K ? / Joker 3 ?", discards="8 J", drawn="K")
    assert coach.hint(view).worth > puzzles.LEAD
    assert puzzles.answer_to(view) is None


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_puzzle_has_one_answer_a_stroke_ahead_and_casual_misses_only_a_hard_one(difficulty):
    view = puzzles.from_cpu_play(difficulty, random.Random(3))
    costs = {move: coach.verdict(view, move).cost for move in view.choices}
    assert costs[puzzles.answer_to(view).move] == 0
    assert min(filter(None, costs.values())) >= 1
    assert bool(costs[casual.choose(view)]) == (difficulty is Difficulty.HARD)


def test_easy_puzzles_come_first():
    assert [puzzles.difficulty_after(solved) for solved in (4, 5, 15)] == list(Difficulty)


def test_a_puzzle_comes_back_five_answers_later_for_each_time_that_it_was_missed():
    assert puzzles.due_again(Progress(answered=7), misses=2) == 17


def test_a_miss_ends_the_run_and_keeps_the_best():
    progress = Progress().after(is_right=True).after(is_right=True).after(is_right=False).after(is_right=True)
    assert progress == Progress(answered=4, run=1, best_run=2)


def test_a_stored_position_is_judged_as_the_one_that_was_played():
    for hole, seat in turns(Level.CASUAL, Rules(), 3, seed=1):
        if hole.board.phase in (Phase.CHOOSING, Phase.DRAWN):
            view = hole.view(seat)
            assert (
                pro.forecast(puzzles.load_position(puzzles.dump_position(view))).margins == pro.forecast(view).margins
            ).all()


def open_after(scores, known=None):
    return [rung.opponent.cpu for rung in tour.ladder(scores, tour.best_beaten(scores, known)) if rung.is_open]


def test_only_a_win_opens_the_next_opponent():
    assert open_after({Level.ROOKIE: Score(0, 5)}) == [Level.ROOKIE]
    assert open_after({Level.ROOKIE: Score(1, 5)}) == [Level.ROOKIE, Character.DASH]


def test_a_win_opens_everyone_before_it_even_once_its_match_is_gone():
    assert len(open_after({Level.CASUAL: Score(1, 0)})) == len(open_after({}, known=Level.CASUAL)) == 4


def test_the_ladder_has_each_record_and_marks_only_those_who_were_beaten():
    rungs = tour.ladder({Level.ROOKIE: Score(1, 2), Character.DASH: Score(0, 1)}, best=Level.CASUAL)
    assert rungs[0].score == Score(1, 2)
    assert [rung.opponent.cpu for rung in rungs if rung.is_beaten] == [Level.ROOKIE, Level.CASUAL]


def test_each_opponent_leads_to_the_next_and_pro_is_the_last():
    assert tour.after(Level.ROOKIE) is Character.DASH
    assert tour.after(Level.PRO) is None


def test_only_a_quick_match_is_one_of_the_tours():
    quick = lobby_of(ADA, PRO, rules=Rules(), mode=Mode.QUICK, level=Level.PRO)
    assert tour.opponent_at(quick) is Level.PRO
    assert tour.opponent_at(replace(quick, mode=Mode.RATED)) is None
    assert tour.opponent_at(replace(quick, setup=Setup(holes=2))) is None


def test_the_tour_takes_three_holes_of_standard_six_card():
    assert tour.counts(Setup(holes=3))
    assert not tour.counts(Setup(holes=2))
    assert not tour.counts(Setup(Rules.of("six", {"knock": "yes"}), holes=3))


def test_every_cpu_player_is_on_the_tour_and_each_is_stronger_than_the_last():
    assert {opponent.cpu for opponent in OPPONENTS} == {*Level, *Character}
    for weaker, stronger in pairwise(OPPONENTS):
        assert stronger.handicap < weaker.handicap
        assert stronger.rating > weaker.rating
