"""A face-down card reaches only the person who has seen it, and with `remember=no` only until their next turn."""

import json
import random
from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.mode import Mode
from bot.tables.table import Table
from cogs.kit.language import ENGLISH
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.public import table_screen
from tests.engine.ai.positions import with_other_secrets
from tests.support.club import labels, text
from tests.support.holes import random_entries, random_rules

PLAYERS = (Player(1, "Ada"), Player(2, "Bo"))


def as_if_never_seen(hole, seat, rng):
    """The hole with every card that the seat may not be shown shuffled about, in its memory too."""
    shown = tuple(hole.view(each).grid if each == seat else hole.known[each] for each in range(2))
    other = with_other_secrets(hole._replace(known=shown), seat, rng)
    known = [
        [card if was else was for was, card in zip(*grids, strict=True)]
        for grids in zip(hole.known, other.cards, strict=True)
    ]
    return other._replace(known=tuple(map(tuple, known)))


@pytest.mark.parametrize("seed", range(25))
def test_under_any_rules_no_screen_depends_on_a_card_that_its_reader_may_not_see(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, rng.choice(["four", "six"])).changed({"target": "off"})
    table = lobby.start(Table(1, 1, Setup(rules, 1), PLAYERS, Mode.PRACTICE, seed=rng.randbytes(32)), 1)
    for entry in random_entries(table.match, seed)[:-1][:40]:
        table = table.after([entry])
        other = replace(table, started=replace(table.match, hole=as_if_never_seen(table.match.hole, 0, rng)))
        for language in (ENGLISH, ENGLISH.in_text_mode):
            assert grid_screen(table, 0, None, language) == grid_screen(other, 0, None, language)
        assert table_screen(table, ENGLISH) == table_screen(other, ENGLISH)


def cards_on(grid):
    return [label for label in labels(grid)[:4] if label != "?"]


async def test_a_peek_is_shown_on_ones_own_grid_alone(club):
    await club.start(rules="four peek=2")
    assert "Look at 2 face-down cards" in text(club.grid(club.ada))
    for _ in range(2):
        await club.press(club.ada, club.grid(club.ada), "?")
    assert len(cards_on(club.grid(club.ada))) == 2
    assert cards_on(club.grid(club.bo)) == []


async def test_with_remember_no_a_card_is_gone_after_the_next_move_by_every_route(club):
    await club.lobby(rules="four remember=no")
    await club.option("Practice")
    await club.begin()
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Ready")
    mover = await club.mover()
    seen = cards_on(club.grid(mover))
    assert len(seen) == 2
    assert "Remember your face-down cards" in text(club.grid(mover))
    since = len(club.env.http_requests)
    await club.press(mover, club.table, "Draw")
    for label in ("Hint", "Refresh"):
        await club.press(mover, club.grid(mover), label)
    await club.restart()
    await club.press(mover, club.table, "My grid")
    sent = json.dumps([request.json for request in club.env.http_requests[since:]], ensure_ascii=False, default=str)
    assert "which I may not name" in sent
    assert not [card for card in seen if card in sent]
    assert cards_on(club.grid(mover)) == []


async def test_a_player_may_pass_where_the_rules_say_so(club):
    await club.start_playing(rules="pass=yes")
    mover = await club.mover()
    await club.press(mover, club.grid(mover), "Pass")
    assert "passed." in text(club.table)
    assert await club.mover() != mover
