import pytest

from engine.points import Score, ranking, score_group

pytestmark = pytest.mark.pure


def test_someone_with_no_rival_scores_a_whole_round():
    assert score_group({0: 30}) == {0: Score(points=1, finished=1, margin=0)}


def test_part_of_a_stroke_breaks_a_tie():
    first, second = ranking([{0: Score(1, 1, margin=0.25), 1: Score(1, 1, margin=0)}])
    assert first.player == 1
    assert second.place == 2


def test_of_equally_bad_rounds_the_one_with_the_worst_strokes_is_dropped():
    rounds = [{0: Score(0, 1, margin)} for margin in (1, 30, 2, 3)]
    assert ranking(rounds, drops_worst=True)[0].score.margin == 6


def test_no_round_is_dropped_unless_that_is_asked_for():
    assert ranking([{0: Score(1, 1)}] * 4)[0].score.points == 4
