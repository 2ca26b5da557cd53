"""How strong each CPU player is, weakest first. `benchmarks.handicaps` measures these figures."""

from typing import NamedTuple

from engine.seats import Character, Cpu, Level


class Opponent(NamedTuple):
    cpu: Cpu
    handicap: float
    rating: float


OPPONENTS = (
    Opponent(Level.ROOKIE, 8, 670.0),
    Opponent(Character.DASH, 6.5, 850.0),
    Opponent(Level.CASUAL, 5, 1000.0),
    Opponent(Character.NOAH, 3.5, 1150.0),
    Opponent(Character.MAGPIE, 1.5, 1300.0),
    Opponent(Level.PRO, 0, 1440.0),
)
