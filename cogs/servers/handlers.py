"""Choosing a server's calendar and language, and starting a season."""

from bot.clubhouse import champion
from bot.servers import settings
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.language import choices
from cogs.kit.notices import role_goes_to
from cogs.kit.screen import Screen
from cogs.servers.screens import calendar_screen, season_question


@on(ids.OPEN_CALENDAR)
async def show_calendar(context: Context) -> None:
    guild = await settings.for_manager(context.database, context.caller)
    await context.reply.update(calendar_screen(guild, context.language))


@on(ids.SET_SEASON_MONTHS)
async def set_season_months(context: Context) -> None:
    await settings.set_season_months(context.database, context.caller, int(context.values[0]))
    await show_calendar(context)


async def ask_new_season(context: Context) -> None:
    guild = await settings.for_manager(context.database, context.caller)
    holders = await champion.role_holders(context.database, context.guild_id)
    winners = await champion.season_winners(context.database, context.guild_id, guild.season)
    role = role_goes_to(holders, winners, context.language)
    await context.reply.send(season_question(guild.season, role, context.language))


@on(ids.NEW_SEASON)
async def new_season(context: Context, number: int) -> None:
    guild = await settings.start_season(context.database, context.caller, number)
    await context.reply.update(Screen(context.language.say("Season {season} has begun.", season=guild.season)))
    await context.bot.boards_changed(context.guild_id)


async def set_language(context: Context, code: str) -> None:
    await settings.set_language(context.database, context.caller, code)
    if name := choices().get(code):
        text = context.language.say("The language of new tables is now: {language}", language=name)
    else:
        text = context.language.say("From now on, a table is in the language of whoever opens it.")
    await context.reply.send(Screen(text))
