import pytest

from bot.boards.ratings import CPU_RATINGS, Finisher, Rating, after_match
from bot.tables.mode import Mode
from bot.tables.odds import Unrated, luck, rated_seats, why_unrated
from bot.tables.table import Mark
from engine.rules import PRESETS, Rules
from engine.seats import Level
from tests.support.known_tables import ADA, BO, PRO, lobby_of

pytestmark = pytest.mark.pure

UNMEASURED = [Rules.of("four"), Rules.of("six", {"jokers": "no"}), Rules.of("six", PRESETS["high_stakes"])]
NEW = Rating()
WINNER = Finisher(NEW, place=1)
LOSER = Finisher(NEW, place=2)


def after(*finishers, holes=9):
    return after_match(finishers, luck(Rules(), holes, len(finishers)))


def gain(own, *rivals, holes=9):
    return after(own, *rivals, holes=holes)[0].mu - own.rating.mu


@pytest.mark.parametrize("share", [0, 1 / 3])
def test_a_winner_gains_only_for_the_holes_that_they_played(share):
    assert gain(WINNER._replace(share=share), LOSER) == pytest.approx(share * gain(WINNER, LOSER))


@pytest.mark.parametrize("share", [0, 1 / 3])
def test_beating_someone_earns_only_the_holes_that_they_played(share):
    assert gain(WINNER, LOSER._replace(share=share, gone=True)) == pytest.approx(share * gain(WINNER, LOSER))


def test_a_leaver_pays_in_full():
    assert gain(LOSER._replace(share=0, gone=True), WINNER._replace(share=0.5)) == gain(LOSER, WINNER)


def test_letting_the_cpu_play_does_not_soften_a_loss():
    assert gain(LOSER._replace(share=0), WINNER) == gain(LOSER, WINNER)


def test_losing_to_someone_costs_only_the_holes_that_they_played():
    assert gain(LOSER, WINNER._replace(share=0.5)) == pytest.approx(gain(LOSER, WINNER) / 2)


def test_those_who_walk_away_together_neither_gain_nor_lose():
    strong, weak = (Finisher(Rating(mu), place=1, gone=True) for mu in (1200, 800))
    assert after(strong, weak) == [strong.rating, weak.rating]


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_better_place_earns_more(seats):
    ratings = [rating.mu for rating in after(*(Finisher(NEW, place) for place in range(1, seats + 1)))]
    assert ratings == sorted(set(ratings), reverse=True)
    assert ratings[0] > NEW.mu > ratings[-1]


def test_those_who_share_a_place_earn_the_same():
    first, second, _ = after(WINNER, WINNER, Finisher(NEW, place=3))
    assert first == pytest.approx(second)


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_tie_between_equals_moves_nobody(seats):
    assert gain(*[WINNER] * seats) == 0


def test_a_tie_with_someone_stronger_is_a_gain():
    assert gain(WINNER, Finisher(Rating(1200), place=1)) > 0


def test_four_hundred_points_are_ten_times_the_odds():
    weaker = Rating(NEW.mu - 400)
    won = gain(WINNER, Finisher(weaker, place=2))
    lost = -gain(LOSER, Finisher(weaker, place=1))
    assert lost / won == pytest.approx(10)


def test_an_upset_says_less_in_a_short_match():
    pro = Finisher(CPU_RATINGS[Level.PRO], place=2)
    assert 0 < gain(WINNER, pro, holes=1) < gain(WINNER, pro, holes=9) / 3


def test_beating_five_at_one_table_says_more_than_one_win_and_less_than_five():
    assert gain(WINNER, LOSER) < gain(WINNER, *[LOSER] * 5) < 2 * gain(WINNER, LOSER)


def test_the_order_in_which_the_rivals_sit_does_not_matter():
    weak = Finisher(Rating(400), place=3)
    assert after(WINNER, LOSER, weak)[0] == pytest.approx(after(WINNER, weak, LOSER)[0])


def test_a_newcomers_first_win_over_another_is_worth_52_points():
    assert round(gain(WINNER, LOSER)) == 52


def test_a_firm_rating_moves_less():
    assert 0 < gain(Finisher(Rating(sigma=75), place=1), LOSER) < gain(WINNER, LOSER) / 3


@pytest.mark.parametrize("level", Level)
def test_a_cpus_rating_never_moves(level):
    assert after(Finisher(CPU_RATINGS[level], place=1), LOSER)[0] == CPU_RATINGS[level]


def drawn_with_casual(matches, holes=9):
    rating = NEW
    for _ in range(matches):
        rating, _ = after(Finisher(rating, place=1), Finisher(CPU_RATINGS[Level.CASUAL], place=1), holes=holes)
    return rating


@pytest.mark.parametrize("holes", [3, 9])
def test_a_rating_is_provisional_for_about_ninety_holes(holes):
    assert drawn_with_casual(72 // holes, holes).provisional
    assert not drawn_with_casual(108 // holes, holes).provisional


def test_a_rating_never_becomes_too_firm_to_follow_someone_who_improves():
    assert drawn_with_casual(500).sigma == pytest.approx(50, abs=3)


def test_a_foregone_conclusion_firms_up_a_rating_less_than_an_even_match():
    assert after(WINNER, LOSER)[0].sigma < after(WINNER, Finisher(Rating(400), place=2))[0].sigma


def test_a_longer_match_has_less_luck_in_it():
    assert luck(Rules(), 1, 2) > luck(Rules(), 9, 2) > luck(Rules(), 18, 2)


def test_a_fuller_table_has_more_luck_in_it():
    assert luck(Rules(), 9, 6) > luck(Rules(), 9, 3) > luck(Rules(), 9, 2)


def test_the_luck_in_a_match_follows_its_form_and_rules():
    assert luck(Rules.of("six", {"last_turn": "no"}), 9, 2) > luck(Rules(), 9, 2) > luck(Rules.of("eight"), 9, 2)


def test_a_rule_that_takes_no_skill_away_leaves_the_odds_alone():
    assert luck(Rules.of("six", {"jokers": "no"}), 9, 2) == luck(Rules(), 9, 2)


@pytest.mark.parametrize("mode", [Mode.RATED, Mode.QUICK, Mode.NIGHT])
@pytest.mark.parametrize("rules", [Rules(), Rules.of("six", {"target": "100"})])
def test_cpus_are_rated_against_in_standard_six_card(mode, rules):
    assert rated_seats(lobby_of(ADA, PRO, rules=rules, mode=mode)) == {0, 1}


@pytest.mark.parametrize("rules", UNMEASURED)
def test_under_other_rules_a_match_against_cpus_is_unrated(rules):
    assert why_unrated(lobby_of(ADA, PRO, PRO, rules=rules)) is Unrated.CPU_RULES


@pytest.mark.parametrize("rules", UNMEASURED)
def test_under_other_rules_people_are_rated_against_each_other_alone(rules):
    assert rated_seats(lobby_of(ADA, PRO, BO, rules=rules)) == {0, 2}


@pytest.mark.parametrize("settings", [{"Q": "0"}, {"peek": "2"}, {"lines": "none"}, {"finisher_penalty": "7"}])
def test_between_people_any_rules_are_rated_and_unmeasured_ones_cautiously(settings):
    rules = Rules.of("six", settings)
    assert rated_seats(lobby_of(ADA, BO, rules=rules)) == {0, 1}
    assert luck(rules, 9, 2) == pytest.approx(luck(Rules(), 9, 2) / 0.4)


def test_a_match_that_an_earlier_version_dealt_as_unrated_stays_so():
    table = lobby_of(ADA, BO, rules=Rules.of("six", {"Q": "0"})).marked(Mark.OLD_TERMS)
    assert why_unrated(table) is Unrated.CARD_VALUES
    assert rated_seats(table) == set()


@pytest.mark.parametrize("mode", [Mode.PRACTICE, Mode.GUIDED, Mode.DAILY, Mode.OPEN])
def test_practice_the_daily_round_and_stroke_play_are_unrated(mode):
    assert why_unrated(lobby_of(ADA, PRO, rules=Rules(), mode=mode)) is Unrated.MODE
