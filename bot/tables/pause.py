"""A pause stops the clock. It takes everyone to begin one, and everyone to end it before its week is up."""

from dataclasses import replace

from bot.refusals import Refusal, RefusedError
from bot.tables.clock import touched
from bot.tables.table import Pause, Table
from bot.times import DAY, MINUTE, now

LONGEST = 7 * DAY
TOGETHER = 10 * MINUTE


def ask(table: Table, seat: int) -> Table:
    if not table.policy.is_public:
        raise RefusedError(Refusal.NO_PAUSE)
    asking = tuple(sorted({*table.pause.asked_by, seat}))
    return settled(replace(table, pause=table.pause._replace(asked_by=asking)))


def settled(table: Table) -> Table:
    """Begin the pause if everyone who is there has asked. Those who are away are then waited for too."""
    if not (table.is_open and table.pause.asked_by) or table.is_on_pause:
        return table
    there = {seat for seat in table.match.people if not table.match.seats[seat].away}
    if there and there <= set(table.pause.asked_by):
        return touched(replace(table, pause=Pause(tuple(table.match.people), now() + LONGEST)))
    return table


def play_on(table: Table, seat: int) -> Table:
    """Take back a request, or come back from the pause. Whoever came back long before may have gone again."""
    pause = table.pause
    if table.is_on_pause and (pause.first_back_at or 0) < now() - TOGETHER:
        pause = Pause(tuple(table.match.people), pause.until, now())
    if seat not in pause.asked_by:
        return table
    still_paused = tuple(other for other in pause.asked_by if other != seat and other in table.match.people)
    return touched(replace(table, pause=pause._replace(asked_by=still_paused) if still_paused else Pause()))
