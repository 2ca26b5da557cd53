"""Who plays a seat: a CPU player, or a person who may be late, away or gone."""

from enum import StrEnum, auto
from typing import NamedTuple

MISSES_UNTIL_AWAY = 2


class Level(StrEnum):
    ROOKIE = auto()
    CASUAL = auto()
    PRO = auto()


class Character(StrEnum):
    """A CPU player that is met only on the tour, between two levels."""

    DASH = auto()
    NOAH = auto()
    MAGPIE = auto()


Cpu = Level | Character


def cpu_named(name: str) -> Cpu:
    """The level or character with this name. Raises `ValueError` if there is none."""
    return Character(name) if name in tuple(Character) else Level(name)


class Seat(NamedTuple):
    level: Cpu | None = None
    """The CPU player in this seat, or None for a person."""
    missed: int = 0
    """Turns missed in a row."""
    late: bool = False
    """The clock has run out on the turn in play."""
    left_at: int | None = None
    """The number of the entry with which the person left."""
    started: bool = False
    """The person was still there for their first turn."""
    own_turns: int = 0
    """In this hole, the turns that the person played, less those played for them."""
    holes_played: tuple[int, ...] = ()
    """The indexes of the holes in which the person played at least half of their turns."""
    left_in: int | None = None
    """The index of the hole that was in play when the person left."""
    absent: bool = False
    """They never came, which is entered as a timeout with a leave straight after it."""

    @property
    def left(self) -> bool:
        return self.left_at is not None

    @property
    def away(self) -> bool:
        return not self.left and self.missed >= MISSES_UNTIL_AWAY

    @property
    def gone(self) -> bool:
        return self.left or self.away

    @property
    def own_holes(self) -> tuple[int, ...]:
        """The holes that count as played. Someone who pressed Ready and left has none, however soon the hole ended."""
        return self.holes_played if self.started else ()

    @property
    def played_by(self) -> Cpu | None:
        """The CPU player that makes this seat's next move, if a person does not."""
        return self.level or (Level.CASUAL if self.gone or self.late else None)
