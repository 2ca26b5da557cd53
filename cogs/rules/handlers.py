"""Editing the rules of a lobby or a server's defaults, and saving them."""

from collections.abc import Callable

from bot.base.limits import Cost
from bot.rules import saved
from bot.rules.setup import Setup
from bot.servers import settings
from bot.servers.guild import Switch
from bot.tables import lobby, playing
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.words.naming import plain
from cogs.rules.screens.editor import SAVED, SERVER, Editor, brought_along, editor_screen, switched_off
from cogs.rules.screens.how_to_play import rules_screen
from cogs.rules.screens.questions import FIRST_TOPIC, page_of
from cogs.rules.screens.saved import just_saved, name_form, saved_screen
from cogs.rules.screens.words import summary, variant_name
from cogs.servers.screens import settings_screen
from engine.codes import parse_code
from engine.notation import parse_rank


@on(ids.EDIT_RULES)
async def open_for_lobby(context: Context, table_id: int) -> None:
    """Show the editor to the host, and the rules to anyone else."""
    context.spend(Cost.PAGE)
    table = await context.table(table_id)
    if lobby.is_run_by(table, context.user_id):
        await context.reply.send(editor_screen(await _editor(context, str(table.id)), FIRST_TOPIC, context.language))
    else:
        await context.reply.send(rules_screen(table.setup.rules, context.language, table.id))


@on(ids.OPEN_QUESTIONS)
async def open_page(context: Context, target: str, topic: str) -> None:
    await _show(context, target, topic, note="")


@on(ids.CHOOSE_TOPIC)
async def choose_topic(context: Context, target: str, *_: str | None) -> None:
    """Open the page for a topic. This menu is only on messages from before version 1.2.0."""
    await open_page(context, target, context.values[0])


@on(ids.SET_VALUE)
async def set_value(context: Context, target: str, topic: str, *_: str | None) -> None:
    """Take an answer: a code, a saved name, a card whose value is to change, or else the topic's new value."""
    answer = context.values[0]
    before = await _editor(context, target)
    if topic == FIRST_TOPIC and answer.startswith(SAVED):
        rules = parse_code(saved.code_for(answer.removeprefix(SAVED), dict(before.saved)))
        after = await _change(context, target, lambda setup: setup.with_rules(rules))
        note = switched_off(before.setup, after, context.language)
    elif "=" in answer:
        after = await _change(context, target, lambda setup: setup.answered(answer))
        note = brought_along(before.setup, after, answer, context.language)
    elif topic == "cards":
        return await open_page(context, target, answer)
    else:
        after = await _change(context, target, lambda setup: setup.changed(topic, answer))
        note = switched_off(before.setup, after, context.language) if topic in page_of(FIRST_TOPIC) else ""
    return await _show(context, target, topic if parse_rank(topic) is None else "cards", note)


@on(ids.MAKE_DEFAULT)
async def make_default(context: Context, table_id: int) -> None:
    context.spend(Cost.PAGE)
    editor = await _editor(context, str(table_id))
    await settings.make_default(context.database, context.caller, editor.setup)
    note = context.language.say("From now on, a new table here starts with these rules.")
    await _show(context, editor.target, FIRST_TOPIC, note)


@on(ids.ASK_TO_SAVE_RULES)
async def ask_for_a_name(context: Context, target: str) -> None:
    await context.reply.ask(name_form(target, context.language))


@on(ids.SAVE_RULES)
async def save(context: Context, target: str) -> None:
    context.spend(Cost.PAGE)
    owner = await context.guild() if target == SERVER else await context.table(int(target))
    name = plain(context.typed.replace("`", ""))
    await saved.save(context.database, context.user_id, name, owner.setup.rules)
    await context.reply.send(just_saved(name, context.language))


@on(ids.SAVED_RULES)
async def list_saved(context: Context) -> None:
    context.spend(Cost.PAGE)
    await context.reply.update(saved_screen(await saved.of(context.database, context.user_id), context.language))


@on(ids.FORGET_RULES)
async def forget(context: Context) -> None:
    await saved.forget(context.database, context.user_id, context.values[0])
    await list_saved(context)


@on(ids.SERVER_SETTINGS)
async def show_server_settings(context: Context) -> None:
    guild = await settings.for_manager(context.database, context.caller)
    language = context.language
    game = f"**{variant_name(guild.setup.rules.variant.name, language)}**\n{summary(guild.setup, language)}"
    await context.reply.show(settings_screen(guild, game, ids.OPEN_QUESTIONS(SERVER, FIRST_TOPIC), language))


@on(ids.SET_CHANNELS)
async def set_channels(context: Context) -> None:
    await settings.limit_channels(context.database, context.caller, tuple(map(int, context.values)))
    await show_server_settings(context)


@on(ids.SET_SWITCH)
async def set_switch(context: Context, switch: Switch, on: bool) -> None:
    await settings.set_switch(context.database, context.caller, switch, on)
    await show_server_settings(context)


@on(ids.ALLOW_LOBBY_PINGS)
async def allow_lobby_pings(context: Context, on: bool) -> None:
    """Turn Call players on or off. This button is only on messages from version 1.1.0."""
    await set_switch(context, Switch.NO_LOBBY_PINGS, not on)


async def _show(context: Context, target: str, topic: str, note: str) -> None:
    await context.reply.update(editor_screen(await _editor(context, target), topic, context.language, note))


async def _change(context: Context, target: str, change: Callable[[Setup], Setup]) -> Setup:
    if target == SERVER:
        return (await settings.change_defaults(context.database, context.caller, change)).setup
    return (await context.change(int(target), lambda table: lobby.configure(table, context.user_id, change))).setup


async def _editor(context: Context, target: str) -> Editor:
    caller = context.caller
    own = await saved.of(context.database, context.user_id)
    if target == SERVER:
        return Editor(target, (await settings.for_manager(context.database, caller)).setup, own)
    table = await playing.check_in(context.tables, caller, int(target))
    lobby.check_host(table, context.user_id)
    return Editor(target, table.setup, own, caller.install.has_bot, settings.may_choose(caller))
