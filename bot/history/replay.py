"""Going over a finished match."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.board import Board, Deed, Event, Phase
from engine.hole import Hole
from engine.match import Entry, Incident, Match
from engine.moves import PUT_BACK, READY, SKIP, Action


class Frame(NamedTuple):
    board: Board
    match: Match
    story: tuple[Event | Entry, ...] = ()
    """All that happened since the frame before."""


def frames(start: Match, entries: tuple[Entry, ...]) -> list[Frame]:
    """What the table saw: one frame as play begins in each hole, and one after each turn."""
    found: list[Frame] = []
    story: list[Event | Entry] = []
    after = start
    for before, entry, after in start.steps(entries):
        is_over = len(after.results) > len(before.results)
        board = after.results[-1].board if is_over else after.board
        story += _story_of(entry, before.hole, board)
        opened = before.board.phase is Phase.OPENING and board.phase is not Phase.OPENING
        if is_over or opened or board.turns_played > before.board.turns_played:
            found.append(Frame(board, after, tuple(story)))
            story = []
    return [*found, Frame(after.board, after, tuple(story))] if story or not found else found


def by_hole(start: Match, entries: Sequence[Entry]) -> list[tuple[Match, list[Entry]]]:
    """Split a match into holes: for each, the match as it stood before it, and its entries."""
    holes: dict[int, tuple[Match, list[Entry]]] = {}
    for before, entry, _ in start.steps(entries):
        holes.setdefault(before.board.number, (before, []))[1].append(entry)
    return list(holes.values())


def _story_of(entry: Entry, before: Hole, after: Board) -> Sequence[Event | Entry]:
    """What to tell of one entry. A draw or a take is told with the move that follows it."""
    seat, act = entry
    if isinstance(act, Incident) or act in (PUT_BACK, SKIP, READY) or act.action is Action.PEEK:
        return [entry]
    events = after.events_since(before.board)
    if before.board.phase is Phase.OPENING and act.place is not None:
        return [Event(seat, Deed.FLIPPED, place=act.place, placed=before.card(seat, act.place)), *events]
    return events
