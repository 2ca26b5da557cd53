import pytest

from bot.refusals import Refusal
from bot.tables import play
from bot.tables.fixture import Fixture
from bot.tables.mode import Mode
from tests.rules.tables import ADA, BO, CY, dealt, move, refused, step, with_away


def pause(table, *players):
    for player in players:
        table = step(table, play.set_pause, player.user_id, True)
    return table


def play_on(table, *players):
    for player in players:
        table = step(table, play.set_pause, player.user_id, False)
    return table


@pytest.mark.parametrize("mode", [Mode.NIGHT, Mode.OPEN])
def test_a_tournaments_table_cannot_be_paused(mode):
    with refused(Refusal.NO_PAUSE):
        pause(dealt(ADA, BO, mode=mode, fixture=Fixture(1, 1)), ADA)


def test_those_who_are_away_need_not_agree():
    assert pause(with_away(dealt(ADA, BO, CY), CY), ADA, BO).is_on_pause


def test_a_move_counts_as_play_on():
    paused = pause(dealt(ADA, BO), ADA, BO)
    assert not play_on(move(paused, ADA), BO).is_on_pause
