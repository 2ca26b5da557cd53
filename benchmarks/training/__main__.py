"""Rebuilds one of the pro's six-card networks from nothing."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import track

from benchmarks.training.learner import Learner
from benchmarks.training.selfplay import Examples, joined, play
from benchmarks.training.tables import Tables
from engine.ai.network import WEIGHTS, WEIGHTS_WITH_FLIPS, Network
from engine.rules import Rules

HOLES_A_ROUND = {2: 512, 3: 48, 4: 192, 5: 24, 6: 24}
"""By number of seats."""
SELF_PLAY = {2: 0.6, 3: 0.4, 4: 0.3, 5: 0.3, 6: 0.3}
"""By number of seats: the share of what it learns that comes from playing itself."""
WITHOUT_JOKERS = 0.25
ROUNDS_REMEMBERED = 6
FIRST_RATE = 1.5e-3


def train(
    rounds: Annotated[int, typer.Option(min=1)] = 1100,
    flips: Annotated[bool, typer.Option(help="Train the network for flip_on_discard=forced.")] = False,
    seed: int = 0,
    to: Annotated[Path | None, typer.Option(help="Where to write the weights, if not over the pro's own.")] = None,
) -> None:
    rng, rules = np.random.default_rng(seed), Rules(flip_on_discard="forced" if flips else "no")
    learner, recent = Learner(rules, rng), deque[Examples](maxlen=ROUNDS_REMEMBERED)
    for rate in track((FIRST_RATE * np.linspace(1, 0.05, rounds) ** 2).tolist(), "Training"):
        recent.append(joined([_holes(learner.network, rules, seats, rng) for seats in HOLES_A_ROUND]))
        learner.fit(joined(list(recent)), rate)
    learner.network.save(to or (WEIGHTS_WITH_FLIPS if flips else WEIGHTS))


def _holes(network: Network, rules: Rules, seats: int, rng: np.random.Generator) -> Examples:
    rules = replace(rules, jokers=rng.random() >= WITHOUT_JOKERS)
    return play(network, Tables(rules, HOLES_A_ROUND[seats], seats, rng), SELF_PLAY[seats])


if __name__ == "__main__":
    typer.run(train)
