"""Editing the rules of a lobby, or a server's defaults."""

from collections.abc import Callable

from bot.limits import Cost
from bot.storage import guilds
from bot.tables import lobby
from bot.tables.setup import Setup
from bot.tables.table import Status
from cogs.context import Context
from cogs.screen import Screen
from cogs.screens.editor import FIRST_TOPIC, SERVER, editor_screen
from cogs.screens.rules import rules_screen
from engine.rules import Conflict, ConflictError


async def open_for_lobby(context: Context, table_id: str) -> None:
    """The host gets the editor, and anyone else the rules to read."""
    context.spend(Cost.PAGE)
    table = await context.table(table_id)
    if table.status is Status.LOBBY and table.host.user_id == context.user_id:
        await context.reply.send(editor_screen(table_id, table.setup, FIRST_TOPIC))
    else:
        await context.reply.send(rules_screen(table.setup.rules))


async def open_for_server(context: Context) -> None:
    await context.reply.send(await _screen(context, SERVER, FIRST_TOPIC))


async def choose_topic(context: Context, target: str, *_: str) -> None:
    await context.reply.update(await _screen(context, target, context.values[0]))


async def set_value(context: Context, target: str, topic: str, *_: str) -> None:
    conflict = None
    try:
        await _change(context, target, lambda setup: setup.changed(topic, context.values[0]))
    except ConflictError as error:
        conflict = error.conflict
    await context.reply.update(await _screen(context, target, topic, conflict))


async def set_channels(context: Context) -> None:
    context.require_manager()
    channels = tuple(map(int, context.values))
    await guilds.change(context.bot.database, context.guild_id, lambda guild: guild._replace(channels=channels))
    await context.reply.update(await _screen(context, SERVER, FIRST_TOPIC))


async def _change(context: Context, target: str, change: Callable[[Setup], Setup]) -> None:
    if target == SERVER:
        context.require_manager()
        await guilds.change(context.bot.database, context.guild_id, lambda g: g._replace(setup=change(g.setup)))
    else:
        await context.change(target, lambda table: lobby.configure(table, context.user_id, change))


async def _screen(context: Context, target: str, topic: str, conflict: Conflict | None = None) -> Screen:
    if target == SERVER:
        context.require_manager()
        guild = await context.guild()
        return editor_screen(target, guild.setup, topic, guild.channels, conflict)
    table = await context.table(target)
    lobby.check_host(table, context.user_id)
    return editor_screen(target, table.setup, topic, conflict=conflict)
