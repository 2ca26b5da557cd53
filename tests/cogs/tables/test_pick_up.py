from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.table import Table
from bot.tables.waiting import is_only_a_pick_up
from cogs.kit.language import ENGLISH
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.public import table_screen
from engine.rules import Rules
from engine.variants import VARIANTS
from tests.support.holes import random_entries

PLAYERS = tuple(Player(number, f"Name {number}") for number in (1, 2, 3))


def steps(variant):
    table = lobby.start(Table(1, 1, Setup(Rules.of(variant), holes=2), PLAYERS, seed=bytes(32)), 1)
    for entry in random_entries(table.match):
        before = table
        table = replace(before.after([entry]), unsaved=())
        yield before, table, entry


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_pick_up_changes_no_screen_but_its_players(variant):
    pick_ups = [step for step in steps(variant) if is_only_a_pick_up(*step[:2])]
    assert pick_ups
    for before, after, entry in pick_ups:
        assert table_screen(after, ENGLISH) == table_screen(before, ENGLISH)
        for seat in {0, 1, 2} - {entry.seat}:
            assert grid_screen(after, seat, None, ENGLISH) == grid_screen(before, seat, None, ENGLISH)


def test_a_pick_up_that_comes_with_any_other_change_is_shown_to_all():
    before, after, _ = next(step for step in steps("six") if is_only_a_pick_up(*step[:2]))
    assert not is_only_a_pick_up(replace(before, locked=True), after)
