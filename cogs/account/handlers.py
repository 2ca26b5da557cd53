"""`/golf settings`, and its buttons."""

from collections.abc import Callable

from bot.account.preferences import Preferences
from bot.base.limits import Cost
from bot.base.venue import Install
from bot.pings import service as pings
from bot.pings.lists import Topic
from bot.rules import saved
from bot.servers import settings
from cogs.account.screens import settings_screen
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.language import choices
from cogs.kit.screen import Screen
from cogs.pings.handlers import can_remind
from cogs.servers.handlers import show_calendar


@on(ids.SET_DAY_OFFSET)
async def set_day_offset(context: Context, in_settings: bool) -> None:
    context.spend(Cost.PAGE)
    await settings.set_day_offset(context.database, context.caller, int(context.values[0]))
    if in_settings:
        await redraw(context)
    else:
        await show_calendar(context)


async def show(context: Context) -> None:
    await context.reply.send(await _screen(context))


@on(ids.TEXT_MODE)
async def set_text_mode(context: Context, on: bool) -> None:
    await _change(context, lambda chosen: chosen._replace(text_mode=on))


@on(ids.OWN_LANGUAGE)
async def set_language(context: Context) -> None:
    code = context.values[0] if context.values[0] in choices() else ""
    await _change(context, lambda chosen: chosen._replace(language=code))


@on(ids.SUBSCRIBE)
async def subscribe(context: Context, topic: Topic, on: bool) -> None:
    """Turn a kind of ping on or off, from the settings or from the public button on a ping."""
    context.spend(Cost.PAGE)
    await pings.subscribe(context.database, context.caller, topic, on, can_remind=await can_remind(context))
    await context.reply.show(await _screen(context))


async def redraw(context: Context) -> None:
    await context.reply.update(await _screen(context))


async def _screen(context: Context) -> Screen:
    chosen = await context.bot.people.preferences(context.user_id)
    caller = context.caller
    offered = await pings.choices(context.database, caller, can_remind=await can_remind(context))
    has_no_admin_command = caller.install is Install.DM or (caller.install is Install.VISITED and caller.is_manager)
    calendar = (await context.guild()).calendar if has_no_admin_command else None
    has_saved_rules = bool(await saved.of(context.database, context.user_id))
    return settings_screen(chosen, context.language, offered, calendar, has_saved_rules=has_saved_rules)


async def _change(context: Context, step: Callable[[Preferences], Preferences]) -> None:
    context.spend(Cost.PAGE)
    chosen = await context.bot.people.change(context.user_id, step)
    context.reply.read_with(chosen)
    await redraw(context)
