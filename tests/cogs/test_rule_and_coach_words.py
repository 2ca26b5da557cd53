import pytest

from bot.tables.table import Player
from cogs.screens.coaching.coach import advice
from cogs.screens.coaching.rules import rules_screen
from cogs.screens.table.scenes import result_picture
from engine.ai.coach import Hint, Why, hint
from engine.match import HoleResult
from engine.moves import DRAW
from tests.engine.ai.positions import position
from tests.support.holes import hole, play, rules

OUT = "A 3 4 / A 3 4"


def test_a_hint_names_the_move_its_reason_and_its_worth():
    view = position("K 7 Q / K ? 5", OUT, discards="9", drawn="7♥")
    assert advice(view, hint(view)) == (
        "**Put 7♥ in place of the unseen card in row 2, column 2.** "
        "The matching cards cancel, which saves about 11.8 strokes. "
        "That's about 8.8 strokes better than the next best move."
    )


def test_a_hint_to_take_says_where_the_card_goes():
    view = position("K 7 Q♠ / K ? A", OUT, discards="2♦")
    assert advice(view, hint(view)).startswith(
        "**Take 2♦, to replace Q♠ in row 1, column 3.** It trades a card that counts 10 for one that counts −2."
    )


def test_every_reason_has_a_sentence_of_its_own():
    view = position("K 7 Q / K ? 5", OUT, discards="9")
    assert len({advice(view, Hint(DRAW, why, 1.0)) for why in Why}) == len(Why)


@pytest.mark.parametrize(
    ("settings", "notes"),
    [
        ({"going_out_bonus": "-5"}, ["hole: 21 − 5.", "hole: 7."]),
        ({"lowest_bonus": "-3"}, ["hole: 21.", "hole: 7 − 3."]),
        ({"finisher_penalty": "10"}, ["hole: 21 + 10.", "hole: 7."]),
        ({"finisher_penalty": "10", "going_out_bonus": "-5"}, ["hole: 21 + 10 − 5.", "hole: 7."]),
    ],
)
def test_a_holes_score_says_what_changed_it(settings, notes):
    start = hole("8 4 Q / 8 A (6)", "K 5 7 / K 5 (K)", rules=rules(knock="yes", **settings))
    over = play(start, "knock", "draw", "discard")
    picture = result_picture((Player(1, "Ada"), Player(2, "Bo")), [HoleResult(over.board, over.scores)])
    assert all(note in picture.alt.replace("\xa0", " ") for note in notes), picture.alt


def test_how_to_play_follows_the_rules_for_sets():
    text = rules_screen(rules(lines="anywhere", joker_pairs="cancel")).text
    assert "wherever its cards lie" in text
    assert "in a column" not in text
    assert "Jokers form sets" in text
    assert "never cancel" not in text
