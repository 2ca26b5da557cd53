"""Editing the rules of a lobby, or a server's defaults."""

from collections.abc import Callable

from bot.base.limits import Cost
from bot.rules.setup import Setup
from bot.servers import settings
from bot.servers.guild import Switch
from bot.tables import lobby, playing
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.screen import Screen
from cogs.rules.screens.editor import FIRST_TOPIC, SERVER, editor_screen
from cogs.rules.screens.how_to_play import rules_screen
from cogs.servers.screens import with_settings
from engine.rules import Conflict, ConflictError


@on(ids.EDIT_RULES)
async def open_for_lobby(context: Context, table_id: int) -> None:
    """Show the editor to the host, and the rules to anyone else."""
    context.spend(Cost.PAGE)
    table = await context.table(table_id)
    if lobby.is_run_by(table, context.user_id):
        await context.reply.send(editor_screen(str(table.id), table.setup, FIRST_TOPIC, language=context.language))
    else:
        await context.reply.send(rules_screen(table.setup.rules, context.language))


async def open_for_server(context: Context) -> None:
    await context.reply.send(await _screen(context, SERVER, FIRST_TOPIC))


@on(ids.CHOOSE_TOPIC)
async def choose_topic(context: Context, target: str, *_: str | None) -> None:
    await context.reply.update(await _screen(context, target, context.values[0]))


@on(ids.SET_VALUE)
async def set_value(context: Context, target: str, topic: str, *_: str | None) -> None:
    conflict = None
    before = await _setup(context, target)
    try:
        await _change(context, target, lambda setup: setup.changed(topic, context.values[0]))
    except ConflictError as error:
        conflict = error.conflict
    await context.reply.update(await _screen(context, target, topic, conflict, before))


@on(ids.SET_CHANNELS)
async def set_channels(context: Context) -> None:
    await settings.limit_channels(context.database, context.caller, tuple(map(int, context.values)))
    await context.reply.update(await _screen(context, SERVER, FIRST_TOPIC))


@on(ids.SET_SWITCH)
async def set_switch(context: Context, switch: Switch, on: bool) -> None:
    await settings.set_switch(context.database, context.caller, switch, on)
    await context.reply.update(await _screen(context, SERVER, FIRST_TOPIC))


@on(ids.ALLOW_LOBBY_PINGS)
async def allow_lobby_pings(context: Context, on: bool) -> None:
    """Turn Call players on or off. This button is only on messages from version 1.1.0."""
    await set_switch(context, Switch.NO_LOBBY_PINGS, not on)


async def _change(context: Context, target: str, change: Callable[[Setup], Setup]) -> None:
    if target == SERVER:
        await settings.change_defaults(context.database, context.caller, change)
    else:
        await context.change(int(target), lambda table: lobby.configure(table, context.user_id, change))


async def _setup(context: Context, target: str) -> Setup:
    if target == SERVER:
        return (await settings.for_manager(context.database, context.caller)).setup
    table = await playing.check_in(context.tables, context.caller, int(target))
    lobby.check_host(table, context.user_id)
    return table.setup


async def _screen(
    context: Context, target: str, topic: str, conflict: Conflict | None = None, before: Setup | None = None
) -> Screen:
    setup = await _setup(context, target)
    dropped = {name: text for name, text in setup.dropped_since(before or setup).items() if name != topic}
    has_bot = target == SERVER or context.caller.install.has_bot
    editor = editor_screen(target, setup, topic, context.language, conflict=conflict, dropped=dropped, has_bot=has_bot)
    return with_settings(editor, await context.guild(), context.language) if target == SERVER else editor
