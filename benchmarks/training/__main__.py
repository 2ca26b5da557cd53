"""Rebuilds one of the pro's six-card networks, by TD(λ): `OPENBLAS_NUM_THREADS=1 python -m benchmarks.training two`.

Train them again after any change to `features.py`, `columns.py` or `potential.py` in `engine/ai`, and `two` before
`more`, which starts from it. On one core `two` takes about 20 minutes, `more` 10 and `flips` 5. More self-play makes a
network a little better against strong players, and a little worse against weak ones. The shipped `two` and `more` were
trained in stages with different shares of it, so a rebuild will not match them exactly.
"""

from collections import deque
from collections.abc import Mapping
from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
from rich.progress import track

from benchmarks.training.learner import Learner, untrained
from benchmarks.training.selfplay import Examples, joined, play
from benchmarks.training.tables import Tables
from engine.ai.network import WEIGHTS, WEIGHTS_FOR_TWO, WEIGHTS_WITH_FLIPS, Network
from engine.rules import Rules

ROUNDS_REMEMBERED = 6


class Game(StrEnum):
    TWO = auto()
    MORE = auto()
    FLIPS = auto()


class Course(NamedTuple):
    weights: Path
    rounds: int
    holes: Mapping[tuple[Rules, int], int]
    """In a round, by rules and number of seats."""
    self_play: float
    """The share of what it learns that comes from playing itself."""
    first_rate: float = 2e-3
    start: Path | None = None


_STANDARD = Rules()
_NO_JOKERS = Rules(jokers=False)
_FLIPS = Rules(flip_on_discard="forced")
_FLIPS_NO_JOKERS = Rules(flip_on_discard="forced", jokers=False)

COURSES = {
    Game.TWO: Course(WEIGHTS_FOR_TWO, 360, {(_STANDARD, 2): 1728, (_NO_JOKERS, 2): 320}, self_play=0.6),
    Game.MORE: Course(
        WEIGHTS,
        300,
        {(_STANDARD, 3): 256, (_STANDARD, 4): 768, (_NO_JOKERS, 4): 128, (_STANDARD, 5): 96, (_STANDARD, 6): 96},
        self_play=0.2,
        first_rate=1.5e-3,
        start=WEIGHTS_FOR_TWO,
    ),
    Game.FLIPS: Course(WEIGHTS_WITH_FLIPS, 90, {(_FLIPS, 2): 768, (_FLIPS_NO_JOKERS, 2): 768}, self_play=0.7),
}


def train(
    game: Annotated[Game, typer.Argument(help="Two seats, more seats, or two seats with forced flips.")],
    seed: int = 0,
    rounds: Annotated[int | None, typer.Option(help="Fewer than the whole course, to try it.")] = None,
    to: Annotated[Path | None, typer.Option(help="Where to write the weights, if not over the pro's own.")] = None,
) -> None:
    rng = np.random.default_rng(seed)
    course = COURSES[game]
    recent = deque[Examples](maxlen=ROUNDS_REMEMBERED)
    network = Network.load(course.start) if course.start else untrained(next(iter(course.holes))[0], rng)
    learner = Learner(network, rng)
    for rate in track((course.first_rate * np.linspace(1, 0.1, rounds or course.rounds) ** 2).tolist(), "Training"):
        tables = [Tables(rules, count, seats, rng) for (rules, seats), count in course.holes.items()]
        recent.append(joined([play(network, each, course.self_play) for each in tables]))
        for examples in recent:
            learner.fit(examples, rate)
        network.save(to or course.weights)  # Every round, so that a run can be judged or stopped early.


if __name__ == "__main__":
    typer.run(train)
