"""A person's own settings."""

from collections.abc import Callable

from bot.club.people import Preferences
from bot.limits import Cost
from cogs.actions.context import Context
from cogs.language import choices
from cogs.screens.personal.settings import settings_screen


async def show(context: Context) -> None:
    await context.reply.send(settings_screen(await context.bot.people.preferences(context.user_id), context.language))


async def set_text_mode(context: Context, on: int) -> None:
    await _change(context, lambda chosen: chosen._replace(text_mode=bool(on)))


async def set_language(context: Context) -> None:
    code = context.values[0] if context.values[0] in choices() else ""
    await _change(context, lambda chosen: chosen._replace(language=code))


async def _change(context: Context, step: Callable[[Preferences], Preferences]) -> None:
    context.spend(Cost.PAGE)
    chosen = await context.bot.people.change(context.user_id, step)
    context.reply.read_with(chosen)
    await context.reply.update(settings_screen(chosen, context.language))
