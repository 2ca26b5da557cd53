"""Editing the rules of a lobby, or a server's defaults."""

from collections.abc import Callable

from bot.base.limits import Cost
from bot.rules.setup import Setup
from bot.servers import settings
from bot.servers.guild import Guild
from bot.tables import lobby, playing
from cogs.actions.context import Context
from cogs.screen import Screen
from cogs.screens.coaching.rules import rules_screen
from cogs.screens.table.editor import FIRST_TOPIC, SERVER, editor_screen
from engine.rules import Conflict, ConflictError


async def open_for_lobby(context: Context, table_id: int | str) -> None:
    """The host gets the editor, and anyone else the rules to read."""
    context.spend(Cost.PAGE)
    table = await context.table(table_id)
    if lobby.is_run_by(table, context.user_id):
        await context.reply.send(editor_screen(str(table.id), table.setup, FIRST_TOPIC, language=context.language))
    else:
        await context.reply.send(rules_screen(table.setup.rules, context.language))


async def open_for_server(context: Context) -> None:
    await context.reply.send(await _screen(context, SERVER, FIRST_TOPIC))


async def choose_topic(context: Context, target: str, *_: str | None) -> None:
    await context.reply.update(await _screen(context, target, context.values[0]))


async def set_value(context: Context, target: str, topic: str, *_: str | None) -> None:
    conflict = None
    before = await _setup(context, target)
    try:
        await _change(context, target, lambda setup: setup.changed(topic, context.values[0]))
    except ConflictError as error:
        conflict = error.conflict
    await context.reply.update(await _screen(context, target, topic, conflict, before))


async def set_channels(context: Context) -> None:
    await settings.limit_channels(context.tables, context.caller, tuple(map(int, context.values)))
    await context.reply.update(await _screen(context, SERVER, FIRST_TOPIC))


async def allow_calls(context: Context, on: int) -> None:
    await settings.allow_calls(context.tables, context.caller, bool(on))
    await context.reply.update(await _screen(context, SERVER, FIRST_TOPIC))


async def _change(context: Context, target: str, change: Callable[[Setup], Setup]) -> None:
    if target == SERVER:
        await settings.change_defaults(context.tables, context.caller, change)
    else:
        await context.change(target, lambda table: lobby.configure(table, context.user_id, change))


async def _setup(context: Context, target: str) -> Setup:
    if target == SERVER:
        return (await settings.for_manager(context.tables, context.caller)).setup
    table = await playing.check_in(context.tables, context.caller, int(target))
    lobby.check_host(table, context.user_id)
    return table.setup


async def _screen(
    context: Context, target: str, topic: str, conflict: Conflict | None = None, before: Setup | None = None
) -> Screen:
    setup = await _setup(context, target)
    guild = await context.guild() if target == SERVER else Guild()
    dropped = {name: text for name, text in setup.dropped_since(before or setup).items() if name != topic}
    return editor_screen(
        target,
        setup,
        topic,
        channels=guild.channels,
        conflict=conflict,
        language=context.language,
        dropped=dropped,
        has_bot=target == SERVER or context.caller.place.has_bot,
        calls_off=guild.calls_off,
    )
