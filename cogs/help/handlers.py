"""`/golf help`, and its list of commands."""

from bot.base.limits import Cost
from cogs.help.screens import commands_screen, form_screen, help_screen
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.notices import with_command_mentions


async def show(context: Context) -> None:
    bot = context.bot
    is_public = bot.application is not None and bot.application.bot_public
    await context.reply.send(help_screen(context.language, bot.invite_url if is_public else None))


@on(ids.ALL_COMMANDS)
async def all_commands(context: Context) -> None:
    await context.reply.show(with_command_mentions(commands_screen(context.language), context.bot.command_ids))


@on(ids.MEET_FORM)
async def meet_form(context: Context, variant: str) -> None:
    context.spend(Cost.PAGE)
    await context.reply.send(form_screen(variant, context.language))
