import pytest

from bot.club.results import results_of
from bot.tables import play
from tests.rules.tables import ADA, BO, after_holes, dealt, played


def result_of(table, player):
    return results_of(table, number=7, season=2)[table.players.index(player)]


def test_holes_that_the_cpu_played_for_someone_are_no_part_of_their_share():
    slept_through_one = play.check_in(after_holes(dealt(ADA, BO, holes=3), 1, asleep=[ADA]), ADA.user_id)
    assert result_of(played(slept_through_one), ADA).weight == pytest.approx(2 / 3)
