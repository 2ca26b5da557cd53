from dataclasses import replace

import numpy as np
import pytest

from benchmarks.training.__main__ import COURSES, Game, train
from benchmarks.training.learner import gradient, untrained
from benchmarks.training.selfplay import play
from benchmarks.training.tables import Tables
from engine.ai.counting import pack_counts
from engine.ai.features import RULES, STROKES, Features
from engine.ai.network import Network, trained


@pytest.mark.parametrize("flips", ["no", "forced"])
def test_the_simulator_loses_no_card_even_through_a_reshuffle(flips):
    rng = np.random.default_rng(0)
    rows = np.arange(5)
    rules = replace(RULES, flip_on_discard=flips)
    tables = Tables(rules, len(rows), 4, rng)
    for turn in range(40):
        turns, drawn = tables.begin_turn(rows, turn % 4)
        allowed = tables.allowed(turns)[rows, drawn]
        tables.end_turn(rows, turn % 4, drawn, (rng.random(allowed.shape) * allowed).argmax(axis=1))
    for cards, stock, pile in zip(tables.cards, tables.stock, tables.pile, strict=True):
        assert sorted([*cards.ravel(), *np.repeat(range(len(pile)), stock + pile)]) == sorted(
            np.repeat(range(len(pile)), pack_counts(RULES, 4))
        )


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(0)
    examples = play(trained(), Tables(RULES, 3, 2, rng), self_play=0.5)
    features = Features(examples.table, examples.ending, list(examples.columns.T))
    network = Network(*(weight.astype(float) for weight in untrained(RULES, rng)))
    direction = [rng.normal(size=weight.shape) for weight in network]

    def error(step):
        moved = Network(*(weight + step * way for weight, way in zip(network, direction, strict=True)))
        return np.mean(((moved.margins(features) - examples.gain) / STROKES) ** 2) / 2

    slope = sum((part * way).sum() for part, way in zip(gradient(network, examples), direction, strict=True))
    assert slope == pytest.approx((error(1e-7) - error(-1e-7)) / 2e-7, rel=1e-3)


@pytest.mark.parametrize("game", Game)
def test_training_writes_weights_of_the_shape_that_the_pro_reads(game, tmp_path, monkeypatch):
    course = COURSES[game]
    monkeypatch.setitem(COURSES, game, course._replace(rounds=1, holes=dict.fromkeys(course.holes, 2)))
    train(game, to=tmp_path / "weights.npz")
    assert [w.shape for w in Network.load(tmp_path / "weights.npz")] == [w.shape for w in trained(course.weights)]
