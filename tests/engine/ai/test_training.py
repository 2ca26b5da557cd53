import numpy as np
import pytest

from benchmarks.training.__main__ import HOLES_A_ROUND, train
from benchmarks.training.learner import Learner, gradient
from benchmarks.training.selfplay import play
from benchmarks.training.tables import DISCARD, Tables
from engine.ai.counting import pack_counts
from engine.ai.features import RULES, STROKES, Features
from engine.ai.network import Network, trained


def test_the_simulator_loses_no_card_even_through_a_reshuffle():
    rng, rows = np.random.default_rng(0), np.arange(5)
    tables = Tables(len(rows), 4, rng)
    for turn in range(40):
        _, drawn = tables.begin_turn(rows, turn % 4)
        tables.end_turn(rows, turn % 4, drawn, rng.integers(DISCARD + 1, size=len(rows)))
    for cards, stock, pile in zip(tables.cards, tables.stock, tables.pile, strict=True):
        assert sorted([*cards.ravel(), *np.repeat(range(len(pile)), stock + pile)]) == sorted(
            np.repeat(range(len(pile)), pack_counts(RULES, 4))
        )


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(0)
    examples, network = play(trained(), 3, 2, rng), Network(*(w.astype(float) for w in Learner(rng).network))
    direction = [rng.normal(size=weight.shape) for weight in network]

    def error(step):
        moved = Network(*(weight + step * way for weight, way in zip(network, direction, strict=True)))
        return np.mean(((moved.margins(Features(*examples[:2])) - examples.margin) / STROKES) ** 2) / 2

    slope = sum((part * way).sum() for part, way in zip(gradient(network, examples), direction, strict=True))
    assert slope == pytest.approx((error(1e-7) - error(-1e-7)) / 2e-7, rel=1e-3)


def test_training_writes_weights_of_the_shape_that_the_pro_reads(tmp_path, monkeypatch):
    for seats in HOLES_A_ROUND:
        monkeypatch.setitem(HOLES_A_ROUND, seats, 2)
    train(rounds=1, to=tmp_path / "weights.npz")
    assert [w.shape for w in Network.load(tmp_path / "weights.npz")] == [w.shape for w in trained()]
