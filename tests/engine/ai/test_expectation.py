import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.ai.counting import UNKNOWN, unseen_counts
from engine.ai.expectation import estimate
from engine.cards import Card, Rank
from engine.rules import Rules
from engine.scoring import column_score, score
from tests.engine.ai.positions import position
from tests.support.holes import any_rules


def odds_for(rules):
    weights = np.arange(1, len(rules.values) + 1)
    return weights / weights.sum()


def true_score(ranks, rules):
    return score(tuple(Card(rules.variant.deck.ranks[rank]) for rank in ranks), rules)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(rules=any_rules(), data=st.data())
def test_estimates_agree_with_the_scoring_under_any_rules(rules, data):
    size = rules.variant.size
    few_ranks = st.sampled_from([Rank.JOKER, Rank.TWO, Rank.NINE])
    grid = np.array(data.draw(st.lists(few_ranks, min_size=size, max_size=size)))
    place = data.draw(st.integers(0, size - 1))
    scores = np.array(
        [true_score([*grid[:place], rank, *grid[place + 1 :]], rules) for rank in rules.variant.deck.ranks]
    )
    odds = odds_for(rules)
    known = estimate(grid, odds, rules)
    assert known.scores == pytest.approx(true_score(grid, rules))
    assert known.gains[:, place] == pytest.approx(true_score(grid, rules) - scores)
    if not rules.wild or rules.lines == "columns" or size == 4:  # Elsewhere, no unknown card is taken to be wild.
        grid[place] = UNKNOWN
        found = estimate(grid, odds, rules)
        assert found.scores == pytest.approx(odds @ scores)
        assert found.gains[:, place] == pytest.approx(odds @ scores - scores)


def test_five_pairs_of_one_rank_earn_the_bonus_twice():
    rules = Rules.of("ten", {"four_of_a_kind": "-10", "lines": "rows"})
    assert estimate(np.full(10, Rank.NINE), odds_for(rules), rules).scores == pytest.approx(-20)


def test_the_count_leaves_out_the_grids_the_pile_and_the_card_in_hand():
    unseen = unseen_counts(position("9 ? ? / ? K ?", "9 ? ? / ? ? K", discards="9 K", drawn="9"))
    assert unseen[Rank.NINE] == 0
    assert unseen[Rank.KING] == 1
    assert unseen.sum() == 47


@settings(max_examples=60, derandomize=True, deadline=None)
@given(rules=any_rules(), data=st.data())
def test_a_columns_score_agrees_with_the_scoring_under_any_rules(rules, data):
    rows, columns = rules.variant.rows, rules.variant.columns
    column = data.draw(
        st.lists(
            st.sampled_from(rules.variant.deck.ranks[::9] + rules.variant.deck.ranks[2:3]), min_size=rows, max_size=rows
        )
    )
    grid = tuple(Card(rank) if index == 0 else None for rank in column for index in range(columns))
    assert column_score(column, rules) == score(grid, rules)
