"""From a match's results to new ratings, and again when an earlier result is removed."""

import pytest

from bot.boards import first_ratings
from bot.boards.ratings import Finisher, Rating, after_match
from bot.boards.results import Rerating, results_of, with_ratings
from bot.tables import play
from bot.tables.mode import Mode
from bot.tables.odds import luck
from tests.support.known_tables import ADA, BO, CLUB, CY, DI, FOUR_CARD, PRO, after_holes, dealt, played, scored

pytestmark = pytest.mark.pure


def win(winner, loser, number=1, season=1, **options):
    return results_of(scored(dealt(winner, loser, holes=1, **options), (0, 9)), number, season)


def season_of(*wins):
    """Each match's results, and the ratings after the last."""
    matches = []
    ratings = {}
    for number, (winner, loser) in enumerate(wins, 1):
        results, new = with_ratings(win(winner, loser, number), ratings)
        matches.append(results)
        ratings |= new
    return matches, ratings


def after_removing(removed, *later):
    rerating = Rerating(removed)
    rerating.follow(result for match in later for result in match)
    return rerating


def test_a_match_is_rated_from_the_current_ratings_and_a_newcomer_from_1000():
    adas = Rating(1200, 80)
    expected = after_match([Finisher(adas, 1), Finisher(Rating(), 2)], luck(FOUR_CARD, 1, 2))
    results, new = with_ratings(win(ADA, BO), {ADA.user_id: adas})
    assert new == {ADA.user_id: expected[0], BO.user_id: expected[1]}
    assert [result.before for result in results] == [adas, Rating()]
    assert [result.mu_after for result in results] == [rating.mu for rating in expected]


def test_a_leaver_pays_in_full_and_the_stayer_gains_for_the_holes_that_both_played():
    table = played(play.leave(after_holes(dealt(ADA, BO, holes=4), 1), BO.user_id))
    whole_win, whole_loss = after_match([Finisher(Rating(), 1), Finisher(Rating(), 2)], luck(FOUR_CARD, 4, 2))
    _, new = with_ratings(results_of(table, 1, 1), {})
    assert new[ADA.user_id].mu - 1000 == pytest.approx((whole_win.mu - 1000) / 4)
    assert new[BO.user_id] == whole_loss


def test_a_match_that_everyone_walked_away_from_moves_no_rating():
    current = {ADA.user_id: Rating(1200), BO.user_id: Rating(800)}
    assert with_ratings(results_of(play.abandon(after_holes(dealt(ADA, BO), 2)), 1, 1), current)[1] == current


def test_an_unrated_match_moves_no_rating():
    results = win(ADA, BO, mode=Mode.PRACTICE)
    assert with_ratings(results, {ADA.user_id: Rating(1200)}) == (results, {})


def test_an_unrated_seat_keeps_its_result_as_it_was():
    results = results_of(played(dealt(PRO, ADA, BO)), 1, 1)
    assert with_ratings(results, {})[0][0] == results[0]


def test_a_result_from_the_first_release_is_rated_by_the_rules_of_its_time():
    results = [result._replace(luck=None, weight=1 / 3) for result in win(ADA, BO)]
    assert list(with_ratings(results, {})[1].values()) == first_ratings.rate([Rating()] * 2, [1, 2], 1 / 3)


def test_removing_a_result_gives_the_ratings_that_never_having_played_it_would():
    matches, _ = season_of((ADA, CY), (ADA, BO), (BO, CY), (DI, CY))
    _, expected = season_of((ADA, CY), (BO, CY), (DI, CY))
    assert after_removing(*matches[1:]).ratings == expected


def test_only_the_matches_that_a_removal_reaches_are_rated_again():
    matches, _ = season_of((ADA, BO), (CY, DI), (BO, CY), (CY, DI))
    assert [result.number for result in after_removing(*matches).changed] == [3, 3, 4, 4]


def test_a_removal_does_not_reach_into_the_next_season():
    assert after_removing(win(ADA, BO), win(ADA, BO, number=2, season=2)).changed == []


def test_a_removal_knows_how_far_it_has_come():
    matches, _ = season_of((ADA, BO), (CY, DI))
    assert after_removing(matches[0]).number == 1
    assert after_removing(*matches).number == 2
    assert after_removing(*matches).guild_id == CLUB


def test_removing_an_unrated_result_changes_no_rating():
    assert after_removing(win(ADA, BO, mode=Mode.PRACTICE), win(ADA, BO, number=2)).ratings == {}
