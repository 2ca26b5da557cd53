"""Moderating."""

from bot.refusals import No, RefusedError
from bot.storage import guilds, removal
from bot.tables import play
from cogs.context import Context
from cogs.screens import admin


async def end_in_channel(context: Context, channel_id: int) -> None:
    context.require_manager()
    match await context.bot.tables.in_channel(context.guild_id, channel_id):
        case []:
            raise RefusedError(No.NO_TABLE_HERE)
        case [table]:
            await end(context, table.id)
        case tables:
            await context.reply.send(admin.which_table(tables))


async def end(context: Context, table_id: int | None = None) -> None:
    context.require_manager()
    table = await context.table(table_id or context.values[0])
    if not table.is_open:
        raise RefusedError(No.OVER)
    await context.reply.show(admin.ended(await context.change(table.id, play.void)))


async def ask_new_season(context: Context) -> None:
    context.require_manager()
    await context.reply.send(admin.season_question((await context.guild()).season))


async def new_season(context: Context, number: str) -> None:
    """The button names the season, so a doubled click starts only one."""
    context.require_manager()
    database, season = context.bot.database, int(number)
    guild = await guilds.change(database, context.guild_id, lambda g: g._replace(season=max(g.season, season)))
    await context.reply.update(admin.season_started(guild.season))


async def ask_to_remove(context: Context, number: int) -> None:
    context.require_manager()
    results = await removal.find(context.bot.database, context.guild_id, number)
    await context.reply.send(admin.removal_question(await context.table(results[0].match_id), number))


async def remove(context: Context, number: str) -> None:
    context.require_manager()
    await removal.remove(context.bot.database, context.guild_id, int(number))
    await context.reply.update(admin.removed(int(number)))
