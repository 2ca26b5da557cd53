import pytest

from bot.boards.figures import Streak, streak
from bot.boards.results import results_of
from bot.boards.tallies import Sums, tally
from tests.support.known_tables import ADA, BO, CLUB, TODAY, dealt, played

pytestmark = pytest.mark.pure


@pytest.fixture
def result():
    """Ada's, in season 2, on 4 October 2024."""
    return results_of(played(dealt(ADA, BO, holes=1)), number=1, season=2)[0]


def periods(result):
    return {period for _, period, _, _ in tally([result])}


def scopes(result):
    return {scope for _, _, scope, _ in tally([result])}


def test_a_result_adds_to_its_season_its_month_and_all_time(result):
    assert periods(result) == {"all", "season 2", "month 2024-10"}


def test_only_standard_rules_add_to_the_forms_own_boards(result):
    assert scopes(result) == {"all", "four"}
    assert scopes(result._replace(standard=0)) == {"all"}


def test_a_daily_round_adds_to_its_day_and_to_the_daily_boards_alone(result):
    daily = result._replace(day=TODAY)
    assert periods(daily) == periods(result) | {f"day {TODAY}"}
    assert scopes(daily) == {"daily"}


@pytest.mark.parametrize("flaw", [{"counted": 0}, {"user_id": None}])
def test_only_a_persons_counted_results_add_to_anything(result, flaw):
    assert tally([result._replace(**flaw)]) == {}


def test_each_person_has_their_own_sums_on_each_server(result):
    sums = tally([result, result, result._replace(user_id=BO.user_id), result._replace(guild_id=CLUB + 1)])
    assert sums[CLUB, "all", "all", ADA.user_id].matches == 2


def test_wins_over_cpus_are_kept_beside_wins_over_people(result):
    sums = Sums.of([result._replace(won=1, cpu_win=cpu_win) for cpu_win in (0, 1, 1)])
    assert sums.wins == 1
    assert sums.cpu_wins == 2


def test_every_hole_dealt_to_someone_is_in_their_average(result):
    sums = Sums.of([result._replace(holes=2, strokes=7, cpu_holes=1, cpu_strokes=20)] * 2)
    assert sums.holes == 6
    assert sums.strokes == 54
    assert sums.cpu_holes == 2


@pytest.mark.parametrize(("rounds", "best"), [([30, None, 0], 0), ([None], None)])
def test_the_best_round_is_the_lowest_if_there_is_one(result, rounds, best):
    assert Sums.of([result._replace(best_round=strokes) for strokes in rounds]).best_round == best


@pytest.mark.parametrize(("results", "current", "best"), [("", 0, 0), ("L", 0, 0), ("WWL", 0, 2), ("WWWLWW", 2, 3)])
def test_a_loss_ends_a_streak_and_the_best_is_remembered(results, current, best):
    assert streak(letter == "W" for letter in results) == Streak(current, best)
