"""A person's own settings."""

from bot.limits import Cost
from cogs.actions.context import Context
from cogs.screens.settings import settings_screen


async def show(context: Context) -> None:
    await context.reply.send(settings_screen(await context.bot.people.preferences(context.user_id), context.language))


async def set_text_mode(context: Context, on: int) -> None:
    context.spend(Cost.PAGE)
    chosen = await context.bot.people.set_text_mode(context.user_id, bool(on))
    await context.reply.update(settings_screen(chosen, context.language))
