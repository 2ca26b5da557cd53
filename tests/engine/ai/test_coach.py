import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from engine.ai import pro
from engine.ai.arena import interval
from engine.ai.coach import TRIVIAL, Why, hint, review
from engine.ai.luck import luck_of_deal, luck_of_move
from engine.match import Entry, Incident
from engine.moves import DISCARD, DRAW, KNOCK, PUT_BACK, TAKE, Action, swap
from engine.rules import Rules
from engine.seats import Level
from tests.engine.ai.positions import played, position, turns, with_other_secrets
from tests.support.holes import any_rules

RIVAL = "4 5 ? / ? ? ?"


@pytest.mark.parametrize(
    ("view", "move", "why"),
    [
        (position("Q 3 ? / ? ? ?", RIVAL, discards="Q"), TAKE, Why.MAKES_SET),
        (position("A 3 ? / ? ? ?", RIVAL, discards="J"), DRAW, Why.STOCK_IS_BETTER),
        (position("A 7 3 / K 7 ?", RIVAL, discards="9", drawn="J"), DISCARD, Why.NO_GOOD_PLACE),
        (position("K 7 Q / K 7 ?", "A 3 4 / A 3 4", discards="9", drawn="2"), swap(2), Why.LOWER_CARD),
        (position("K 7 A / K 7 ?", "A 3 4 / A 3 4", discards="9", drawn="2"), swap(5), Why.REPLACES_UNKNOWN),
        (position("K 7 A / K 7 ?", "Q 9 ? / 8 ? ?", discards="5", drawn="3"), swap(5), Why.GOES_OUT),
        (position("K A / K A", "? ? / ? ?", discards="9", variant="four", turns_played=6), KNOCK, Why.KNOCKS),
    ],
)
def test_a_hint_gives_the_move_and_the_reason(view, move, why):
    assert hint(view)[:2] == (move, why)


def test_a_hint_is_worth_its_lead_over_the_next_best_move():
    assert hint(position("K 7 Q / K ? 5", "A 3 4 / A 3 4", discards="9", drawn="5")).worth > 5


def test_swaps_for_like_cards_are_one_move_so_a_hint_is_not_worth_nothing():
    assert hint(position("K ? ? / K ? ?", RIVAL, discards="9", drawn="Joker")).worth > 1


def test_a_card_is_discarded_rather_than_swapped_for_its_twin():
    assert hint(position("6 K A / 2 K ?", "A 3 4 / A 3 4", discards="9", drawn="9")).move == DISCARD
    assert hint(position("6 K A / 6 K ?", "A 3 4 / A 3 4", discards="9", drawn="6")).move == DISCARD


def test_the_hint_after_a_take_puts_the_card_where_the_hint_before_it_said():
    hinted = [(hole, seat, hint(hole.view(seat))) for hole, seat in turns(Level.ROOKIE, Rules.of("ten"), 3, seed=1)]
    takes = [(hole.play(seat, TAKE).view(seat), advice) for hole, seat, advice in hinted if advice.move == TAKE]
    assert takes
    assert [hint(view).move for view, _ in takes] == [swap(advice.facts.place) for _, advice in takes]


def test_a_move_within_the_forecasts_error_of_the_best_costs_nothing():
    start, entries = played(Level.CASUAL, Rules(), seed=5, holes=2)
    near_misses = 0
    for before, entry, _ in start.steps(entries):
        if entry.seat == 0:
            view = before.view(0)
            worth = pro.appraise(view, pro.forecast(view).margins)
            for move in (move for move in worth if 0.01 < max(worth.values()) - worth[move] < 0.25):
                assert review(before, [Entry(0, move)], 0).given_away == 0
                near_misses += 1
    assert near_misses


@settings(max_examples=12, derandomize=True, deadline=None)
@given(rules=any_rules())
def test_changing_the_hidden_cards_never_changes_a_hint(rules):
    rng = random.Random(0)
    for hole, seat in turns(Level.ROOKIE, rules, 2, seed=3):
        advice = hint(hole.view(seat))
        assert advice.move in hole.view(seat).choices
        assert advice.worth >= 0
        assert hint(with_other_secrets(hole, seat, rng).view(seat)) == advice


@pytest.mark.parametrize("variant", ["four", "six", "eight"])
def test_changing_the_hidden_cards_never_changes_a_verdict(variant):
    start, entries = played(Level.ROOKIE, Rules.of(variant), seed=4)
    for before, entry, _ in start.steps(entries):
        other = replace(before, hole=with_other_secrets(before.hole, 0, random.Random(0)))
        if entry.seat == 0:
            assert review(other, [entry], 0)._replace(luck=0) == review(before, [entry], 0)._replace(luck=0)


def test_a_review_shows_the_three_costliest_mistakes_worst_first():
    found = review(*played(Level.ROOKIE, Rules(), seed=5, holes=3), seat=0)
    costs = [mistake.cost for mistake in found.costliest]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert TRIVIAL <= costs[-1] < sum(costs) <= found.given_away
    assert all(mistake.better.move == hint(mistake.view).move for mistake in found.costliest)


def test_playing_as_the_pro_does_gives_nothing_away():
    start, entries = played(Level.PRO, Rules(), seed=5, holes=4)
    first_hole = [entry for before, entry, _ in start.steps(entries) if before.board.number == 1]
    assert review(start, first_hole, 0)[1:3] == (0, ())


def first_turn():
    """The match as the person's first turn begins, and the entries that follow."""
    start, entries = played(Level.CASUAL, Rules(), seed=6)
    index = next(n for n, (seat, act) in enumerate(entries) if seat == 0 and act.action is not Action.FLIP)
    return start.after(entries[:index]), entries[index:]


def test_a_take_that_was_put_back_is_no_decision():
    match, rest = first_turn()
    with_slip = review(match, [Entry(0, TAKE), Entry(0, PUT_BACK), *rest], 0)
    assert with_slip[:2] == review(match, rest, 0)[:2]


def test_moves_made_for_a_late_player_are_not_judged():
    match, rest = first_turn()
    assert review(match, [Entry(0, Incident.TIMEOUT), *rest], 0).decisions == review(match, rest, 0).decisions - 2


def test_a_draw_can_be_good_luck_or_bad():
    match, _ = first_turn()
    lucks = [
        luck_of_move(match.hole._replace(stock=(*match.hole.stock[n:], *match.hole.stock[:n])), 0, DRAW, 0)
        for n in range(len(match.hole.stock))
    ]
    assert min(lucks) < -1 < 1 < max(lucks)


@pytest.mark.parametrize("variant", ["four", "six"])
def test_luck_is_zero_on_average(variant):
    lucks = []
    for seed in range(60):
        start, entries = played(Level.CASUAL, Rules.of(variant), seed)
        moves = [luck_of_move(before.hole, *entry, 0) for before, entry, _ in start.steps(entries)]
        lucks.append(luck_of_deal(start.hole, 0) + sum(moves))
    luck = interval(lucks)
    assert abs(luck.mean) < luck.error
