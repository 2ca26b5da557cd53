import pytest

from bot.base.errors import RefusedError
from cogs.kit import ids
from cogs.kit.buttons import IDS, read
from engine.moves import swap


async def test_every_button_has_a_handler(club):
    assert [verb for verb, button in IDS.items() if not hasattr(button, "handler")] == []


def test_an_id_is_read_back_as_it_was_made():
    assert ids.MAKE_MOVE(7, "1.4", swap(2)) == "golf:move:7:1.4:swap 3"
    assert read("golf:move:7:1.4:swap 3") == (ids.MAKE_MOVE, [7, "1.4", swap(2)])


@pytest.mark.parametrize("on", [True, False])
def test_a_switch_keeps_its_value(on):
    assert read(ids.TEXT_MODE(on)) == (ids.TEXT_MODE, [on])


def test_an_optional_field_may_be_left_out():
    assert read(ids.FRAME(7, None)) == (ids.FRAME, [7, None])


@pytest.mark.parametrize(
    "custom_id", ["golf", "golf:nothing", "other:grid:7", "golf:grid", "golf:grid:7:8", "golf:grid:x"]
)
def test_an_id_that_is_not_ours_is_refused(custom_id):
    with pytest.raises(RefusedError):
        read(custom_id)
