"""When things fall due at a table: the ping, the end of a turn, and closing time."""

from dataclasses import replace

from bot.tables.attention import Attention
from bot.tables.setup import NO_CLOCK
from bot.tables.table import Posts, Status, Table
from bot.times import DAY, MINUTE, now
from engine.board import Phase

LONG_CLOCK = 10 * MINUTE
LOBBY_PATIENCE = 15 * MINUTE
TIME_TO_ARRIVE = 90


def is_slow(table: Table) -> bool:
    """Its people play when they can, not together."""
    return table.setup.clock >= DAY


def idle_limit(table: Table) -> int:
    if table.status is Status.LOBBY:
        return DAY if is_slow(table) else LOBBY_PATIENCE
    is_unhurried = is_slow(table) or len(table.people) == 1 or not table.place.has_bot
    return 7 * DAY if is_unhurried else DAY


def touched(table: Table) -> Table:
    """The table after a person has shown that they are there."""
    idle_from = table.pause.until or now()
    return replace(table, closes_at=table.round.ends_at or idle_from + idle_limit(table), locked=False)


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
    return max(table.setup.clock, TIME_TO_ARRIVE if table.fixture and table.fixture.unseen else 0)


def started(table: Table) -> Table:
    return replace(table, deadline=deadline(table, table))


def deadline(before: Table, after: Table) -> float | None:
    """One deadline covers a whole turn. A lone person has none."""
    if after.locked or after.is_on_pause or after.setup.clock == NO_CLOCK or not awaited_people(after):
        return None
    if len(after.match.people) < 2 and not after.policy.keeps_others_waiting:
        return None
    if after.deadline is not None and after.turn == before.turn:
        return after.deadline
    return now() + allowance(after)


def deadline_after_outage(
    deadline: float | None, clock: int, downtime: float, *, awaits_arrivals: bool
) -> float | None:
    """The time is given back, up to a whole turn. Those who have yet to open their grids get all of theirs again."""
    if awaits_arrivals:
        return now() + TIME_TO_ARRIVE
    return None if deadline is None else min(deadline + downtime, now() + clock)


def attention(before: Table, after: Table) -> Attention:
    """A wait begins with each turn, and whenever play can go on again."""
    if not after.is_open:
        return Attention()  # When people clicked is of no more use.
    if after.status is Status.LOBBY or not after.policy.is_public:
        return after.attention
    is_start = before.status is Status.LOBBY or (is_stopped(before) and not is_stopped(after))
    is_new_wait = is_start or after.turn != before.turn
    return after.attention.waiting_anew(is_start=is_start) if is_new_wait else after.attention


def is_stopped(table: Table) -> bool:
    return table.locked or table.is_on_pause


def is_host_wanted(table: Table) -> bool:
    """A guest is waiting in its lobby, and the host has not clicked since."""
    is_waiting = table.status is Status.LOBBY and len(table.people) > 1 and table.attention.since > 0
    return is_waiting and table.host_seat not in table.attention.answered


def halfway_at(table: Table) -> float | None:
    """Through a turn on a short clock, where the bot can post by itself."""
    if table.deadline is None or not table.place.has_bot or table.setup.clock >= LONG_CLOCK:
        return None
    return table.deadline - table.setup.clock / 2


def ping_at(table: Table) -> float | None:
    """The soonest that anyone may need a call which the bot can post by itself."""
    if not table.place.has_bot:
        return None
    if is_host_wanted(table):
        return table.attention.since
    if table.deadline is None:
        return None
    turn_began_at = table.deadline - table.setup.clock
    return turn_began_at if table.attention.is_start else halfway_at(table) or turn_began_at


def already_called(table: Table, posts: Posts) -> tuple[int, ...]:
    """The seats that have had their one call for this wait. A host has one for the whole lobby."""
    if posts.announced != table.turn:
        return ()
    if table.status is Status.LOBBY:
        return (table.host_seat,)
    if posts.called.since != table.attention.since:
        return ()
    return posts.called.seats or tuple(awaited_people(table))  # A release noted only the turn.


def announcement_at(table: Table) -> float | None:
    """When the channel must next be told something that may not be lost: a call, or the end."""
    if not table.policy.is_public:
        return None
    if not table.is_open:
        return None if table.posts.announced == table.turn else now()
    called = already_called(table, table.posts)
    return None if called and set(awaited_people(table)) <= set(called) else ping_at(table)


def is_overdue(table: Table) -> bool:
    return table.is_open and _next_limit(table) <= now()


def action_at(table: Table, pace: float) -> float | None:
    """When the bot must next change the table by itself."""
    if not table.is_open:
        return None
    if awaited_cpus(table):
        return now() + (0 if table.match.board.phase is Phase.OPENING else pace)
    return _next_limit(table)


def _next_limit(table: Table) -> float:
    return min(limit for limit in (table.closes_at, table.deadline, table.pause.until) if limit is not None)


def earliest(*moments: float | None) -> float | None:
    return min((moment for moment in moments if moment is not None), default=None)
