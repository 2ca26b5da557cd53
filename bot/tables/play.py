"""What may happen to a match in play. Each function returns the changed table, or refuses."""

from collections.abc import Container
from dataclasses import replace

from bot.base.caller import Caller
from bot.base.errors import Refusal, RefusedError
from bot.base.times import HOUR, MINUTE, now
from bot.tables import lobby, pause
from bot.tables.clock import (
    LONG_CLOCK,
    awaited_cpus,
    awaited_people,
    can_be_stalled,
    guests_may_start_at,
    no_shows_leave_at,
    staller,
    touched,
)
from bot.tables.table import Mark, Pause, Status, Table
from engine.ai.players import choose
from engine.match import Ending, Entry, Incident, Match
from engine.moves import Move
from engine.rules import SEATS
from engine.seats import Level

LATE_CLOSING = 15 * MINUTE


def playing_seat(table: Table, user_id: int) -> int:
    if table.match.ending or table.competition.is_over:
        raise RefusedError(Refusal.OVER)
    seat = table.seat_of(user_id)
    if table.match.seats[seat].left:
        raise RefusedError(Refusal.HAS_LEFT)
    return seat


def make_move(table: Table, user_id: int, move: Move, seen: str) -> Table:
    """Play a person's move. `seen` is the position that the button was drawn for or, on the public table, the turn."""
    seat = playing_seat(table, user_id)
    if seen not in (table.match.board.position, table.turn):
        raise RefusedError(Refusal.STALE)
    table = check_in(table, user_id)
    if table.is_on_pause:
        table = pause.play_on(table, seat)
    return touched(table.after([Entry(seat, move)]))


def check_in(table: Table, user_id: int) -> Table:
    """Note a player's click, which brings them back if they were away, and keeps the match from closing."""
    if table.status is not Status.PLAYING or not table.holds(user_id):
        return table
    seat = table.seat_of(user_id)
    if seat in table.yet_to_arrive:
        return replace(table, yet_to_arrive=tuple(other for other in table.yet_to_arrive if other != seat))
    if table.match.seats[seat].away:
        return touched(pause.after_return(table, seat).after([Entry(seat, Incident.BACK)]))
    if can_be_stalled(table):  # Only a move puts off its close, or looking in would prolong a stall.
        return set_locked(table, False)
    worth_saving = table.closes_at < touched(table).closes_at - HOUR
    return touched(table) if table.locked or worth_saving else table


def set_pause(table: Table, user_id: int, on: bool) -> Table:
    if table.status is Status.LOBBY:
        raise RefusedError(Refusal.NO_PAUSE)
    seat = playing_seat(table, user_id)
    return (pause.ask if on else pause.play_on)(check_in(table, user_id), seat)


def without_the_erased(table: Table) -> Table:
    """Make anyone leave who erased their data through another process, and so still has a seat here."""
    if table.status is Status.PLAYING:
        for seat in table.match.people:
            if not table.players[seat].user_id and table.is_open:
                table = table.after([Entry(seat, Incident.LEAVE)])
    return table


def may_stop(table: Table, seat: int) -> bool:
    """Whether a seat may stop rather than leave, having no rival left. A CPU player is still a rival."""
    return table.match.may_stop(seat) and not any(player.level for player in table.players)


def leave(table: Table, user_id: int) -> Table:
    if table.status is Status.LOBBY:
        return lobby.leave(table, user_id)
    seat = playing_seat(table, user_id)
    if seat in table.yet_to_arrive:
        return pause.settled(touched(_without_no_shows(table, among=(seat,))))
    incident = Incident.STOP if may_stop(table, seat) else Incident.LEAVE
    return pause.settled(touched(table.after([Entry(seat, incident)])))


def leave_if_seated(table: Table, user_id: int) -> Table:
    return leave(table, user_id) if table.holds(user_id) and not table.competition.is_over else table


def void(table: Table) -> Table:
    """End a table with no result for anyone."""
    if table.status is Status.LOBBY:
        return replace(table, status=Status.CANCELLED)
    return table.after([Entry(0, Incident.VOID)]) if table.is_open else table


def abandon(table: Table) -> Table:
    return table.after([Entry(0, Incident.ABANDON)]) if table.is_open else table


def set_locked(table: Table, locked: bool) -> Table:
    return replace(table, locked=locked) if table.is_open and table.locked != locked else table


def enforce_time(table: Table) -> Table:
    """Close an idle table, end a pause, or finish the turn of whoever has run out of time."""
    if table.is_open and table.closes_at <= now():
        return _closed(table)
    may_start_at = guests_may_start_at(table)
    if may_start_at and may_start_at <= now():
        return table.marked(Mark.GUESTS_MAY_START)
    if table.is_open and table.pause.until and table.pause.until <= now():
        return touched(replace(table, pause=Pause()))
    if (leave_at := no_shows_leave_at(table)) and leave_at <= now():
        table = touched(_without_no_shows(table))
    if table.deadline is not None and table.deadline <= now():
        table = _without_no_shows(table)
        for seat in awaited_people(table):
            table = _cpu_turn(table.after([Entry(seat, Incident.TIMEOUT)]), seat)
    return pause.settled(table)


def cpu_turns(table: Table) -> Table:
    """Play one whole turn, or opening, for each seat that a CPU player should move for."""
    for seat in awaited_cpus(table):
        table = _cpu_turn(table, seat)
    return table


def played_out(table: Table) -> Table:
    """Have the CPU finish the match. Whoever was there is not counted as away for that."""
    table = _without_no_shows(table)
    while table.is_open:
        seat = table.match.waiting_for[0]
        if not table.match.seats[seat].played_by:
            table = table.after([Entry(seat, Incident.TIMEOUT)])
            if table.match.seats[seat].away:
                table = table.after([Entry(seat, Incident.BACK)])
        table = _cpu_turn(table, seat)
    return table


def scores_if_finished(match: Match) -> tuple[int, ...] | None:
    """The scores of a hole that was cut short, had Casual finished it for everyone. The match's totals stay."""
    if match.ending in (Ending.PLAYED_OUT, Ending.VOIDED):
        return None
    hole = match.hole
    while waiting := hole.board.waiting_for:
        seat = waiting[0]
        hole = hole.play(seat, choose(Level.CASUAL, hole.memory(seat)))
    return hole.scores


def with_a_fresh_turn(table: Table) -> Table:
    """Give the turn a new deadline, for when its time ran out while the bot was too busy to show it."""
    if table.deadline is None or table.deadline > now():
        return table
    return replace(table, deadline=now() + min(table.turn_seconds, LONG_CLOCK))


def _closed(table: Table) -> Table:
    if table.status is Status.LOBBY:
        return replace(table, status=Status.EXPIRED)
    if table.policy.shares_deals and not table.competition.is_over:
        return touched(table)  # It was stored with an earlier deadline.
    table = table.marked(Mark.LAPSED)
    if can_be_stalled(table):
        return _lost_by_stalling(table)
    we_were_down = table.policy.shares_deals and table.closes_at < now() - LATE_CLOSING
    nobody_could_play = table.locked and len(table.match.people) > 1
    if we_were_down or nobody_could_play:
        return void(table)
    table = _without_no_shows(table)
    last = next((seat for seat in table.match.people if may_stop(table, seat)), None)
    return table.after([Entry(last, Incident.STOP)]) if table.is_open and last is not None else abandon(table)


def _lost_by_stalling(table: Table) -> Table:
    """The one who held the match up leaves, and it stops for the rest. With nobody to blame, it is called off."""
    seat = staller(table)
    others = [other for other in pause.seats_there(table) if other != seat]
    if seat is None or not others:
        return void(table)
    return table.marked(Mark.STALLED).after([Entry(seat, Incident.LEAVE), Entry(others[0], Incident.STOP)])


def _without_no_shows(table: Table, among: Container[int] = range(SEATS[-1])) -> Table:
    """Whoever was dealt in without asking, and has not opened their grid, leaves at no cost."""
    if not (table.is_open and table.yet_to_arrive):
        return table
    absent = [seat for seat in table.yet_to_arrive if seat in among and seat in table.match.people]
    leaving = [Entry(seat, incident) for seat in absent for incident in (Incident.TIMEOUT, Incident.LEAVE)]
    still_awaited = tuple(seat for seat in table.yet_to_arrive if seat not in among)
    return replace(table, yet_to_arrive=still_awaited).after(leaving)


def _cpu_turn(table: Table, seat: int) -> Table:
    turn = table.turn
    level = table.match.seats[seat].played_by
    while level and table.turn == turn and seat in table.match.waiting_for:
        table = table.after([Entry(seat, choose(level, table.match.memory(seat)))])
    return table


def visited(table: Table, caller: Caller) -> Table:
    """Note what a click tells: that this person is there, their name, and whether the bot is here."""
    caller.require_same_server(table.venue)
    table = without_the_erased(table.with_name_of(caller.player)).with_click_of(caller.user_id)
    if not table.is_open:
        return table
    is_new = table.status is Status.LOBBY or table.version == 0
    setup = table.setup.fitted_to(caller.install) if is_new else table.setup
    if table.install is caller.install and table.setup == setup:
        return table
    return replace(table, install=caller.install, setup=setup)
