"""Half of all clicks only pick up a card, which nobody else's screen shows."""

from dataclasses import replace

from bot.tables.table import Table
from engine.board import Phase

_IN_HAND = (Phase.DRAWN, Phase.TAKEN)


def is_only_a_pick_up(before: Table, after: Table) -> bool:
    if not (before.started and after.started):
        return False
    old = before.match
    new = after.match
    is_pick_up = new.entries == old.entries + 1 and new.board.phase in _IN_HAND and old.board.phase not in _IN_HAND
    if not is_pick_up or new.board.events != old.board.events or new.seats != old.seats:
        return False
    return before == replace(
        after, started=old, version=before.version, attention=before.attention, closes_at=before.closes_at
    )
