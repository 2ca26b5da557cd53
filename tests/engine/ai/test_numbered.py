import numpy as np
import pytest

from benchmarks.numbered import selfplay
from benchmarks.numbered.learner import gradient, untrained
from benchmarks.numbered.tables import PACK, TAKEN, Tables
from engine.ai import planner, pro
from engine.ai.counting import GONE, UNKNOWN, grid_ranks, unseen_counts
from engine.ai.horizon import rivals_still_to_play
from engine.ai.numbered.columns import RANKS, SIZE, STROKES
from engine.ai.numbered.features import NOBODY
from engine.ai.numbered.forecast import RULES, margins
from engine.ai.numbered.network import Network, trained
from engine.board import Phase
from engine.hole import Hole
from engine.moves import DISCARD, DRAW, TAKE, Action
from engine.seats import Level
from tests.engine.ai.positions import position, turns

EARLY = "4 ? ? ? / ? 6 ? ? / ? ? ? ?"
ONE_ROW = np.zeros(1, int)


def numbers(*grids, discards="11", **keys):
    return position(*grids, variant="numbers", discards=discards, **keys)


def move(*grids, **keys):
    return str(pro.choose(numbers(*grids, **keys)))


def test_it_takes_a_twelve_that_clears_a_column():
    assert move("12 3 ? ? / 12 ? ? ? / 5 ? ? ?", EARLY, discards="12") == "take"
    assert move("12 3 ? ? / 12 ? ? ? / 5 ? ? ?", EARLY, taken="12") == "swap 9"


def test_it_does_not_clear_a_column_of_minus_twos():
    assert move("-2 9 ? ? / -2 ? ? ? / 0 ? ? ?", EARLY, drawn="-2") != "swap 9"


def test_it_keeps_back_the_card_that_clears_the_next_players_column():
    ours = "10 9 1 0 / 0 0 2 ? / 1 1 ? 1"
    assert move(ours, "9 3 ? ? / 9 2 ? ? / 8 1 ? ?", drawn="3") == "swap 1"
    assert move(ours, "10 3 ? ? / 10 2 ? ? / 8 1 ? ?", drawn="3") == "swap 2"


def test_it_goes_out_when_well_ahead():
    assert move("_ 0 1 2 / _ 1 0 -1 / _ 2 3 ?", "9 8 ? ? / 7 5 ? ? / 6 4 3 ?", drawn="0") == "swap 12"


def test_it_does_not_go_out_to_be_doubled():
    chosen = move("5 6 7 2 / 4 3 8 1 / 9 2 3 ?", "_ 0 1 2 / _ 1 0 ? / _ -1 ? ?", drawn="10")
    assert chosen not in ("swap 12", "discard")


def test_it_does_not_go_out_if_that_would_end_the_match_with_it_behind():
    grids = "_ 6 2 3 / _ 4 5 2 / _ 3 1 ?", "_ 9 2 3 / _ 8 5 ? / _ 7 6 2"
    assert move(*grids, drawn="0", totals=[30, 0], holes_left=12) == "swap 12"
    assert move(*grids, drawn="0", totals=[90, 60], holes_left=12) != "swap 12"


def test_the_forecast_of_the_last_move_counts_the_finishers_doubling():
    view = numbers("_ _ 1 2 / _ _ 3 4 / _ _ 5 ?", "_ _ 1 2 / _ _ 3 4 / _ _ 5 3", drawn="9")
    by_rank = margins(view)[:, SIZE - 1]
    assert by_rank[2 + 2] == pytest.approx(2 * 18 - 17, abs=1.5)
    assert by_rank[2 + 4] == pytest.approx(18 - 19, abs=1.5)


def test_the_order_of_columns_and_of_their_cards_makes_no_difference():
    first = margins(numbers("7 _ 3 ? / 7 _ ? ? / 1 _ 9 0", "5 2 ? ? / ? 2 ? 8 / ? 6 ? ?"))
    second = margins(numbers("0 1 _ ? / ? 7 _ 9 / ? 7 _ 3", "? ? 6 8 / ? ? 2 ? / ? 5 2 ?"))
    places = [5, 2, 11, 4, 9, 6, 3, 8, 1, 10, 7, 0]
    assert second[:, places] == pytest.approx(first[:, :SIZE], abs=1e-3)
    assert second[:, SIZE + 1 :][:, places] == pytest.approx(first[:, SIZE + 1 :], abs=1e-3)


@pytest.mark.parametrize(("rules", "is_used"), [({}, True), ({"target": 50}, True), ({"last_turn": "no"}, False)])
def test_the_network_is_used_only_under_the_rules_that_it_learnt(rules, is_used):
    view = numbers(EARLY, EARLY, rules=rules)
    assert np.array_equal(pro.forecast(view).margins, planner.forecast(view).margins) != is_used


@pytest.mark.parametrize("seats", [2, 6])
def test_every_forecast_in_a_hole_is_finite(seats):
    for hole, seat in turns(Level.PRO, RULES, seats, seed=0):
        assert np.isfinite(pro.forecast(hole.view(seat)).margins).all()


def ranks(cards):
    return np.array([card.rank if card else GONE for card in cards])


def set_stock_and_pile(tables, hole):
    tables.stock[0] = np.bincount(ranks(hole.stock), minlength=RANKS)
    tables.pile[0] = np.bincount(ranks(hole.board.discards), minlength=RANKS)
    tables.top[0] = hole.board.discards[-1].rank
    tables.unseen[0] = unseen_counts(hole.view(0))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("seed", range(3))
def test_the_simulator_agrees_with_the_engine(seats, seed):
    hole = Hole.deal(RULES, seats, b"%d" % seed)
    while hole.board.phase is Phase.OPENING:
        seat = hole.board.waiting_for[0]
        hole = hole.play(seat, hole.board.legal_moves(seat)[0])
    tables = Tables(1, seats, np.random.default_rng(seed))
    tables.cards[0] = [ranks(grid) for grid in hole.cards]
    tables.grids[0] = grid_ranks(hole.view(0))
    set_stock_and_pile(tables, hole)

    while hole.board.waiting_for:
        seat = hole.board.turn
        view = hole.view(seat)
        seen, _ = tables.begin_turn(ONE_ROW, seat)
        to_play = rivals_still_to_play(view)
        assert np.array_equal(seen.grids[0], grid_ranks(view))
        assert np.array_equal(seen.unseen[0], unseen_counts(view))
        assert seen.on_offer[0] == hole.board.discards[-1].rank
        assert seen.out[0] == (NOBODY if to_play is None else to_play)

        shuffles = hole.shuffles
        hand = TAKEN if pro.choose(view) == TAKE else hole.stock[0].rank
        hole = hole.play(seat, TAKE if hand == TAKEN else DRAW)
        if pro.choose(hole.view(seat)) == DISCARD:
            hole = hole.play(seat, DISCARD)
        last = pro.choose(hole.view(seat))
        hole = hole.play(seat, last)
        tables.end_turn(ONE_ROW, seat, np.array([hand]), np.array([last.place]), np.array([last.action is Action.FLIP]))
        if hole.shuffles > shuffles:
            set_stock_and_pile(tables, hole)
    assert tuple(tables.scores(tables.cards)[0]) == hole.scores


def test_the_simulator_loses_no_card_even_through_a_reshuffle():
    rng = np.random.default_rng(0)
    rows = np.arange(5)
    tables = Tables(len(rows), 6, rng)
    for turn in range(100):
        seen, drawn = tables.begin_turn(rows, turn % 6)
        places = (rng.random((len(rows), SIZE)) * (seen.grids[:, 0] != GONE)).argmax(axis=1)
        tables.end_turn(rows, turn % 6, drawn, places, np.zeros(len(rows), bool))
    for row in rows:
        cards = tables.cards[row]
        in_grids = np.bincount(cards[cards != GONE], minlength=RANKS)
        face_down = np.bincount(cards[tables.grids[row] == UNKNOWN], minlength=RANKS)
        assert np.array_equal(in_grids + tables.stock[row] + tables.pile[row], PACK)
        assert np.array_equal(face_down + tables.stock[row], tables.unseen[row])


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(0)
    examples = selfplay.examples(trained(), Tables(2, 2, rng), self_play=0.5)
    weights = [weight.astype(float) for weight in untrained(rng).weights]
    direction = [rng.normal(size=weight.shape) for weight in weights]

    def error(step):
        moved = Network([weight + step * way for weight, way in zip(weights, direction, strict=True)])
        grids, discards = moved.values(examples.features)
        forecasts = grids.ravel() + discards.ravel() * examples.is_followed
        return np.mean(((forecasts - examples.margins) / STROKES) ** 2) / 2

    slopes = gradient(Network(weights), examples)
    slope = sum((part * way).sum() for part, way in zip(slopes, direction, strict=True))
    assert slope == pytest.approx((error(1e-7) - error(-1e-7)) / 2e-7, rel=1e-3)
