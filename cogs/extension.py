"""The entry point that the client loads by name."""

from bot.client import GolfBot
from cogs.dispatch import Dispatcher
from cogs.language import report_slips
from cogs.listeners.buttons import Buttons
from cogs.listeners.events import Events
from cogs.listeners.golf import Golf
from cogs.listeners.golf_admin import GolfAdmin
from cogs.listeners.translator import CommandTranslator


async def setup(bot: GolfBot) -> None:
    report_slips()
    dispatcher = Dispatcher(bot)
    for cog in (Golf, GolfAdmin, Buttons, Events):
        await bot.add_cog(cog(dispatcher))
    await bot.tree.set_translator(CommandTranslator())
