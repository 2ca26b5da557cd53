"""Fits a network to examples: least squares, by Muon for the matrices and by Adam for the vectors."""

import numpy as np

from benchmarks.training.selfplay import Examples
from benchmarks.training.tables import Tables
from engine.ai.columns import KINDS
from engine.ai.counting import Floats
from engine.ai.features import STROKES, Features, describe
from engine.ai.network import Network
from engine.rules import Rules

FIRST_LAYER = 192
SECOND_LAYER = 48
BATCH = 2048
WEIGHT_DECAY = 0.02


def untrained(rules: Rules, rng: np.random.Generator) -> Network:
    features = describe(Tables(rules, 1, 2, rng).begin_turn(np.arange(1), 0)[0])
    table = features.table.shape[-1]
    ending = features.endings.shape[-1]
    first = FIRST_LAYER
    second = SECOND_LAYER
    shapes = [(table, first), (KINDS + ending, first), (first,), (first, second), (second,), (second,)]
    scales = [0.03, 0.06, 0, 0.1, 0, 0.05]
    return Network(
        *(rng.normal(0, scale, shape).astype(np.float32) for scale, shape in zip(scales, shapes, strict=True))
    )


class Learner:
    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self.network = network
        self.rng = rng
        self.steps = 0
        self.means = [np.zeros_like(weight) for weight in network]
        self.squares = [np.zeros_like(weight) for weight in network]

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
            if weight.ndim == 2:
                step = 0.2 * len(weight) ** 0.5 * _orthogonal(0.9 * mean + 0.1 * slope)
            else:
                square += 0.001 * (slope**2 + 1e-16 - square)
                step = unbiased * mean / np.sqrt(square)
            weight -= rate * (step + WEIGHT_DECAY * weight)


def _orthogonal(tall: Floats) -> Floats:
    """Muon's Newton–Schulz iteration, which brings every singular value near 1."""
    tall = tall / np.linalg.norm(tall)
    for _ in range(5):
        square = tall.T @ tall
        tall = 3.4445 * tall + tall @ (2.0315 * square @ square - 4.775 * square)
    return tall


def gradient(network: Network, batch: Examples) -> Network:
    """Of half the mean squared error."""
    first, second = network.hidden(Features(batch.table, batch.ending, list(batch.columns.T)))
    errors = (second @ network.output - batch.gain / STROKES) / len(batch.gain)
    at_second = errors[:, None] * network.output * (second > 0)
    at_first = at_second @ network.second.T * (first > 0)
    columns = sum(np.eye(KINDS, dtype=np.float32)[column] for column in batch.columns.T)
    return Network(
        table=batch.table.T @ at_first,
        ending=np.vstack([columns.T @ at_first, batch.ending.T @ at_first]),
        first_bias=at_first.sum(axis=0),
        second=first.T @ at_second,
        second_bias=at_second.sum(axis=0),
        output=errors @ second,
    )
