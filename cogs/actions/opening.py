"""Opening a table: `/golf start`, and Rematch."""

from typing import NamedTuple

from bot.limits import Cost
from bot.refusals import No, RefusedError
from bot.tables import admission, lobby, play
from bot.tables.table import Player, Table
from cogs.context import Context
from cogs.screen import button_id
from cogs.screens import notices
from engine.seats import Level


class Wishes(NamedTuple):
    """The options of `/golf start`, as text. An empty one takes the server's default."""

    holes: str = ""
    variant: str = ""
    clock: str = ""
    cpus: str = ""
    level: str = ""


async def start(context: Context, wishes: Wishes) -> None:
    if table := await context.own_table():
        give_up = button_id("giveup", table.id, *wishes)
        await context.reply.send(notices.resume_question(table, table.seat_of(context.user_id), give_up))
    else:
        await _check_may_start(context)
        await _open(context, wishes)


async def give_up(context: Context, table_id: str, *wishes: str) -> None:
    await _check_may_start(context)  # First, so that nobody forfeits a match for a table that they cannot open.
    user_id = context.user_id
    table = await context.change(table_id, lambda t: play.leave(t, user_id) if t.holds(user_id) else t)
    await context.reply.update(notices.left(table))
    await _open(context, Wishes(*wishes))


async def resume(context: Context, table_id: str) -> None:
    context.spend(Cost.HEAVY)
    table = await context.change(table_id, lambda table: play.check_in(table, context.user_id))
    if not table.is_open:
        raise RefusedError(No.OVER)
    await _present(context, table)


async def rematch(context: Context, table_id: str) -> None:
    old = await context.table(table_id)
    old.seat_of(context.user_id)
    await _check_may_start(context)
    wanted = lobby.rematch(old, context.player)
    table = await admission.open_table(context.bot.tables, wanted)
    if table.id == wanted.id:
        await _present(context, table)
    else:
        await context.reply.send(notices.JOINED_REMATCH)


async def _check_may_start(context: Context) -> None:
    context.spend(Cost.HEAVY)
    await admission.check_channel(context.bot.tables, context.guild_id, context.place_ids)


async def _open(context: Context, wishes: Wishes) -> None:
    setup, level = (await context.guild()).setup, Level(wishes.level or Level.CASUAL)
    for topic in ("variant", "holes", "clock"):
        if value := getattr(wishes, topic):
            setup = setup.changed(topic, value)
    players = (context.player, *[Player(level=level)] * int(wishes.cpus or 0))
    table = Table(context.guild_id, context.channel_id, setup, players, level=level)
    await _present(context, await admission.open_table(context.bot.tables, table))


async def _present(context: Context, table: Table) -> None:
    stage = context.stage(table)
    await stage.public.bring_down(context.reply)
    if table.started:
        await stage.open_grid(context.reply, table.seat_of(context.user_id))
