"""Moderating."""

from bot.boards import moderation
from bot.servers import settings
from bot.tables import playing
from cogs.actions import tournament
from cogs.actions.context import Context
from cogs.language import choices
from cogs.screens.managing import admin


async def end_in_channel(context: Context, channel_id: int) -> None:
    venue = context.caller.venue._replace(channel_id=channel_id)
    running = await context.bot.tournaments.in_channel(venue)
    if running and not await context.tables.in_channel(*venue):
        await tournament.ask_to_end(context, running.id)
        return
    match await playing.tables_to_end(context.tables, context.caller, channel_id):
        case [table] if not running:
            await end(context, table.id)
        case tables:
            await context.reply.send(admin.which_table(tables, context.language, running.id if running else None))


async def end_chosen(context: Context) -> None:
    await end(context, int(context.values[0]))


async def end(context: Context, table_id: int | None = None) -> None:
    table = await playing.end_table(context.tables, context.caller, int(table_id or context.values[0]))
    await context.reply.show(admin.ended(table, context.language))


async def ask_new_season(context: Context) -> None:
    guild = await settings.for_manager(context.tables, context.caller)
    await context.reply.send(admin.season_question(guild.season, context.language))


async def new_season(context: Context, number: int | str) -> None:
    guild = await settings.start_season(context.tables, context.caller, int(number))
    await context.reply.update(admin.season_started(guild.season, context.language))
    await context.herald.catch_up(context.caller.club_id)


async def ask_to_remove(context: Context, number: int) -> None:
    table = await moderation.match_to_remove(context.tables, context.caller, number)
    await context.reply.send(admin.removal_question(table, number, context.language))


async def remove(context: Context, number: int | str) -> None:
    await moderation.remove_result(context.tables, context.caller, int(number))
    await context.reply.update(admin.removed(int(number), context.language))


async def ask_to_remove_player(context: Context, user_id: int) -> None:
    player, is_removed = await moderation.find_player(context.tables, context.caller, user_id)
    screen = admin.player_removed if is_removed else admin.player_question
    await context.reply.send(screen(player, context.language))


async def remove_player(context: Context, user_id: int, on: int) -> None:
    player = await moderation.set_removed(context.tables, context.caller, user_id, bool(on))
    screen = admin.player_removed if on else admin.player_restored
    await context.reply.update(screen(player, context.language))
    await context.herald.catch_up(context.caller.club_id)  # The title may have moved.


async def set_language(context: Context, code: str) -> None:
    await settings.set_language(context.tables, context.caller, code)
    await context.reply.send(admin.language_set(choices().get(code), context.language))
