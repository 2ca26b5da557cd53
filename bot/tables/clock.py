"""When things fall due at a table: the end of a turn, a CPU player's move, and closing time."""

from dataclasses import replace

from bot.base.times import DAY, MINUTE, now
from bot.rules.setup import NO_CLOCK
from bot.tables.attention import LOOKING_FOR
from bot.tables.table import Mark, Status, Table
from bot.tables.turn import FIRST_OPENING
from engine.board import Phase

LONG_CLOCK = 10 * MINUTE
LOBBY_PATIENCE = 15 * MINUTE
TIME_TO_ARRIVE = 90
TIME_TO_ARRIVE_WITH_NO_CLOCK = 5 * MINUTE


def is_slow(table: Table) -> bool:
    """Whether its clock is a day or more, so that its people play when they can, not together."""
    return table.turn_seconds >= DAY


def idle_limit(table: Table) -> int:
    if table.status is Status.LOBBY:
        return DAY if is_slow(table) else LOBBY_PATIENCE
    is_unhurried = is_slow(table) or len(table.people) == 1 or not table.install.has_bot
    return 7 * DAY if is_unhurried else DAY


def touched(table: Table) -> Table:
    """The table after a person has shown that they are there."""
    idle_from = table.pause.until or now()
    return replace(table, closes_at=table.competition.ends_at or idle_from + idle_limit(table), locked=False)


def takes_room(table: Table) -> bool:
    """Whether it counts towards a channel's limit. What is solo, paused or forgotten keeps nobody out."""
    if table.status is Status.LOBBY:
        return now() < table.closes_at - idle_limit(table) + LOBBY_PATIENCE
    return table.is_open and len(table.match.people) > 1 and not (table.match.paused or table.is_on_pause)


def is_deserted(table: Table) -> bool:
    """Whether it waits for someone to come back."""
    return table.match.paused and not table.policy.keeps_others_waiting


def awaited_people(table: Table) -> list[int]:
    if table.status is not Status.PLAYING:
        return []
    return [seat for seat in table.match.waiting_for if not table.match.seats[seat].played_by]


def awaited_cpus(table: Table) -> list[int]:
    """The seats that a CPU player should move for now."""
    if table.status is not Status.PLAYING or table.locked or is_deserted(table):
        return []
    return [seat for seat in table.match.waiting_for if table.match.seats[seat].played_by]


def allowance(table: Table) -> int:
    """The seconds that a turn has."""
    return max(table.turn_seconds, TIME_TO_ARRIVE if table.fixture and table.yet_to_arrive else 0)


def started(table: Table) -> Table:
    return replace(table, deadline=deadline(table, table))


def deadline(before: Table, after: Table) -> float | None:
    """The deadline after a change. One covers a whole turn, and a lone person has none."""
    if after.locked or after.is_on_pause or after.setup.clock == NO_CLOCK or not awaited_people(after):
        return None
    if len(after.match.people) < 2 and not after.policy.keeps_others_waiting:
        return None
    if after.deadline is not None and (after.turn, after.turn_seconds) == (before.turn, before.turn_seconds):
        return after.deadline
    return now() + allowance(after)


def deadline_after_outage(
    deadline: float | None, clock: int, downtime: float, *, awaits_arrivals: bool
) -> float | None:
    """Give the downtime back, up to a whole turn. Those who have yet to open their grids get all their time again."""
    if awaits_arrivals:
        return now() + TIME_TO_ARRIVE
    return None if deadline is None else min(deadline + downtime, now() + clock)


def is_overdue(table: Table) -> bool:
    return table.is_open and _next_limit(table) <= now()


def action_at(table: Table, pace: float) -> float | None:
    """When the bot must next change the table by itself."""
    if not table.is_open:
        return None
    if awaited_cpus(table):
        return now() + (0 if table.match.board.phase is Phase.OPENING else pace)
    return _next_limit(table)


def earliest(*moments: float | None) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)


def guests_may_start_at(table: Table) -> float | None:
    """When guests may start: two minutes after the host's ping or, on a slow clock that expects nobody, at it."""
    if not is_host_wanted(table) or (pinged_at := table.attention.absent_from(table.host_seat)) is None:
        return None
    return pinged_at if is_slow(table) else pinged_at + LOOKING_FOR


def no_shows_leave_at(table: Table) -> float | None:
    """When those from the line who have not come lose their seats, where no turn's deadline will see to it."""
    if table.status is Status.PLAYING and table.yet_to_arrive and table.rematch_of and table.setup.clock == NO_CLOCK:
        return table.attention.since + TIME_TO_ARRIVE_WITH_NO_CLOCK
    return None


def is_host_wanted(table: Table) -> bool:
    """Whether a guest is waiting in its lobby, and the host has not clicked since."""
    is_waiting = table.status is Status.LOBBY and len(table.people) > 1 and table.attention.since > 0
    return is_waiting and table.host_seat not in table.attention.answered


def can_be_stalled(table: Table) -> bool:
    """Whether it is a match between people in which no clock is sure to end a turn."""
    return (not table.install.has_bot or table.setup.clock == NO_CLOCK) and len(table.match.people) > 1


def staller(table: Table) -> int | None:
    """The seat that loses if nobody moves before the match closes: the only one awaited, if it has seen the match."""
    awaited = awaited_people(table)
    if len(awaited) != 1 or not can_be_stalled(table) or Mark.OLD_TERMS in table.marks:
        return None
    has_opened_it = table.turn != FIRST_OPENING or table.attention.has_seen(awaited[0])
    return awaited[0] if has_opened_it else None


def _next_limit(table: Table) -> float:
    guests_limit = None if Mark.GUESTS_MAY_START in table.marks else guests_may_start_at(table)
    limits = table.closes_at, table.deadline, table.pause.until, guests_limit, no_shows_leave_at(table)
    return min(limit for limit in limits if limit is not None)
