"""The stretches of a table's life that one deadline and one announcement cover. Their text is stored, and in ids."""

from enum import StrEnum, auto
from typing import Self

from engine.board import Board, Phase


class Turn(str):
    """One turn of a hole, or its whole opening."""

    __slots__ = ()

    @classmethod
    def opening(cls, hole: int) -> Self:
        return cls(f"{hole}-opening")

    @classmethod
    def of(cls, board: Board) -> Self:
        if board.phase is Phase.OPENING:
            return cls.opening(board.number)
        return cls(f"{board.number}-{board.turns_played}")


class Milestone(StrEnum):
    NONE = ""
    LOBBY = auto()
    START = auto()
    END = auto()


Stretch = Turn | Milestone

FIRST_OPENING = Turn.opening(1)


def read_stretch(text: str) -> Stretch:
    return Milestone(text) if text in tuple(Milestone) else Turn(text)
