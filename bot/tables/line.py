"""The line for a table's next match. Each function returns the changed table, or refuses."""

from dataclasses import replace

from bot.base.caller import Player
from bot.base.errors import Refusal, RefusedError
from bot.tables.table import Status, Table


def can_form_at(table: Table) -> bool:
    return table.status is Status.PLAYING and table.policy.is_public


def join(table: Table, player: Player) -> Table:
    """The line is no longer than the seats beside the next host's, so everyone in it gets one."""
    user_id = player.user_id or 0
    if not can_form_at(table):
        raise RefusedError(Refusal.OVER)
    if table.holds(user_id):
        raise RefusedError(Refusal.ALREADY_SEATED)
    if user_id in table.barred:
        raise RefusedError(Refusal.REMOVED)
    if table.is_in_line(user_id):
        return table
    if len(table.next_in_line) + 1 >= table.setup.rules.most_seats:
        raise RefusedError(Refusal.TABLE_FULL)
    return replace(table, next_in_line=(*table.next_in_line, player))


def leave(table: Table, user_id: int) -> Table:
    if not table.is_in_line(user_id):
        return table
    return replace(table, next_in_line=tuple(player for player in table.next_in_line if player.user_id != user_id))


def dissolve(table: Table) -> Table:
    return replace(table, next_in_line=()) if table.next_in_line else table
