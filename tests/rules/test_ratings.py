import pytest

from bot.club.odds import luck
from bot.club.ratings import Finisher, Rating, after_match
from engine.rules import Rules

NEW = Rating()
WINNER, LOSER = Finisher(NEW, place=1), Finisher(NEW, place=2)


def after(*finishers, holes=9):
    return after_match(finishers, luck(Rules(), holes, len(finishers)))


def gain(own, *rivals, holes=9):
    return after(own, *rivals, holes=holes)[0].mu - own.rating.mu


@pytest.mark.parametrize("share", [0, 1 / 3])
def test_a_winner_gains_only_for_the_holes_that_they_played(share):
    assert gain(WINNER._replace(share=share), LOSER) == pytest.approx(share * gain(WINNER, LOSER))
