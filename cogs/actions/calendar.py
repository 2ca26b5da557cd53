"""Choosing when the day begins, and when seasons end."""

from bot.base.limits import Cost
from bot.servers import settings
from cogs.actions import settings as actions_settings
from cogs.actions.context import Context
from cogs.screens.managing.calendar import calendar_screen


async def show(context: Context) -> None:
    guild = await settings.for_manager(context.tables, context.caller)
    await context.reply.update(calendar_screen(guild, context.language))


async def set_day_offset(context: Context, in_settings: int) -> None:
    context.spend(Cost.PAGE)
    await settings.set_day_offset(context.tables, context.caller, int(context.values[0]))
    if in_settings:
        await actions_settings.redraw(context)
    else:
        await show(context)


async def set_season_months(context: Context) -> None:
    await settings.set_season_months(context.tables, context.caller, int(context.values[0]))
    await show(context)
