"""The network that values the end of a turn: what our grid is worth, plus what our discard is."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from engine.ai.counting import Floats
from engine.ai.numbered.columns import STROKES, TRAITS
from engine.ai.numbered.features import Features

WEIGHTS = Path(__file__).with_name("weights.npz")

Shares = tuple[Floats | float, Floats | float]
"""What our changed column adds to the first layer, and what the other three do."""


class Layers(NamedTuple):
    """Two hidden layers. The table's share of the first is worked out once for all of a turn's endings."""

    table: Floats
    ending: Floats
    second: Floats
    second_bias: Floats
    output: Floats

    def hidden(self, table: Floats, endings: Floats, shares: Shares = (0, 0)) -> tuple[Floats, Floats]:
        """Both layers' activations, with a row for each ending."""
        changed, unchanged = shares
        first: Floats = (endings.reshape(-1, len(self.ending)) @ self.ending).reshape(*endings.shape[:-1], -1)
        first += (table @ self.table)[:, None, None] + unchanged
        first += changed
        first = rectify(first.reshape(-1, len(self.second)))
        return first, rectify(first @ self.second + self.second_bias)

    def strokes(self, table: Floats, endings: Floats, shares: Shares = (0, 0)) -> Floats:
        _, second = self.hidden(table, endings, shares)
        return (second @ self.output * STROKES).reshape(endings.shape[:-1])


class Network:
    """Layers for the grid and for the discard. Every column goes through one more, so their order cannot matter."""

    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights
        self.traits, self.columns = weights[:2]
        self.grid = Layers(*weights[2:7])
        self.discard = Layers(*weights[7:])
        self.by_kind = rectify(TRAITS @ self.traits) @ self.columns

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls([array.astype(np.float32) for array in arrays.values()])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(weight.astype(np.float16) for weight in self.weights), allow_pickle=False)

    def shares(self, features: Features) -> Shares:
        return self.by_kind[features.changed], self.by_kind[features.unchanged].sum(axis=2)[:, None]

    def values(self, features: Features) -> tuple[Floats, Floats]:
        """In strokes: our grid by hand and place, and our discard by whether we go out and by rank."""
        grids = features.leads + self.grid.strokes(features.table, features.grids, self.shares(features))
        return grids, self.discard.strokes(features.table, features.discards)


def rectify(layer: Floats) -> Floats:
    """Zero the negative values, in place."""
    rectified: Floats = np.maximum(layer, np.zeros_like(layer[0]), out=layer)
    return rectified


@cache
def trained() -> Network:
    return Network.load(WEIGHTS)
