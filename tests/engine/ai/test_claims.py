"""Every reason and figure that the coach gives is true, in every form and under random house rules."""

import random
from itertools import product

import pytest

from engine.ai.coach import hint, verdict
from engine.ai.facts import Glance, Play
from engine.ai.players import choose
from engine.ai.playouts import deal_unseen
from engine.ai.reasons import explain
from engine.ai.why import Why
from engine.codes import parse_code
from engine.hole import Hole
from engine.moves import TAKE
from engine.rules import Rules
from engine.seats import Level
from engine.variants import VARIANTS
from tests.engine.ai.claims import Outcome, Position, holds, is_as_true_of_other
from tests.engine.ai.positions import position
from tests.support.holes import FAMILY_RULES, random_rules

HOLES = {"four": 10, "six": 14, "eight": 6, "nine": 5, "ten": 3, "twelve": 2, "numbers": 2}
RARE = [
    position("2 K K / J K ?", "A 3 4 / A 3 4", discards="5", drawn="2"),
    position("2 K K / 2 K ?", "Q J 9 / Q J 9", discards="10 10 8", drawn="Joker", rules={"2": -5}),
    position("7 7 K / 7 Q ?", "A 3 ? / ? ? ?", discards="5", drawn="7", rules={"four_of_a_kind": "-20"}),
    position("J 9 A / 8 7 ?", "A K ? / ? 2 ?", discards="5", drawn="3"),
]


def rules_to_try(variant, rng):
    """The standard rules, those that families play, and some at random. Wild cards are checked in grids of four."""
    yield Rules.of(variant)
    yield from (parse_code(code) for code in FAMILY_RULES if code.startswith(variant))
    for _ in range(HOLES[variant] - 1):
        rules = random_rules(rng, variant)
        yield rules if variant == "four" else rules.changed({"wild": "none"})


def positions(variant, rng):
    """The first seat's, in holes of casual play with slips."""
    for rules in rules_to_try(variant, rng):
        hole = Hole.deal(rules, rng.choice([2, 2, 3]), rng.randbytes(8))
        while waiting := hole.board.waiting_for:
            view = hole.memory(waiting[0])
            if view.seat == 0:
                yield Position(hole, 0)
            hole = hole.play(view.seat, rng.choice(view.choices) if rng.random() < 0.1 else choose(Level.CASUAL, view))


def any_play(view, rng):
    move = rng.choice(view.choices)
    return Play(move, rng.choice(view.board.replaceable(view.seat)) if move == TAKE else move.place)


def plays_to_compare(rng):
    """A few in each position that play leads to, and all in those that it seldom does."""
    for variant in VARIANTS:
        for at in positions(variant, rng):
            glance = Glance(at.view)
            plainest = max(map(glance.at_first_sight, at.view.choices), key=glance.plainness)
            yield at, {play.move: play for play in (plainest, any_play(at.view, rng), any_play(at.view, rng))}.values()
    for view in RARE:
        yield Position(deal_unseen(view, rng), 0), list(map(Glance(view).at_first_sight, view.choices))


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


def test_whichever_two_plays_are_compared_the_reason_is_true_of_the_first_alone():
    rng = random.Random("reviews")
    given = set()
    for at, plays in plays_to_compare(rng):
        for play, other in product(plays, repeat=2):
            why = explain(Glance(at.view), play, other)
            outcomes = Outcome(at, *play), Outcome(at, *other)
            assert holds(why, at, *outcomes), (why, play, other, at.view)
            assert not is_as_true_of_other(why, at, *outcomes), (why, play, other, at.view)
            given.add(why)
    assert len(given) > 0.8 * len(Why), sorted(why.name for why in set(Why) - given)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_reasons_of_hints_tips_reviews_and_puzzles_tell_the_two_moves_apart(variant):
    """A tip is a hint, and a wrong answer to a puzzle is judged as a review's mistake is."""
    rng = random.Random(f"apart/{variant}")
    for at in positions(variant, rng):
        mistake = verdict(at.view, rng.choice(at.view.choices))
        assert mistake.cost < 3 or mistake.better.why is not Why.FORECAST, mistake
        for move, why, _, facts in (hint(at.view), mistake.better):
            assert not facts.other.move == move == TAKE
            play = Outcome(at, move, facts.place)
            assert not is_as_true_of_other(why, at, play, Outcome(at, *facts.other)), why
