"""Whom a table calls, and when. Someone who is probably looking is called only if they then do not click."""

from bot.tables import clock, waiting
from bot.tables.table import Posts, Status, Table


def ping_times(table: Table) -> dict[int, float]:
    """By seat, for everyone whom the table is waiting for, whether or not they have been pinged.

    The seat of someone who was erased through another process has nobody to call.
    """
    keeps_nobody_waiting = table.status is Status.PLAYING and len(table.match.people) < 2
    if keeps_nobody_waiting or not table.policy.is_public:
        return {}
    times = {seat: _time_for(table, seat) for seat in _awaited(table) if table.players[seat].user_id}
    return {seat: at for seat, at in times.items() if at is not None}


def due(table: Table, posts: Posts, moment: float) -> list[int]:
    """The seats to call now."""
    pinged = waiting.already_pinged(table, posts)
    return [seat for seat, at in ping_times(table).items() if at <= moment and seat not in pinged]


def unanswered(table: Table, posts: Posts) -> list[int]:
    """The seats that have been called, and are still waited for. With none, the call has done its work."""
    return [seat for seat in waiting.already_pinged(table, posts) if seat in _awaited(table)]


def with_ping(table: Table, posts: Posts, seats: list[int]) -> Posts:
    pinged = posts.pinged._replace(since=table.attention.since, seats=(*waiting.already_pinged(table, posts), *seats))
    return posts._replace(announced=table.turn, pinged=pinged)


def _awaited(table: Table) -> list[int]:
    if waiting.is_stopped(table):
        return []
    return [table.host_seat] if waiting.is_host_wanted(table) else clock.awaited_people(table)


def _time_for(table: Table, seat: int) -> float | None:
    """A short clock expects its players to be there, so its call is a warning at half time, whatever they clicked."""
    absent_from = table.attention.absent_from(seat)
    if not (halfway := waiting.halfway_at(table)):
        return absent_from
    return clock.earliest(halfway, absent_from) if table.attention.is_start else halfway
