"""Whom a table pings, and when. Someone who is probably looking is pinged only if they then do not click."""

from bot.tables import clock, waiting
from bot.tables.table import Posts, Status, Table


def ping_times(table: Table) -> dict[int, float]:
    """When to ping each awaited seat, even one already pinged. The seat of someone erased has nobody to ping."""
    keeps_nobody_waiting = table.status is Status.PLAYING and len(table.match.people) < 2
    if keeps_nobody_waiting or not table.policy.is_public:
        return {}
    times = {seat: _time_for(table, seat) for seat in _awaited(table) if table.players[seat].user_id}
    return {seat: at for seat, at in times.items() if at is not None}


def due(table: Table, posts: Posts, moment: float) -> list[int]:
    """The seats to ping now."""
    pinged = waiting.already_pinged(table, posts)
    return [seat for seat, at in ping_times(table).items() if at <= moment and seat not in pinged]


def unanswered(table: Table, posts: Posts) -> list[int]:
    """The seats that have been pinged, and are still waited for. With none, the ping has done its work."""
    return [seat for seat in waiting.already_pinged(table, posts) if seat in _awaited(table)]


def with_ping(table: Table, posts: Posts, seats: list[int]) -> Posts:
    pinged = posts.pinged._replace(since=table.attention.since, seats=(*waiting.already_pinged(table, posts), *seats))
    return posts._replace(announced=table.turn, pinged=pinged)


def _awaited(table: Table) -> list[int]:
    if waiting.is_stopped(table):
        return []
    return [table.host_seat] if clock.is_host_wanted(table) else clock.awaited_people(table)


def _time_for(table: Table, seat: int) -> float | None:
    """When to ping a seat. A short clock expects its players there, so it warns at half time whatever they click."""
    absent_from = table.attention.absent_from(seat)
    if not (halfway := waiting.halfway_at(table)):
        return absent_from
    return clock.earliest(halfway, absent_from) if table.attention.is_start else halfway
