"""`/golf help`, and its list of commands."""

from cogs.help.screens import commands_screen, help_screen
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context


async def show(context: Context) -> None:
    await context.reply.send(help_screen(context.language))


@on(ids.ALL_COMMANDS)
async def all_commands(context: Context) -> None:
    await context.reply.show(commands_screen(context.language))
