import random
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.ai.arena import duel, interval
from engine.ai.planner import forecast
from engine.ai.players import choose
from engine.cards import Rank
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, flip, swap
from engine.rules import SEATS, Rules
from engine.seats import Level
from engine.variants import VARIANTS
from tests.engine.ai.positions import position, turns, with_other_secrets
from tests.support.holes import any_rules

casual = partial(choose, Level.CASUAL)
pro = partial(choose, Level.PRO)


@pytest.mark.parametrize("level", Level)
@settings(max_examples=15, derandomize=True, deadline=None)
@given(rules=any_rules(), seats=st.sampled_from(SEATS))
def test_every_level_plays_legally_and_someone_goes_out_before_the_cap(level, rules, seats):
    *_, (hole, seat) = turns(level, rules, seats, seed=1)  # The hole refuses any illegal move.
    assert hole.play(seat, choose(level, hole.memory(seat))).board.out is not None


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", ["four", "six"])
def test_a_hole_ends_even_when_no_card_is_better_than_another(level, variant):
    rules = Rules.of(variant, {str(rank): "0" for rank in Rank})
    *_, (hole, _) = turns(level, rules, 2, seed=1)
    assert hole.board.out is not None


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", VARIANTS)
def test_changing_the_hidden_cards_never_changes_a_move(level, variant):
    rng = random.Random(0)
    for hole, seat in turns(Level.CASUAL, Rules.of(variant), 2, seed=2):
        assert choose(level, with_other_secrets(hole, seat, rng).view(seat)) == choose(level, hole.view(seat))


@pytest.mark.parametrize(("better", "worse"), [(Level.PRO, Level.CASUAL), (Level.CASUAL, Level.ROOKIE)])
def test_each_level_beats_the_one_below(better, worse):
    duels = [duel(Rules(), 6, 2, partial(choose, better), partial(choose, worse), str(deal)) for deal in range(10)]
    margin = interval([result.margin for result in duels])
    assert margin.mean > margin.error


@pytest.mark.parametrize("player", [casual, pro])
class TestSensiblePlay:
    def test_it_opens_in_two_columns(self, player):
        assert player(position("9 ? ? / ? ? ?", "? ? ? / ? ? ?", discards="5", flip=True)) != flip(3)

    def test_it_takes_a_discard_that_makes_a_pair(self, player):
        assert player(position("Q 3 ? / ? ? ?", "4 5 ? / ? ? ?", discards="Q")) == TAKE
        assert player(position("Q 3 ? / ? ? ?", "4 5 ? / ? ? ?", taken="Q")) == swap(3)

    def test_it_leaves_a_high_card_that_pairs_nothing(self, player):
        assert player(position("A 3 ? / ? ? ?", "4 5 ? / ? ? ?", discards="J")) == DRAW
        assert player(position("A 7 3 / K 7 ?", "4 5 ? / ? ? ?", discards="9", drawn="J")) == DISCARD

    def test_it_follows_the_house_values(self, player):
        assert player(position("A 3 ? / ? ? ?", "4 5 ? / ? ? ?", discards="J", rules={"J": -5})) == TAKE

    def test_it_pairs_across_columns_where_pairs_cancel_anywhere(self, player):
        grids = "Q 3 ? / K 3 ?", "4 5 ? / ? ? ?"
        assert player(position(*grids, taken="Q", rules={"lines": "anywhere"})) in (swap(2), swap(5))

    def test_it_keeps_jokers_apart_where_they_would_cancel(self, player):
        grids = "Joker K 7 / A K ?", "A 3 4 / A 3 4"
        assert player(position(*grids, discards="9", drawn="Joker", rules={"7": -2, "A": 7})) == swap(3)
        rules = {"7": -2, "A": 7, "joker_pairs": "cancel"}
        assert player(position(*grids, discards="9", drawn="Joker", rules=rules)) == swap(5)

    def test_it_goes_out_for_the_bonus(self, player):
        view = partial(position, "K 7 A / K 7 ?", "K 3 ? / K 3 A", discards="9", drawn="8")
        assert player(view()) == DISCARD
        assert player(view(rules={"going_out_bonus": -5})) == swap(5)

    def test_it_knocks_on_a_good_hidden_hand_and_not_on_a_bad_one(self, player):
        assert player(position("K A / K A", "? ? / ? ?", discards="9", variant="four", turns_played=6)) == KNOCK
        assert player(position("? ? / Q 9", "? ? / ? ?", discards="8", variant="four")) != KNOCK

    @pytest.mark.parametrize("flips", ["optional", "but_last"])
    def test_it_skips_the_flip_that_would_put_it_out_while_far_behind(self, player, flips):
        rules = {"flip_on_discard": flips}
        assert player(position("Q 9 8 / J 7 ?", "K A ? / K ? ?", discards="5", flip=True, rules=rules)) == SKIP


def test_casual_counts_the_cards_that_are_gone():
    grids = "4 4 K / 4 4 ?", "9 9 ? / ? ? ?"
    assert casual(position(*grids, discards="Q Q Q Q J J J J 10 10 10 10 9 9", drawn="5")) == DISCARD
    assert casual(position(*grids, discards="A A A A 2 2 2 2 3 3 3 3", drawn="5")) == swap(5)


def test_pro_goes_out_when_ahead_and_stays_in_when_behind():
    assert pro(position("K 7 A / K 7 ?", "Q 9 ? / 8 ? ?", discards="5", drawn="3")) == swap(5)
    assert pro(position("Q 9 A / J 8 ?", "K 7 ? / K ? ?", discards="5", drawn="3")) != swap(5)


def test_pro_counts_the_bonus_for_whoever_is_likely_to_be_lowest():
    view = partial(position, "K 7 A / K 7 ?", "A 3 4 / 5 3 4", discards="9", drawn="4")
    plain, with_bonus = (forecast(view(rules={"lowest_bonus": n})).margins[-1] for n in (0, -3))
    assert with_bonus[5] > plain[5]
    assert with_bonus[0] < plain[0]


def test_pro_keeps_from_the_next_player_a_card_that_would_make_their_pair():
    view = position("K 7 J / K ? 10", "A 3 J / A 3 ?", "4 5 6 / 4 5 6", discards="8", drawn="2")
    assert pro(view) == swap(5)


def test_on_the_last_hole_pro_does_not_go_out_into_a_sure_loss():
    view = position("K 7 A / K 7 ?", "5 4 3 / 5 6 ?", discards="9", drawn="K")
    assert pro(view) == swap(5)
    assert pro(view._replace(totals=(87, 60), holes_left=0)) != swap(5)
    assert pro(view._replace(totals=(87, 60), holes_left=8)) == swap(5)


def test_casual_does_not_go_out_into_a_doubled_score():
    view = position(
        "9 8 7 6 / 1 2 3 4 / 5 6 7 ?", "0 1 0 1 / 1 0 -1 ? / ? 2 0 0", variant="numbers", discards="5", drawn="9"
    )
    assert str(choose(Level.CASUAL, view)) not in ("discard", "swap 12")


@pytest.mark.parametrize(("level", "forgets"), [(Level.PRO, False), (Level.CASUAL, True), (Level.ROOKIE, True)])
def test_where_cards_must_be_remembered_only_pro_never_forgets(level, forgets):
    shown, to_remember = (Rules.of("four", {"remember": word}) for word in ("yes", "no"))
    views = [hole.view(seat) for seed in range(15) for hole, seat in turns(Level.CASUAL, shown, 2, seed)]
    from_memory = [view._replace(board=view.board._replace(rules=to_remember)) for view in views]
    assert ([choose(level, view) for view in views] != [choose(level, view) for view in from_memory]) is forgets
