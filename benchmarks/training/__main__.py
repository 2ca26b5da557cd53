"""Rebuilds the pro's six-card network from nothing."""

from collections import deque
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import track

from benchmarks.training.learner import Learner
from benchmarks.training.selfplay import Examples, joined, play
from engine.ai.network import WEIGHTS

HOLES_A_ROUND = {2: 512, 3: 96, 4: 384, 5: 48, 6: 48}
"""By number of seats."""
ROUNDS_REMEMBERED = 6
FIRST_RATE = 1.5e-3


def train(
    rounds: Annotated[int, typer.Option(min=1)] = 1100,
    seed: int = 0,
    to: Annotated[Path, typer.Option(help="Where to write the weights.")] = WEIGHTS,
) -> None:
    rng = np.random.default_rng(seed)
    learner, recent = Learner(rng), deque[Examples](maxlen=ROUNDS_REMEMBERED)
    for rate in track((FIRST_RATE * np.linspace(1, 0.05, rounds) ** 2).tolist(), "Training"):
        recent.append(joined([play(learner.network, holes, seats, rng) for seats, holes in HOLES_A_ROUND.items()]))
        for examples in recent:
            learner.fit(examples, rate)
    learner.network.save(to)


if __name__ == "__main__":
    typer.run(train)
