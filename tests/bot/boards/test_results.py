import pytest

from bot.base.times import DAY, HOUR
from bot.boards.ratings import CPU_RATINGS, Rating
from bot.boards.results import is_personal_best, results_of, scores_if_finished
from bot.tables import play
from bot.tables.competition import Fixture
from bot.tables.mode import Mode
from bot.tables.odds import luck
from engine.ai import arena, casual
from engine.rules import Rules
from engine.seats import Level
from tests.support.known_tables import (
    ADA,
    BO,
    CLUB,
    CY,
    FOUR_CARD,
    NOON,
    PRO,
    TODAY,
    after_holes,
    dealt,
    move,
    played,
    scored,
)

pytestmark = pytest.mark.pure


def result_of(table, player):
    return results_of(table, number=7, season=2)[table.players.index(player)]


def test_holes_that_the_cpu_played_for_someone_are_no_part_of_their_share():
    slept_through_one = play.check_in(after_holes(dealt(ADA, BO, holes=3), 1, asleep=[ADA]), ADA.user_id)
    assert result_of(played(slept_through_one), ADA).weight == pytest.approx(2 / 3)


def test_a_result_says_where_when_and_whose_it_is():
    table = played(dealt(ADA, BO, CY))
    expected = {
        "guild_id": CLUB,
        "number": 7,
        "season": 2,
        "match_id": table.id,
        "ended_at": NOON,
        "variant": "four",
        "seats": 3,
        "seat": 1,
        "user_id": BO.user_id,
    }
    assert expected.items() <= result_of(table, BO)._asdict().items()


def test_a_result_sums_up_the_holes():
    result = result_of(scored(dealt(ADA, BO), (4, 9), (-2, 9), (7, 9)), ADA)
    assert result.total == result.strokes == 9
    assert result.holes == 3
    assert result.best_hole == -2
    assert result.weight == 1


def test_the_lowest_total_wins():
    results = results_of(scored(dealt(ADA, BO, CY, holes=1), (9, 3, 5)), 7, 2)
    assert [result.place for result in results] == [3, 1, 2]
    assert [result.won for result in results] == [0, 1, 0]


def test_going_out_is_counted_for_whoever_went_out():
    table = played(dealt(ADA, BO, CY, holes=1))
    went_out = [result.seat for result in results_of(table, 7, 2) if result.went_out]
    assert went_out == [table.match.board.out]


def test_going_out_lowest_takes_fewer_strokes_than_everyone_else():
    table = scored(dealt(ADA, BO, holes=4), (1, 9), (1, 9), (5, 5), (5, 5))  # They take turns to go out.
    assert result_of(table, ADA).went_out == result_of(table, BO).went_out == 2
    assert result_of(table, ADA).went_out_lowest == 1
    assert result_of(table, BO).went_out_lowest == 0


@pytest.mark.parametrize(("front", "back"), [(1, 2), (2, 1)])
def test_the_best_round_is_the_better_of_the_front_and_the_back_nine(front, back):
    table = scored(dealt(ADA, BO, holes=18), *[(front, 0)] * 9, *[(back, 0)] * 9)
    assert result_of(table, ADA).best_round == 9


def test_nine_holes_are_a_round_and_eight_are_not():
    assert result_of(scored(dealt(ADA, BO, holes=9), *[(2, 0)] * 9), ADA).best_round == 18
    assert result_of(played(dealt(ADA, BO, holes=8)), ADA).best_round is None


@pytest.mark.parametrize(("rules", "standard"), [(FOUR_CARD, 1), (FOUR_CARD.changed({"last_turn": "no"}), 0)])
def test_a_result_says_whether_the_rules_were_standard(rules, standard):
    assert result_of(played(dealt(ADA, BO, rules=rules)), ADA).standard == standard


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.GUIDED, Mode.OPEN])
def test_practice_and_stroke_play_count_for_nothing(mode):
    assert not result_of(played(dealt(ADA, BO, mode=mode)), ADA).counted


def test_a_match_that_is_called_off_is_neither_counted_nor_rated():
    result = result_of(play.void(after_holes(dealt(ADA, BO), 2)), ADA)
    assert not result.counted
    assert result.before is None


def test_a_match_counts_from_the_deal_on():
    result = result_of(played(play.leave(dealt(ADA, BO), ADA.user_id)), ADA)
    assert result.counted
    assert result.gone
    assert result.before == Rating()


def without(absent, *others):
    """A game night's match, at which one person never opened their grid."""
    return play.played_out(dealt(absent, *others, holes=1, mode=Mode.NIGHT, fixture=Fixture(1, 1), yet_to_arrive=(0,)))


def test_a_no_show_is_neither_counted_nor_rated():
    results = results_of(without(ADA, BO, CY), 7, 2)
    assert [result.counted for result in results] == [0, 1, 1]
    assert [result.before for result in results] == [None, Rating(), Rating()]


def test_someone_whose_only_rival_never_came_is_not_rated():
    assert result_of(without(ADA, BO), BO).before is None


def test_a_cpu_is_rated_at_its_levels_strength_and_for_the_whole_match():
    result = result_of(play.leave(dealt(ADA, PRO, rules=Rules()), ADA.user_id), PRO)
    assert result.before == CPU_RATINGS[Level.PRO]
    assert result.weight == 1
    assert result.cpu_holes == 0


def test_a_match_that_is_cut_short_is_judged_at_its_planned_length():
    result = result_of(play.abandon(after_holes(dealt(ADA, BO, CY, holes=4), 1)), ADA)
    assert result.luck == luck(FOUR_CARD, 4, 3)
    assert result.weight == 1 / 4


def test_a_match_to_a_target_is_judged_at_the_length_that_it_took():
    table = played(dealt(ADA, BO, rules=FOUR_CARD.changed({"target": "100"})))
    assert result_of(table, ADA).luck == luck(table.setup.rules, len(table.match.results), 2)


def test_someone_who_is_away_at_the_end_places_above_a_leaver():
    table = played(play.leave(dealt(ADA, BO, CY), ADA.user_id), asleep=[BO])
    assert [result.place for result in results_of(table, 7, 2)] == [3, 2, 1]


def test_a_leaver_is_charged_with_the_hole_that_they_left_and_no_later_one():
    table = scored(play.leave(after_holes(dealt(ADA, BO), 1), ADA.user_id), (1, 0), (20, 0), (30, 0))
    result = result_of(table, ADA)
    assert result.holes == result.cpu_holes == 1
    assert result.strokes == 1
    assert result.cpu_strokes == 20


def test_a_hole_that_was_cut_short_is_charged_as_casual_finishes_it():
    table = play.leave(dealt(ADA, PRO, rules=Rules()), ADA.user_id)
    by_casual = arena.play(Rules(), 1, [casual.choose] * 2, table.seed)
    assert result_of(table, ADA).cpu_strokes == by_casual.totals[0]


def test_the_scores_of_a_hole_that_was_cut_short_can_be_worked_out_beforehand():
    table = play.abandon(dealt(ADA, BO))
    assert results_of(table, 7, 2, cut_short=(77, 0))[0].cpu_strokes == 77


@pytest.mark.parametrize("end", [played, play.void])
def test_no_hole_is_added_to_a_match_that_was_played_out_or_called_off(end):
    assert scores_if_finished(end(dealt(ADA, BO)).match) is None


def test_pressing_ready_and_leaving_is_not_playing_a_hole():
    table = play.leave(move(dealt(ADA, BO, holes=1), ADA), ADA.user_id)
    assert result_of(played(table), ADA).holes == 0


@pytest.mark.parametrize(("holes", "slept", "won"), [(4, 2, 1), (5, 3, 0)])
def test_a_win_needs_half_of_the_holes_to_be_ones_own(holes, slept, won):
    table = play.check_in(after_holes(dealt(ADA, BO, holes=holes), slept, asleep=[ADA]), ADA.user_id)
    assert result_of(scored(table, *[(0, 9)] * holes), ADA).won == won


@pytest.mark.parametrize(("holes", "won"), [(0, 0), (1, 1)])
@pytest.mark.parametrize("end", [played, lambda table: play.leave(table, ADA.user_id)], ids=["plays on", "stops"])
def test_beating_a_leaver_is_a_win_if_they_played_a_hole(holes, won, end):
    table = end(play.leave(after_holes(dealt(ADA, BO), holes), BO.user_id))
    assert result_of(table, ADA).won == won


def test_nobody_wins_a_match_that_everyone_walked_away_from():
    assert not result_of(play.abandon(after_holes(dealt(ADA, BO), 2)), ADA).won


@pytest.mark.parametrize(("rival", "cpu_win"), [(BO, 0), (PRO, 1)])
def test_a_win_over_cpus_alone_is_told_apart(rival, cpu_win):
    result = result_of(scored(dealt(PRO, ADA, rival, holes=1), (9, 0, 9)), ADA)
    assert result.won
    assert result.cpu_win == cpu_win


def test_a_friend_who_leaves_at_once_does_not_make_it_a_win_over_people():
    table = play.leave(dealt(ADA, BO, PRO, holes=1), BO.user_id)
    assert result_of(scored(table, (0, 9, 9)), ADA).cpu_win


def test_a_cpu_can_win():
    assert result_of(scored(dealt(ADA, PRO, holes=1), (9, 0)), PRO).won


def test_beating_pro_in_the_daily_round_is_a_whole_win():
    result = result_of(scored(dealt(ADA, PRO, holes=1, mode=Mode.DAILY, day=TODAY), (0, 9)), ADA)
    assert result.won
    assert not result.cpu_win


def test_a_daily_round_that_is_finished_after_midnight_belongs_to_its_own_day(wait):
    table = played(dealt(ADA, PRO, mode=Mode.DAILY, day=TODAY))
    wait(12 * HOUR + 60)
    result = result_of(table, ADA)
    assert result.day == TODAY
    assert result.ended_at // DAY == TODAY


@pytest.fixture
def ten_strokes():
    return result_of(scored(dealt(ADA, BO, holes=1), (10, 0)), ADA)


def test_a_personal_best_beats_three_earlier_results(ten_strokes):
    assert is_personal_best(ten_strokes, earlier=3, best=11)


@pytest.mark.parametrize(("earlier", "best"), [(2, 11), (3, 10), (3, None)])
def test_an_equalled_best_or_one_of_the_first_results_is_no_personal_best(ten_strokes, earlier, best):
    assert not is_personal_best(ten_strokes, earlier, best)


@pytest.mark.parametrize("flaw", [{"counted": 0}, {"standard": 0}, {"holes": 0}, {"cpu_holes": 1}, {"strokes": 4}])
def test_a_personal_best_is_a_counted_standard_match_that_one_played_whole(ten_strokes, flaw):
    assert not is_personal_best(ten_strokes._replace(**flaw), earlier=3, best=11)
