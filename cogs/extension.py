"""The entry point that the client loads by name."""

from bot.client import GolfBot
from cogs.buttons import Buttons
from cogs.desk import Desk
from cogs.events import Events
from cogs.golf import Golf
from cogs.golf_admin import GolfAdmin


async def setup(bot: GolfBot) -> None:
    desk = Desk(bot)
    for cog in (Golf, GolfAdmin, Buttons, Events):
        await bot.add_cog(cog(desk))
