"""Fits the network to examples by least squares, with the optimiser that six-card's networks use."""

import numpy as np

from benchmarks.numbered.selfplay import Examples
from benchmarks.numbered.tables import Tables
from benchmarks.training import learner
from engine.ai.counting import Floats
from engine.ai.numbered.columns import STROKES, TRAITS
from engine.ai.numbered.features import Features, describe
from engine.ai.numbered.network import Layers, Network, rectify

COLUMN_LAYER = 96
GRID_LAYERS = 128, 32
DISCARD_LAYERS = 32, 16
BATCH = 2048


def untrained(rng: np.random.Generator) -> Network:
    features = describe(Tables(1, 2, rng).begin_turn(np.arange(1), 0)[0])
    table = features.table.shape[-1]
    shapes = [(TRAITS.shape[1], COLUMN_LAYER), (COLUMN_LAYER, GRID_LAYERS[0])]
    scales = [0.2, 0.03]
    for endings, (first, second) in [(features.grids, GRID_LAYERS), (features.discards, DISCARD_LAYERS)]:
        shapes += [(table, first), (endings.shape[-1], first), (first, second), (second,), (second,)]
        scales += [0.03, 0.12, 0.1, 0, 0.05]
    return Network([rng.normal(0, *each).astype(np.float32) for each in zip(scales, shapes, strict=True)])


class Learner(learner.Learner):
    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        super().__init__(network.weights, rng)
        self.weights = network.weights

    def fit(self, examples: Examples, rate: float) -> None:
        """One pass over the examples."""
        order = self.rng.permutation(len(examples.margins))
        for rows in np.array_split(order, max(len(order) // BATCH, 1)):
            features = Features(*(part[rows] for part in examples.features))
            batch = Examples(features, examples.is_followed[rows], examples.margins[rows])
            self._step(gradient(Network(self.weights), batch), rate)


def gradient(network: Network, batch: Examples) -> list[Floats]:
    """Of half the mean squared error, in the order of the network's weights."""
    features = batch.features
    grid = network.grid.hidden(features.table, features.grids, network.shares(features))
    discard = network.discard.hidden(features.table, features.discards)
    forecasts = grid[1] @ network.grid.output + discard[1] @ network.discard.output * batch.is_followed
    errors = (forecasts - (batch.margins - features.leads.ravel()) / STROKES) / len(forecasts)
    at_grid, grid_slopes = _back(network.grid, features.table, features.grids, grid, errors)
    _, discard_slopes = _back(network.discard, features.table, features.discards, discard, errors * batch.is_followed)
    return [*_column_slopes(network, features, at_grid), *grid_slopes, *discard_slopes]


def _back(
    layers: Layers, table: Floats, endings: Floats, hidden: tuple[Floats, Floats], errors: Floats
) -> tuple[Floats, Layers]:
    """The slopes at the first layer, and of each weight."""
    first, second = hidden
    at_second = errors[:, None] * layers.output * (second > 0)
    at_first = at_second @ layers.second.T * (first > 0)
    slopes = Layers(
        table=table.T @ at_first,
        ending=endings[:, 0, 0].T @ at_first,
        second=first.T @ at_second,
        second_bias=at_second.sum(axis=0),
        output=errors @ second,
    )
    return at_first, slopes


def _column_slopes(network: Network, features: Features, at_first: Floats) -> tuple[Floats, Floats]:
    kinds = np.vstack([features.changed.ravel(), features.unchanged[:, 0].T])
    codes = rectify(TRAITS @ network.traits)[kinds]
    at_codes = at_first @ network.columns.T * (codes > 0)
    return TRAITS[kinds.ravel()].T @ np.concatenate(at_codes), codes.sum(axis=0).T @ at_first
