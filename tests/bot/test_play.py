from dataclasses import replace

import pytest

from bot.refusals import RefusedError
from bot.tables import lobby, play
from bot.tables.table import Player, Table
from bot.times import DAY, now
from engine.moves import READY
from tests.support.tables import QUICK


@pytest.fixture
def table():
    return lobby.start(Table(1, 1, QUICK, (Player(1), Player(2), Player(3))), 1)


def test_someone_who_left_cannot_move_for_their_old_seat(table):
    with pytest.raises(RefusedError, match="HAS_LEFT"):
        play.make_move(play.leave(table, 2), 2, READY, "1.0")


def test_a_move_puts_off_closing_time(table):
    ageing = replace(table, closes_at=now() + DAY - 600)
    assert play.make_move(ageing, 1, READY, "1.0").closes_at == pytest.approx(now() + DAY, abs=60)
