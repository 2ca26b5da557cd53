import pytest

from bot.base.caller import Player
from cogs.kit.language import ENGLISH
from cogs.rules.screens.how_to_play import rules_screen
from cogs.tables.screens.scenes import result_picture
from engine.match import HoleResult
from tests.support.holes import hole, play, rules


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
    picture = result_picture(
        (Player(1, "Ada"), Player(2, "Bo")), [HoleResult(over.board, over.scores)], language=ENGLISH
    )
    assert all(note in picture.alt.replace("\xa0", " ") for note in notes), picture.alt


def test_how_to_play_follows_the_rules_for_sets():
    text = rules_screen(rules(lines="anywhere", joker_pairs="cancel"), ENGLISH).text
    assert "wherever its cards lie" in text
    assert "in a column" not in text
    assert "Jokers form sets" in text
    assert "never cancel" not in text
