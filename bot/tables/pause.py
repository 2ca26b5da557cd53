"""A pause stops the clock. It binds only those who agreed to it, and it takes all of them to end it early."""

from dataclasses import replace

from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, MINUTE, now
from bot.tables.clock import touched
from bot.tables.table import Pause, Table

LONGEST = 7 * DAY
TOGETHER = 10 * MINUTE


def ask(table: Table, seat: int) -> Table:
    if not table.policy.is_public:
        raise RefusedError(Refusal.NO_PAUSE)
    asking = tuple(sorted({*table.pause.wanted_by, seat}))
    return settled(replace(table, pause=table.pause._replace(wanted_by=asking)))


def settled(table: Table) -> Table:
    """Begin the pause if everyone who is there has asked, or end it if all whom it waited for have left."""
    if not (table.is_open and table.pause.wanted_by) or table.is_on_pause:
        return table
    if table.pause.until:
        return touched(replace(table, pause=Pause()))
    there = _there(table)
    if there and set(there) <= set(table.pause.wanted_by):
        return touched(replace(table, pause=Pause(there, now() + LONGEST)))
    return table


def play_on(table: Table, seat: int) -> Table:
    """Take back a request, or come back from the pause. Whoever came back long before may have gone again."""
    pause = table.pause
    if table.is_on_pause and (pause.first_back_at or 0) < now() - TOGETHER:
        pause = Pause(_there(table), pause.until, now())
    if seat not in pause.wanted_by:
        return table
    still_paused = tuple(other for other in pause.wanted_by if other != seat and other in _there(table))
    return touched(replace(table, pause=pause._replace(wanted_by=still_paused) if still_paused else Pause()))


def after_return(table: Table, seat: int) -> Table:
    """Turn a pause back into a request when someone who was away returns, since they never agreed to it."""
    if not table.is_on_pause:
        return table
    return replace(table, pause=Pause(tuple(other for other in table.pause.wanted_by if other != seat)))


def _there(table: Table) -> tuple[int, ...]:
    return tuple(seat for seat in table.match.people if not table.match.seats[seat].away)
