"""Who must be told of a change at a table because they were not looking, other than that it is their turn."""

from collections.abc import Iterator, Sequence

from bot.tables.attention import LOOKING_FOR
from bot.tables.clock import LONG_CLOCK, guests_may_start_at
from bot.tables.table import Happening, Mark, News, Posts, Status, Table

STILL_THERE = 30
"""The seconds after a click for which someone counts as looking, where people come and go between their turns."""


def after_change(before: Table, after: Table) -> tuple[News, ...]:
    """A table's news. What was told is kept for its turn, so that asking again and again pesters nobody."""
    if not (after.policy.is_public and before.is_open):
        return after.news
    kept = [piece._replace(to=_not_looking(after, piece.to)) for piece in after.news if _is_kept(piece, before, after)]
    known = {(piece.what, piece.by) for piece in kept}
    for what, by, seats in _happenings(before, after):
        if (what, by) not in known and (to := _not_looking(after, seats)):
            kept.append(News(after.version, str(after.turn), what, by, to))
    if after.next_in_line and not after.is_open:
        kept.append(News(after.version, str(after.turn), Happening.NEXT_MATCH, 0, ()))
    return tuple(kept)


def untold(table: Table, posts: Posts) -> list[News]:
    """The news that is still true, and that someone still needs."""
    recent = (piece for piece in table.news if piece.version > posts.pinged.told)
    return [piece for piece in recent if users_told(table, [piece]) and _holds(piece, table)]


def users_told(table: Table, pieces: Sequence[News], pinged: Sequence[int] = ()) -> tuple[int, ...]:
    """The people to notify of some news, and of a ping to these seats."""
    seats = sorted({*pinged, *(seat for piece in pieces for seat in piece.to)})
    in_line = table.next_in_line if any(piece.what is Happening.NEXT_MATCH for piece in pieces) else ()
    people = (*(table.players[seat] for seat in seats), *in_line)
    return tuple(dict.fromkeys(person.user_id for person in people if person.user_id))


def _happenings(before: Table, after: Table) -> Iterator[tuple[Happening, int, tuple[int, ...]]]:
    """Each thing that happened, who caused it, and whom it concerns."""
    if not after.is_open:
        yield Happening.ENDED, 0, _concerned_by_the_end(before, after)
    elif after.status is Status.LOBBY:
        yield from _in_lobby(before, after)
    elif before.started:
        yield from _in_play(before, after)


def _in_lobby(before: Table, after: Table) -> Iterator[tuple[Happening, int, tuple[int, ...]]]:
    if after.host.user_id != before.host.user_id:
        yield Happening.NEW_HOST, 0, (after.host_seat,)
    if Mark.GUESTS_MAY_START in after.marks - before.marks:
        yield Happening.MAY_START, 0, tuple(seat for seat in _seated(after) if seat != after.host_seat)


def _in_play(before: Table, after: Table) -> Iterator[tuple[Happening, int, tuple[int, ...]]]:
    if after.match.seats is not before.match.seats:
        for seat in set(before.match.people) - set(after.match.people):
            yield Happening.LEFT, seat, _seated(after)
    if after.pause == before.pause:
        return
    wanted_by = after.pause.wanted_by
    if not after.pause.until:
        for seat in set(wanted_by) - set(before.pause.wanted_by):
            yield Happening.PAUSE_ASKED, seat, tuple(other for other in _seated(after) if other not in wanted_by)
    elif before.pause.until and after.pause.first_back_at != before.pause.first_back_at:
        back = [seat for seat in _seated(after) if seat not in wanted_by]
        yield Happening.PAUSE_ENDING, back[0], wanted_by


def _concerned_by_the_end(before: Table, after: Table) -> tuple[int, ...]:
    """A lobby that nobody joined concerns nobody, and a solo match only if it closed by itself."""
    if not after.started:
        return _seated(after) if len(after.people) > 1 or after.challenged else ()
    if Mark.LAPSED in after.marks:
        return _seated(before)  # Closing may have made them leave.
    return _seated(after) if len(after.people) > 1 else ()


def _seated(table: Table) -> tuple[int, ...]:
    seats = table.match.people if table.started else range(len(table.players))
    return tuple(seat for seat in seats if table.players[seat].user_id)


def _not_looking(table: Table, seats: tuple[int, ...]) -> tuple[int, ...]:
    is_live = table.started is not None and table.turn_seconds < LONG_CLOCK
    seconds = LOOKING_FOR if is_live else STILL_THERE
    return tuple(seat for seat in seats if not table.attention.has_clicked_within(seat, seconds))


def _is_kept(piece: News, before: Table, after: Table) -> bool:
    if after.players != before.players and not after.started:
        return False  # The seats have moved.
    return piece.turn == after.turn or (piece.version > after.posts.pinged.told and after.status is before.status)


def _holds(piece: News, table: Table) -> bool:
    match piece.what:
        case Happening.MAY_START:
            return guests_may_start_at(table) is not None
        case Happening.PAUSE_ASKED:
            return piece.by in table.pause.wanted_by and not table.pause.until
        case Happening.PAUSE_ENDING:
            return table.is_on_pause
    return True
