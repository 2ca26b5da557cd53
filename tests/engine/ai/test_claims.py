"""Every reason and figure that the coach gives is true, in every form and under random house rules."""

import random

import pytest

from engine.ai.coach import hint
from engine.ai.facts import Glance, Play
from engine.ai.players import choose
from engine.ai.reasons import explain
from engine.ai.why import Why
from engine.cards import Rank
from engine.hole import Hole
from engine.moves import TAKE
from engine.rules import CARD_VALUES, HOUSE_RULES, ConflictError, Rules
from engine.seats import Level
from engine.variants import VARIANTS
from tests.engine.ai.claims import Outcome, Position, holds

HOLES = {"four": 10, "six": 14, "eight": 6, "nine": 5, "ten": 3, "twelve": 2}


def random_rules(variant, rng):
    rules = Rules.of(variant)
    wishes = {name: rng.choice(list(choices)) for name, choices in HOUSE_RULES.items() if rng.random() < 0.5}
    wishes |= {str(rank): str(rng.choice(CARD_VALUES)) for rank in rng.sample(list(Rank), rng.choice([0, 0, 2, 5]))}
    for name, text in wishes.items():
        try:
            rules = rules.changed({name: text})
        except ConflictError:
            continue
    return rules


def positions(variant, rng):
    """The first seat's, in holes of casual play with slips, the first of them under the standard rules."""
    for number in range(HOLES[variant]):
        rules = random_rules(variant, rng) if number else Rules.of(variant)
        hole = Hole.deal(rules, rng.choice([2, 2, 3]), rng.randbytes(8))
        while waiting := hole.board.waiting_for:
            view = hole.view(waiting[0])
            if view.seat == 0:
                yield Position(hole, 0)
            hole = hole.play(view.seat, rng.choice(view.choices) if rng.random() < 0.1 else choose(Level.CASUAL, view))


def any_play(view, rng):
    move = rng.choice(view.choices)
    return Play(move, rng.randrange(len(view.grid)) if move == TAKE else move.place)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_hints_reason_and_figures_are_true(variant):
    for at in positions(variant, random.Random(f"hints/{variant}")):
        move, why, _, facts = hint(at.view)
        play = Outcome(at, move, facts.place)
        other = Outcome(at, *facts.other)
        assert holds(why, at, play, other), (why, move, facts, at.view)
        assert facts.score == pytest.approx(at.score)
        assert facts.rival == pytest.approx(at.rival)
        assert facts.average == pytest.approx(at.average)
        assert facts.saves == pytest.approx(play.saves)
        assert facts.other_saves == pytest.approx(other.saves)
        assert facts.best_swap == pytest.approx(at.best_swap)
        assert facts.matches == at.unseen[at.card]
        assert facts.old_matches == at.unseen[play.old]
        assert facts.kept_matches == at.unseen[other.thrown]
        assert (facts.kept and facts.kept.rank) is other.thrown
        if why is Why.LEAVES_ROOM:
            columns = at.rules.variant.columns
            assert facts.partner in at.view.grid[other.place % columns :: columns]
        if why is Why.DENIES_NEXT_PLAYER:
            assert facts.gift == pytest.approx(other.gift)


def test_whichever_play_is_explained_alone_or_against_another_its_reason_is_true():
    rng = random.Random("reviews")
    given = set()
    for variant in VARIANTS:
        for at in positions(variant, rng):
            play = any_play(at.view, rng)
            other = any_play(at.view, rng)
            if rng.random() < 0.5:
                play = Glance(at.view).rival_to(other)
            why = explain(at.view, *play, other)
            assert holds(why, at, Outcome(at, *play), Outcome(at, *other)), (why, play, other, at.view)
            alone = explain(at.view, *play)
            rival = Glance(at.view).rival_to(play)
            assert holds(alone, at, Outcome(at, *play), Outcome(at, *rival)), (alone, play, at.view)
            given |= {why, alone}
    assert len(given) > 0.8 * len(Why), sorted(why.name for why in set(Why) - given)
