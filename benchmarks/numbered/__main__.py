"""Rebuilds the pro's network for Number Golf, by TD(λ): `OPENBLAS_NUM_THREADS=1 python -m benchmarks.numbered`.

It takes about 22 minutes on one core. Train it again after any change to `features.py` or `columns.py` in
`engine/ai/numbered`.
"""

from collections import deque
from itertools import cycle
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import track

from benchmarks.numbered import selfplay
from benchmarks.numbered.learner import Learner, untrained
from benchmarks.numbered.tables import Tables
from engine.ai.arena import interval
from engine.ai.numbered.network import WEIGHTS, Network

LARGER_TABLES = (4, 3, 4, 5, 4, 6)
"""Each round is played at tables of two, and of the next of these sizes."""
ROUNDS_REMEMBERED = 6
SELF_PLAY = 0.45
"""The share of what it learns that comes from playing itself."""
FIRST_RATE = 3e-3


def train(
    seed: int = 0,
    rounds: int = 190,
    holes: Annotated[int, typer.Option(help="In a round, at each size of table.")] = 512,
    to: Annotated[Path, typer.Option(help="Where to write the weights, if not over the pro's own.")] = WEIGHTS,
) -> None:
    rng = np.random.default_rng(seed)
    network = untrained(rng)
    learner = Learner(network, rng)
    recent = deque[selfplay.Examples](maxlen=2 * ROUNDS_REMEMBERED)
    rates = FIRST_RATE * np.linspace(1, 0.1, rounds) ** 2
    for rate, larger in zip(track(rates.tolist(), "Training"), cycle(LARGER_TABLES)):
        for seats in (2, larger):
            recent.append(selfplay.examples(network, Tables(holes, seats, rng), SELF_PLAY))
        learner.fit(selfplay.joined(list(recent)), rate)
        network = Network(learner.weights)
        network.save(to)  # Every round, so that a run can be judged or stopped early.
    for seats in (2, 4):
        lead = interval(selfplay.leads(network, Tables(2 * holes, seats, rng)).tolist())
        print(f"{seats} seats: it leads its sparring partners by {lead.mean:.2f} ± {lead.error:.2f} strokes a hole")


if __name__ == "__main__":
    typer.run(train)
