"""How strong each CPU player is, weakest first. `benchmarks.handicaps` measures these figures."""

from typing import NamedTuple

from engine.seats import Character, Cpu, Level


class Opponent(NamedTuple):
    cpu: Cpu
    handicap: float
    rating: float


OPPONENTS = (
    Opponent(Level.ROOKIE, 7.6, 670.0),
    Opponent(Character.DASH, 6.2, 820.0),
    Opponent(Level.CASUAL, 4.9, 1000.0),
    Opponent(Character.NOAH, 3.3, 1160.0),
    Opponent(Character.MAGPIE, 1.9, 1220.0),
    Opponent(Level.PRO, 0.2, 1440.0),
)
