"""A pause stops the clock. It takes everyone to begin one, and everyone to end it before its week is up."""

from dataclasses import replace

from bot.refusals import Refusal, RefusedError
from bot.tables.clock import touched
from bot.tables.table import Pause, Table
from bot.times import DAY, now

LONGEST = 7 * DAY


def ask(table: Table, seat: int) -> Table:
    if not table.policy.is_public:
        raise RefusedError(Refusal.NO_PAUSE)
    asked = tuple(sorted({*table.pause.asked_by, seat}))
    if table.is_on_pause:
        return replace(table, pause=table.pause._replace(asked_by=asked))
    agreed = all(other in asked or table.match.seats[other].away for other in table.match.people)
    if agreed:  # Those who are away are waited for too.
        return touched(replace(table, pause=Pause(tuple(table.match.people), now() + LONGEST)))
    return replace(table, pause=Pause(asked))


def play_on(table: Table, seat: int) -> Table:
    """Take back a request, or come back from the pause."""
    if seat not in table.pause.asked_by:
        return table
    others = tuple(other for other in table.pause.asked_by if other != seat and other in table.match.people)
    return touched(replace(table, pause=table.pause._replace(asked_by=others) if others else Pause()))
