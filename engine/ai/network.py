"""Small neural networks that value the endings of a six-card turn. `benchmarks/training` makes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from engine.ai.columns import KINDS
from engine.ai.counting import Floats
from engine.ai.features import STROKES, Features

WEIGHTS = Path(__file__).with_name("six_card.npz")
"""The weights for three seats or more."""
WEIGHTS_FOR_TWO = WEIGHTS.with_name("six_card_two.npz")
WEIGHTS_WITH_FLIPS = WEIGHTS.with_name("six_card_flips.npz")
"""The weights for two seats and `flip_on_discard=forced`, which makes a much shorter game."""


class Network(NamedTuple):
    """Two hidden layers. The table's share of the first is worked out once for all of a turn's endings."""

    table: Floats
    ending: Floats
    """A row for each kind of column, then for each of an ending's other features."""
    first_bias: Floats
    second: Floats
    second_bias: Floats
    output: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(*(arrays[name].astype(np.float32) for name in cls._fields))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, allow_pickle=False, **{n: w.astype(np.float16) for n, w in self._asdict().items()})

    def margins(self, features: Features) -> Floats:
        """By turn, hand and option: the others' average score on the hole, less the mover's."""
        _, second = self.hidden(features)
        return features.leads + (second @ self.output * STROKES).reshape(features.endings.shape[:-1])

    def hidden(self, features: Features) -> tuple[Floats, Floats]:
        """Both layers' activations, with a row for each ending."""
        touched, *others = features.columns
        table = (features.table @ self.table + self.first_bias).reshape(len(touched), *[1] * (touched.ndim - 1), -1)
        first = self.ending[touched]
        first += sum((self.ending[column] for column in others), table)
        first = first.reshape(-1, len(self.first_bias))
        first += features.endings.reshape(len(first), -1) @ self.ending[KINDS:]
        return first, _rectify(_rectify(first) @ self.second + self.second_bias)


def _rectify(layer: Floats) -> Floats:
    """Zero the negative values, in place. numpy compares with a row of zeros three times as fast as with one zero."""
    rectified: Floats = np.maximum(layer, np.zeros_like(layer[0]), out=layer)
    return rectified


@cache
def trained(weights: Path = WEIGHTS) -> Network:
    return Network.load(weights)
