import pytest

from bot.club import rounds
from bot.refusals import Refusal
from tests.rules.tables import ADA, BO, CY, refused
from tests.rules.tournaments import LEAGUE, NIGHT, OPEN, after_rounds, begun, playing, podium, points_of, with_strokes

ADA_WINS, BO_WINS = {ADA: 1, BO: 9}, {ADA: 9, BO: 1}


def test_a_newcomer_cannot_join_a_game_nights_last_round():
    last_round = after_rounds(begun(NIGHT, ADA, BO, rounds_planned=2), ADA_WINS)
    with refused(Refusal.LAST_ROUND):
        rounds.enter(last_round, CY)


def test_after_an_early_end_only_the_whole_rounds_count():
    second_round = after_rounds(begun(OPEN, ADA, BO), ADA_WINS)
    ended = rounds.end(with_strokes(second_round, {BO: 0}))
    assert points_of(ended, BO) == 0
    assert podium(ended) == [ADA, BO]


def test_a_league_keeps_in_whoever_misses_a_round():
    assert playing(after_rounds(begun(LEAGUE, ADA, BO, CY), ADA_WINS)) == {ADA, BO, CY}


@pytest.mark.parametrize("kind", [OPEN, LEAGUE])
def test_stroke_play_drops_the_worst_of_four_rounds(kind):
    over = after_rounds(begun(kind, ADA, BO, rounds_planned=4), ADA_WINS, {ADA: 5, BO: 5}, ADA_WINS, ADA_WINS)
    assert points_of(over, ADA) == 3
