"""What a table is waiting for, and when its channel must be told. `bot/pings/` decides whom to ping."""

from dataclasses import replace

from bot.base.times import now
from bot.tables import news
from bot.tables.attention import Attention
from bot.tables.clock import LONG_CLOCK, awaited_people, is_host_wanted
from bot.tables.table import Posts, Status, Table
from engine.board import Phase

_IN_HAND = (Phase.DRAWN, Phase.TAKEN)


def attention(before: Table, after: Table) -> Attention:
    """A table's attention after a change. A wait begins with each turn, and whenever play can go on again."""
    if not after.is_open:
        return Attention()  # When people clicked is of no more use.
    if after.status is Status.LOBBY or not after.policy.is_public:
        return after.attention
    is_start = before.status is Status.LOBBY or (is_stopped(before) and not is_stopped(after))
    is_new_wait = is_start or after.turn != before.turn
    return after.attention.waiting_anew(is_start=is_start) if is_new_wait else after.attention


def is_stopped(table: Table) -> bool:
    return table.locked or table.is_on_pause


def halfway_at(table: Table) -> float | None:
    """When the turn is half over. None unless the clock is short, and the bot can post by itself."""
    if table.deadline is None or not table.install.has_bot or table.turn_seconds >= LONG_CLOCK:
        return None
    return table.deadline - table.turn_seconds / 2


def ping_at(table: Table) -> float | None:
    """The soonest that anyone may need a ping which the bot can post by itself."""
    if not table.install.has_bot:
        return None
    if is_host_wanted(table):
        return table.attention.since
    if table.deadline is None:
        return None
    turn_began_at = table.deadline - table.turn_seconds
    return turn_began_at if table.attention.is_start else halfway_at(table) or turn_began_at


def already_pinged(table: Table, posts: Posts) -> tuple[int, ...]:
    """The seats that have had their one ping for this wait. A host has one for the whole lobby."""
    if posts.announced != table.turn:
        return ()
    if table.status is Status.LOBBY:
        return (table.host_seat,)
    if posts.pinged.since != table.attention.since:
        return ()
    return posts.pinged.seats or tuple(awaited_people(table))  # An older release noted only the turn.


def announcement_at(table: Table) -> float | None:
    """When the channel must next be told something that may not be lost: a ping, or the end."""
    if not table.policy.is_public:
        return None
    if not table.is_open:
        return None if table.posts.announced == table.turn else now()
    if table.install.has_bot and news.untold(table, table.posts):
        return now()
    pinged = already_pinged(table, table.posts)
    return None if pinged and set(awaited_people(table)) <= set(pinged) else ping_at(table)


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
