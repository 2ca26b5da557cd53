import random
from collections import Counter
from statistics import stdev

import pytest

from engine.ai.playouts import costs, deal_unseen, play_out
from engine.moves import DISCARD, DRAW, KNOCK, swap
from tests.engine.ai.positions import position

OUT = "A 3 4 / A 3 4"


def test_a_deal_keeps_what_the_seat_sees_and_uses_the_whole_pack():
    view = position("K 7 ? / K ? ?", "Q 9 ? / ? ? ?", discards="5 9", drawn="3")
    hole = deal_unseen(view, random.Random(0))
    assert hole.view(0) == view
    assert len(hole.stock) == view.board.stock
    dealt = [*hole.cards[0], *hole.cards[1], *hole.stock, *view.board.discards, hole.drawn]
    assert Counter(card.rank for card in dealt) == Counter(card.rank for card in view.board.rules.pack(2))


def test_a_move_costs_what_it_loses_to_the_best():
    view = position("K 7 Q / K 7 ?", OUT, discards="9", drawn="3")
    found = costs(view, [DISCARD, swap(2)], deals=3)
    assert found[swap(2)] == (0, 0)
    assert found[DISCARD].mean == pytest.approx(7 - 20 * 3 / 41 + 6 * 1 / 41)  # The unseen card may pair either.


@pytest.mark.parametrize("rival", [OUT, "A 3 4 / ? ? ?"])
def test_the_luck_is_taken_out(rival):
    """As they fall, such results vary by several strokes."""
    view = position("K 7 ? / K ? ?", rival, discards="9")
    rng = random.Random(0)
    assert stdev(play_out(deal_unseen(view, rng), 0, DRAW) for _ in range(6)) < 1.5


@pytest.mark.parametrize(
    ("view", "moves", "deals", "cause"),
    [
        (position("? ? / K A", "? ? / ? ?", discards="9", variant="four"), [DRAW], 2, "open hands"),
        (position("K 7 ? / K 7 ?", OUT, discards="9"), [KNOCK], 2, "from: draw, take"),
        (position("K 7 ? / K 7 ?", OUT, discards="9"), [DRAW], 1, "at least 2"),
    ],
)
def test_what_cannot_be_played_out_is_refused_with_the_cause(view, moves, deals, cause):
    with pytest.raises(ValueError, match=cause):
        costs(view, moves, deals)
