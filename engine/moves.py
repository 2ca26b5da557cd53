"""Moves, and the reasons for refusing one."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self


class Action(StrEnum):
    READY = auto()
    FLIP = auto()
    DRAW = auto()
    TAKE = auto()
    SWAP = auto()
    DISCARD = auto()
    PUT_BACK = "putback"
    SKIP = auto()
    KNOCK = auto()
    PEEK = auto()
    PASS = auto()


class Move(NamedTuple):
    """An action, and any place in the grid. That counts from 0 in reading order, but from 1 in text: `swap 2`."""

    action: Action
    place: int | None = None

    def __str__(self) -> str:
        return self.action.value if self.place is None else f"{self.action} {self.place + 1}"

    @classmethod
    def parse(cls, text: str) -> Self:
        action, _, place = text.partition(" ")
        return cls(Action(action), int(place) - 1 if place else None)


READY = Move(Action.READY)
DRAW = Move(Action.DRAW)
TAKE = Move(Action.TAKE)
DISCARD = Move(Action.DISCARD)
PUT_BACK = Move(Action.PUT_BACK)
SKIP = Move(Action.SKIP)
KNOCK = Move(Action.KNOCK)
PASS = Move(Action.PASS)


def flip(place: int) -> Move:
    return Move(Action.FLIP, place)


def peek(place: int) -> Move:
    return Move(Action.PEEK, place)


def swap(place: int) -> Move:
    return Move(Action.SWAP, place)


class Reason(Enum):
    OVER = auto()
    OTHERS_STILL_OPENING = auto()
    NOT_YOUR_TURN = auto()
    NOT_ALLOWED_NOW = auto()


class IllegalMoveError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason
