"""`/golf help`, and its list of commands."""

from bot.base.limits import Cost
from cogs.help.screens import commands_screen, form_screen, help_screen
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context


async def show(context: Context) -> None:
    await context.reply.send(help_screen(context.language))


@on(ids.ALL_COMMANDS)
async def all_commands(context: Context) -> None:
    await context.reply.show(commands_screen(context.language))


@on(ids.MEET_FORM)
async def meet_form(context: Context, variant: str) -> None:
    context.spend(Cost.PAGE)
    await context.reply.send(form_screen(variant, context.language))
