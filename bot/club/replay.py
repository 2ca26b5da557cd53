"""Going over a finished match."""

from typing import NamedTuple

from engine.ai import coach
from engine.board import Board, Phase
from engine.match import Entry, Match


class Frame(NamedTuple):
    board: Board
    match: Match


review = coach.review


def frames(start: Match, entries: tuple[Entry, ...]) -> list[Frame]:
    """What the table saw: one frame as play begins in each hole, and one after each turn."""
    found = []
    for before, _, after in start.steps(entries):
        opened = before.board.phase is Phase.OPENING and after.board.phase is not Phase.OPENING
        if len(after.results) > len(before.results):
            found.append(Frame(after.results[-1].board, after))
        elif opened or after.board.turns_played > before.board.turns_played:
            found.append(Frame(after.board, after))
    return found or [Frame(start.board, start)]
