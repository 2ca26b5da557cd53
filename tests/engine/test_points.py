from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.points import Score, ranking, score_group
from engine.seating import seated

pytestmark = pytest.mark.pure

strokes = st.none() | st.integers(-5, 12)


def places(*rounds, **options):
    scored = [score_group(dict(enumerate(each))) for each in rounds]
    return [rank.place for rank in sorted(ranking(scored, **options), key=lambda rank: rank.player)]


def test_every_number_of_entrants_is_seated_in_order_with_no_bye_and_as_few_threes_as_can_be():
    for count in range(2, 1001):
        tables = seated(range(count))
        sizes = [len(table) for table in tables]
        assert [player for table in tables for player in table] == list(range(count))
        assert set(sizes) <= {3, 4} or sizes in ([2], [5])
        assert sizes.count(3) <= 3


def test_one_player_cannot_be_seated():
    with pytest.raises(ValueError, match="two players"):
        seated([1])


def test_in_a_field_of_any_size_the_places_follow_the_strokes():
    for count in [*range(1, 81), 1000]:
        assert places(range(count, 0, -1)) == list(range(count, 0, -1))


@given(st.lists(strokes, min_size=2, max_size=80))
def test_a_round_scores_the_share_of_rivals_beaten_with_a_tie_as_half(field):
    for player, score in score_group(dict(enumerate(field))).items():
        own = field[player]
        rivals = field[:player] + field[player + 1 :]
        if own is None:
            assert score == Score()
        else:
            beaten = sum(1 if other is None or own < other else Fraction(own == other, 2) for other in rivals)
            finished = [other for other in rivals if other is not None] or [own]
            assert score.points == pytest.approx(beaten / len(rivals))
            assert score.margin == pytest.approx(own - sum(finished) / len(finished))


@given(st.lists(st.lists(strokes, min_size=5, max_size=5), min_size=1, max_size=6), st.booleans())
def test_neither_the_order_of_the_rounds_nor_that_of_the_players_matters(rounds, drops_worst):
    backwards = [each[::-1] for each in reversed(rounds)]
    assert places(*backwards, drops_worst=drops_worst)[::-1] == places(*rounds, drops_worst=drops_worst)


def test_equal_points_go_to_the_better_strokes():
    assert places([0, 20], [6, 5]) == [1, 2]


def test_walking_out_of_a_lost_round_does_not_win_a_tie():
    assert places([0, 20], [None, 5]) == [2, 1]


def test_the_worst_round_is_dropped_from_the_fourth_on():
    scored = [score_group(dict(enumerate(each))) for each in ([1, 2], [1, 2], [1, 2], [1, 2])]
    assert ranking(scored[:3], drops_worst=True)[0].score.points == 3
    assert ranking(scored, drops_worst=True)[0].score.points == 3
    assert ranking([*scored[:3], {}], drops_worst=True)[0].score.points == 3
