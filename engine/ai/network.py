"""Small neural networks that value the endings of a six-card turn. `benchmarks/training` makes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from engine.ai.counting import Floats
from engine.ai.features import STROKES, Features

WEIGHTS = Path(__file__).with_name("six_card.npz")
WEIGHTS_WITH_FLIPS = Path(__file__).with_name("six_card_flips.npz")
"""For `flip_on_discard=forced`, which makes a much shorter game."""


class Network(NamedTuple):
    """Two hidden layers. The table's share of the first is worked out once for all of a turn's endings."""

    table: Floats
    ending: Floats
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
        first = features.endings.reshape(-1, len(self.ending)) @ self.ending
        by_turn = first.reshape(len(features.table), -1, len(self.first_bias))
        by_turn += (features.table @ self.table + self.first_bias)[:, None]
        second = np.maximum(first, 0, out=first) @ self.second + self.second_bias
        return first, np.maximum(second, 0, out=second)


@cache
def trained(flips: bool = False) -> Network:
    return Network.load(WEIGHTS_WITH_FLIPS if flips else WEIGHTS)
