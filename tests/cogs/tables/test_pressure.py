"""What gives way when there is too much to do."""

import pytest

from bot.base import pressure
from tests.support.club import button, text


@pytest.fixture
def overload(monkeypatch):
    def begin():
        for limit in ("STRAINED", "OVERLOADED"):
            monkeypatch.setattr(pressure, limit, 0)

    return begin


async def test_a_move_is_acknowledged_at_once_and_every_screen_catches_up(club, overload):
    await club.start_playing()
    overload()
    mover = await club.mover()
    mark = len(club.requests())
    await club.press(mover, club.grid(mover), "Draw")
    assert club.env.http_requests[mark].json == {"type": 6}
    await club.press(mover, club.grid(mover), "Discard")
    assert "discarded" in text(club.table)
    assert button(club.grid(await club.mover()), "Draw")


async def test_new_tables_and_costly_pages_are_refused_but_a_table_can_be_found(club, overload):
    await club.start_playing()
    overload()
    for command in ("start", "daily", "stats", "leaderboard"):
        assert "very busy" in text(await club.slash(club.cy, f"golf {command}"))
    old = club.table.id
    await club.ada.slash(club.channel, "golf table")
    assert club.table.id > old


async def test_nobody_is_timed_out_until_the_load_has_passed(club, overload, monkeypatch):
    await club.start_playing()
    overload()
    await club.wait(200)
    assert (await club.state()).match.board.turns_played == 0
    monkeypatch.undo()
    await club.wait(85)
    assert (await club.state()).match.board.turns_played == 0
    await club.wait(20)
    assert (await club.state()).match.board.turns_played == 1
