"""A person's own settings."""

from collections.abc import Callable

from bot.calls import service as calls
from bot.calls.lists import Topic
from bot.club.people import Preferences
from bot.limits import Cost
from cogs.actions.context import Context
from cogs.language import choices
from cogs.screen import Screen
from cogs.screens.personal.settings import settings_screen


async def show(context: Context) -> None:
    await context.reply.send(await _screen(context))


async def set_text_mode(context: Context, on: int) -> None:
    await _change(context, lambda chosen: chosen._replace(text_mode=bool(on)))


async def set_language(context: Context) -> None:
    code = context.values[0] if context.values[0] in choices() else ""
    await _change(context, lambda chosen: chosen._replace(language=code))


async def subscribe(context: Context, topic: Topic, on: int) -> None:
    """Also from a call's own button, which is public."""
    context.spend(Cost.PAGE)
    await calls.subscribe(context.tables, context.caller, topic, bool(on))
    await context.reply.show(await _screen(context))


async def _screen(context: Context) -> Screen:
    chosen = await context.bot.people.preferences(context.user_id)
    return settings_screen(chosen, context.language, await calls.choices(context.tables, context.caller))


async def _change(context: Context, step: Callable[[Preferences], Preferences]) -> None:
    context.spend(Cost.PAGE)
    chosen = await context.bot.people.change(context.user_id, step)
    context.reply.read_with(chosen)
    await context.reply.update(await _screen(context))
