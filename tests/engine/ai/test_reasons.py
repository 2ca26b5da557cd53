import pytest

from engine.ai.reasons import Why, explain
from engine.moves import DISCARD, SKIP, flip, swap
from tests.engine.ai.positions import position

RIVAL = "Q 5 ? / ? ? ?"
ONE_LEFT = "J 9 A / 8 7 ?"
OPTIONAL, FORCED = {"flip_on_discard": "optional"}, {"flip_on_discard": "forced"}
NINE = "8 3 4 / ? ? ? / ? ? ?", "A 5 6 / ? ? ? / ? ? ?"


@pytest.mark.parametrize(
    ("view", "move", "why"),
    [
        (position(*NINE, discards="5", drawn="8", variant="nine"), swap(3), Why.BUILDS_SET),
        (position("K 7 A / K 7 ?", RIVAL, discards="5", drawn="2"), DISCARD, Why.STAYS_IN),
        (position(ONE_LEFT, RIVAL, discards="5", flip=True, rules=OPTIONAL), SKIP, Why.STAYS_IN),
        (position(ONE_LEFT, RIVAL, discards="5", drawn="Q", rules=FORCED), DISCARD, Why.GOES_OUT),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", drawn="Q"), swap(0), Why.DENIES_NEXT_PLAYER),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", drawn="10"), swap(0), Why.BETTER_CHANCES),
        (position("J 9 ? / 8 7 ?", RIVAL, discards="5", flip=True, rules=OPTIONAL), SKIP, Why.KEEPS_CARDS_DOWN),
        (position("J ? ? / ? ? ?", RIVAL, discards="5", flip=True), flip(1), Why.LEARNS_MOST),
    ],
)
def test_a_move_gets_the_plainest_reason_that_is_true(view, move, why):
    assert explain(view, move, move.place) is why
