"""A pause stops the clock. It binds only those who agreed to it, and any of them can end it with a day's notice."""

from dataclasses import replace

from bot.base.errors import Refusal, RefusedError
from bot.base.times import DAY, now
from bot.tables.clock import touched
from bot.tables.table import Pause, Table

LONGEST = 7 * DAY
NOTICE = DAY


def ask(table: Table, seat: int) -> Table:
    if not table.policy.is_public:
        raise RefusedError(Refusal.NO_PAUSE)
    if table.is_on_pause:
        return table  # Play on cannot be taken back.
    asking = tuple(sorted({*table.pause.wanted_by, seat}))
    return settled(replace(table, pause=table.pause._replace(wanted_by=asking)))


def settled(table: Table) -> Table:
    """Begin the pause if everyone who is there has asked, or end it if all whom it waited for have left."""
    if not (table.is_open and table.pause.wanted_by) or table.is_on_pause:
        return table
    if table.pause.until:
        return touched(replace(table, pause=Pause()))
    there = seats_there(table)
    if there and set(there) <= set(table.pause.wanted_by):
        return touched(replace(table, pause=Pause(there, now() + LONGEST)))
    return table


def play_on(table: Table, seat: int) -> Table:
    """Take back a request, or end the pause: at once if all have said so, and otherwise after a day."""
    pause = table.pause
    others = tuple(other for other in pause.wanted_by if other != seat and other in seats_there(table))
    if not table.is_on_pause:
        return replace(table, pause=Pause(others)) if seat in pause.wanted_by else table
    if not others:
        return touched(replace(table, pause=Pause()))
    assert pause.until is not None
    if pause.first_back_at and pause.until <= now() + NOTICE:
        return replace(table, pause=pause._replace(wanted_by=others)) if seat in pause.wanted_by else table
    return touched(replace(table, pause=Pause(others, min(pause.until, now() + NOTICE), now())))


def after_return(table: Table, seat: int) -> Table:
    """Turn a pause back into a request when someone who was away returns, since they never agreed to it."""
    if not table.is_on_pause:
        return table
    return replace(table, pause=Pause(tuple(other for other in table.pause.wanted_by if other != seat)))


def seats_there(table: Table) -> tuple[int, ...]:
    """The people who have neither left nor gone away."""
    return tuple(seat for seat in table.match.people if not table.match.seats[seat].away)
