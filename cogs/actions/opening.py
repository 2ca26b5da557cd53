"""Opening a table: `/golf start`, and Rematch."""

from typing import NamedTuple

from bot.limits import Cost
from bot.refusals import No, RefusedError
from bot.storage.guilds import Guild
from bot.tables import lobby, play
from bot.tables.table import Player, Status, Table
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
    context.spend(Cost.HEAVY)
    if table := await context.own_table():
        give_up = button_id("giveup", table.id, *wishes)
        await context.reply.send(notices.resume_question(table, table.seat_of(context.user_id), give_up))
        return
    guild = await context.guild()
    setup, level = guild.setup, Level(wishes.level or Level.CASUAL)
    for topic in ("variant", "holes", "clock"):
        if value := getattr(wishes, topic):
            setup = setup.changed(topic, value)
    players = (context.player, *[Player(level=level)] * int(wishes.cpus or 0))
    await _open(context, guild, Table(context.guild_id, context.channel_id, setup, players, level=level))


async def give_up(context: Context, table_id: str, *wishes: str) -> None:
    user_id = context.user_id
    table = await context.change(table_id, lambda t: play.leave(t, user_id) if t.holds(user_id) else t)
    await context.reply.update(notices.left(table))
    await start(context, Wishes(*wishes))


async def resume(context: Context, table_id: str) -> None:
    context.spend(Cost.HEAVY)
    table = await context.change(table_id, lambda table: play.check_in(table, context.user_id))
    if not table.is_open:
        raise RefusedError(No.OVER)
    await _present(context, table)


async def rematch(context: Context, table_id: str) -> None:
    old = await context.table(table_id)
    old.seat_of(context.user_id)
    context.spend(Cost.HEAVY)
    for table in await context.tables_here():
        if table.rematch_of == old.id and table.status is Status.LOBBY:
            await context.bot.tables.join(table, context.player)
            await context.reply.send(notices.JOINED_REMATCH)
            return
    await _open(context, await context.guild(), lobby.rematch(old, context.player))


async def _open(context: Context, guild: Guild, table: Table) -> None:
    if guild.channels and context.place_ids.isdisjoint(guild.channels):
        await context.reply.send(notices.wrong_channel(guild.channels))
    else:
        await _present(context, await context.bot.tables.open(table))


async def _present(context: Context, table: Table) -> None:
    stage = context.stage(table)
    await stage.public.bring_down(context.reply)
    if table.started:
        await stage.open_grid(context.reply, table.seat_of(context.user_id))
