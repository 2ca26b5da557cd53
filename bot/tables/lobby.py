"""What people may do in a lobby. Each function returns the changed table, or refuses."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError
from bot.base.times import now
from bot.rules.setup import Setup
from bot.tables.clock import guests_may_start_at, is_host_wanted, is_slow, touched
from bot.tables.mode import Mode
from bot.tables.table import Mark, Status, Table
from engine.hole import replaced
from engine.rules import SEATS
from engine.seats import Level


def check_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise RefusedError(Refusal.STARTED if table.is_open else Refusal.CLOSED)


def is_run_by(table: Table, user_id: int) -> bool:
    return table.status is Status.LOBBY and table.host.user_id == user_id


def is_alone_in(table: Table, user_id: int) -> bool:
    return is_run_by(table, user_id) and len(table.people) == 1


def check_host(table: Table, user_id: int) -> None:
    check_lobby(table)
    if not is_run_by(table, user_id):
        raise RefusedError(Refusal.NOT_HOST)


def join(table: Table, player: Player) -> Table:
    check_lobby(table)
    if player.user_id and table.holds(player.user_id):
        raise RefusedError(Refusal.ALREADY_SEATED)
    if table.challenged is not None and player.user_id != table.challenged:
        raise RefusedError(Refusal.NOT_CHALLENGED)
    if player.user_id in table.barred:
        raise RefusedError(Refusal.REMOVED)
    if table.is_full:
        raise RefusedError(Refusal.TABLE_FULL)
    players = (*table.players, player)
    if not player.user_id:
        return touched(replace(table, players=players))
    if table.mode is Mode.PRACTICE:
        table = table.marked(Mark.JOINED_AS_PRACTICE)
    return touched(replace(_wanting_host(table), players=players).with_click_of(player.user_id))


def leave(table: Table, user_id: int) -> Table:
    """Take a person out of the lobby. The next person hosts, and a lobby with no people closes."""
    check_lobby(table)
    table = _without(table, table.seat_of(user_id))
    return table if table.people else replace(table, status=Status.CANCELLED)


def add_cpu(table: Table, user_id: int, seen: str) -> Table:
    _check_seats(table, user_id, seen)
    return join(table, Player(level=table.level))


def change_seat(table: Table, user_id: int, seen: str, seat: int, level: Level | None) -> Table:
    """Give a CPU seat another level, or with None, remove any seat."""
    _check_seats(table, user_id, seen)
    if level is None:
        removed = table.players[seat].user_id
        return _without(replace(table, barred=(*table.barred, removed)) if removed else table, seat)
    return touched(replace(table, players=replaced(table.players, seat, Player(level=level))))


def seating(table: Table) -> str:
    """A short code that changes when the seats do, so that a doubled or late click cannot hit the wrong seat."""
    return "".join(str(player.user_id or player.level)[-3:] for player in table.players)


def configure(table: Table, user_id: int, change: Callable[[Setup], Setup]) -> Table:
    check_host(table, user_id)
    setup = change(table.setup).fitted_to(table.install)
    check_has_cards(setup, len(table.players) + bool(table.challenged))
    return touched(replace(table, setup=setup))


def check_has_cards(setup: Setup, seats: int) -> None:
    if seats > setup.rules.most_seats:
        raise RefusedError(Refusal.TOO_FEW_CARDS)


def set_holes(table: Table, user_id: int, holes: int) -> Table:
    return configure(table, user_id, lambda setup: setup.changed("holes", str(holes)))


def set_practice(table: Table, user_id: int, practice: bool) -> Table:
    check_host(table, user_id)
    if Mark.JOINED_AS_PRACTICE in table.marks and not practice:
        raise RefusedError(Refusal.JOINED_AS_PRACTICE)
    return touched(replace(table, mode=Mode.PRACTICE if practice else Mode.RATED))


def cancel(table: Table, user_id: int) -> Table:
    check_host(table, user_id)
    return replace(table, status=Status.CANCELLED)


def start(table: Table, user_id: int) -> Table:
    check_host(table, user_id)
    return _started(table)


def start_as_anyone(table: Table, user_id: int) -> Table:
    """Start as host or guest. A guest who is early only shows that they are waiting. An absent host risks nothing."""
    if is_run_by(table, user_id) or not table.holds(user_id):
        return start(table, user_id)
    check_lobby(table)
    table = touched(_wanting_host(table))
    allowed_at = guests_may_start_at(table)
    if allowed_at is None or allowed_at > now():
        return table
    if is_slow(table):
        return _started(replace(table, yet_to_arrive=(table.host_seat,)))
    return _started(_without(table, table.host_seat))


def accept(table: Table, player: Player) -> Table:
    _check_challenged(table, player.user_id)
    return _started(join(table, player))


def decline(table: Table, user_id: int) -> Table:
    _check_challenged(table, user_id)
    return replace(table.marked(Mark.DECLINED), status=Status.CANCELLED)


def rematch(old: Table, host: Player, guests: Sequence[Player] = ()) -> Table:
    """A table with the same rules, at which `guests` are seated and the last match's people are invited.

    Its CPU players keep the seats that none of those need. With nobody else to wait for, play starts at once.
    """
    expected = {person.user_id for person in (host, *guests, *old.people)}
    spare_seats = max(0, old.setup.rules.most_seats - len(expected))
    cpus = [player for player in old.players if player.level][:spare_seats]
    players = (host, *guests, *cpus)
    table = Table(*old.venue, old.setup, players, old.mode, old.level, rematch_of=old.id, locale=old.locale)
    if not guests and len(players) == len(old.players) and len(expected) == 1:
        return _started(table)
    table = table.marked(Mark.JOINED_AS_PRACTICE, bool(guests) and old.mode is Mode.PRACTICE)
    return replace(table, invited=tuple(old.people))


def _started(table: Table) -> Table:
    """Deal the match. A host who is alone gets a CPU player."""
    if len(table.players) < SEATS[0]:
        table = join(table, Player(level=table.level))
    yet_to_arrive = tuple(sorted({*table.yet_to_arrive, *_seated_from_the_line(table)}))
    return touched(replace(table.dealt(), marks=frozenset(), yet_to_arrive=yet_to_arrive))


def _seated_from_the_line(table: Table) -> list[int]:
    """The guests of a rematch who have pressed nothing in its lobby, and so may have gone."""
    guests = (seat for seat, player in enumerate(table.players) if player.user_id and seat != table.host_seat)
    return [seat for seat in guests if table.rematch_of and not table.attention.has_clicked(seat)]


def _check_challenged(table: Table, user_id: int | None) -> None:
    check_lobby(table)
    if user_id != table.challenged:
        raise RefusedError(Refusal.YOU_CHALLENGED if user_id == table.host.user_id else Refusal.NOT_CHALLENGED)


def _wanting_host(table: Table) -> Table:
    return table if is_host_wanted(table) else replace(table, attention=table.attention.waiting_anew())


def _check_seats(table: Table, user_id: int, seen: str) -> None:
    check_host(table, user_id)
    if seen != seating(table):
        raise RefusedError(Refusal.STALE)


def _without(table: Table, seat: int) -> Table:
    attention = table.attention.without(seat)
    if seat == table.host_seat:
        attention = attention._replace(since=0)  # Nobody has been waiting for the next host yet.
    table = replace(table, players=table.players[:seat] + table.players[seat + 1 :], attention=attention)
    return touched(table if len(table.people) > 1 else replace(table, marks=frozenset()))
