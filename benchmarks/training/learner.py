"""Fits the network to examples: least squares, by Adam."""

import numpy as np

from benchmarks.training.selfplay import Examples
from benchmarks.training.tables import Tables
from engine.ai.features import STROKES, Features, describe
from engine.ai.network import Network
from engine.rules import Rules

FIRST_LAYER, SECOND_LAYER = 128, 64
BATCH = 512
WEIGHT_DECAY = 0.04


class Learner:
    def __init__(self, rules: Rules, rng: np.random.Generator) -> None:
        table, endings, _ = describe(Tables(rules, 1, 2, rng).begin_turn(np.arange(1), 0)[0])
        first, second = FIRST_LAYER, SECOND_LAYER
        shapes = [(table.shape[-1], first), (endings.shape[-1], first), (first,), (first, second), (second,), (second,)]
        scales = [0.03, 0.06, 0, 0.12, 0, 0.05]
        weights = [rng.normal(0, scale, shape).astype(np.float32) for scale, shape in zip(scales, shapes, strict=True)]
        self.network, self.rng, self.steps = Network(*weights), rng, 0
        self.means = [np.zeros_like(weight) for weight in weights]
        self.squares = [np.zeros_like(weight) for weight in weights]

    def fit(self, examples: Examples, rate: float) -> None:
        """One pass over the examples."""
        order = self.rng.permutation(len(examples.gain))
        for batch in np.array_split(order, max(len(order) // BATCH, 1)):
            self._step(gradient(self.network, Examples(*(part[batch] for part in examples))), rate)

    def _step(self, slopes: Network, rate: float) -> None:
        self.steps += 1
        unbiased = (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for weight, slope, mean, square in zip(self.network, slopes, self.means, self.squares, strict=True):
            mean += 0.1 * (slope + 1e-12 - mean)  # The crumb keeps idle weights clear of slow subnormal numbers.
            square += 0.001 * (slope**2 + 1e-16 - square)
            weight -= rate * (unbiased * mean / np.sqrt(square) + WEIGHT_DECAY * weight)


def gradient(network: Network, batch: Examples) -> Network:
    """Of half the mean squared error."""
    first, second = network.hidden(Features(batch.table, batch.ending))
    errors = (second @ network.output - batch.gain / STROKES) / len(batch.gain)
    at_second = errors[:, None] * network.output * (second > 0)
    at_first = at_second @ network.second.T * (first > 0)
    return Network(
        table=batch.table.T @ at_first,
        ending=batch.ending.T @ at_first,
        first_bias=at_first.sum(axis=0),
        second=first.T @ at_second,
        second_bias=at_second.sum(axis=0),
        output=errors @ second,
    )
