"""What follows from any change to a table: its version, its clock, its news, and what it now waits for."""

from dataclasses import replace

from bot.base.times import DAY
from bot.tables import clock, news, waiting
from bot.tables.attention import LOOKING_FOR
from bot.tables.pause import seats_there
from bot.tables.table import Mark, Status, Table


def with_consequences(before: Table, after: Table) -> Table:
    after = _eased(before, replace(after, version=before.version + 1))
    return replace(
        after,
        deadline=clock.deadline(before, after),
        news=news.after_change(before, after),
        attention=waiting.attention(before, after),
    )


def _eased(before: Table, after: Table) -> Table:
    """When a stopped match goes on, its short clock waits until everyone is there, or whoever was not would lose."""
    goes_on = waiting.is_stopped(before) and not waiting.is_stopped(after)
    may_need_it = after.status is Status.PLAYING and after.policy.is_public and after.setup.clock < DAY
    if not (may_need_it and (goes_on or Mark.EASED in after.marks)):
        return after
    there = seats_there(after)
    are_all_looking = all(after.attention.has_clicked_within(seat, LOOKING_FOR) for seat in there)
    eased = after.marked(Mark.EASED, len(after.match.people) > 1 and not are_all_looking)
    return clock.touched(eased) if goes_on and not clock.can_be_stalled(eased) else eased
