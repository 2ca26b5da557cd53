"""Finding, leaving and ending what is in play: `/golf table`, `/golf leave` and `/golf-admin end`."""

import discord

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.tables import admission, challenges, playing
from bot.tables.table import Table
from bot.tournaments import in_play
from bot.tournaments.tournament import Tournament
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.leaving import screens
from cogs.tables.registry import messages_of
from cogs.tables.screens import leaving
from cogs.tournaments import handlers as tournaments


async def ask_to_leave(context: Context) -> None:
    match await in_play.own(context.bot.tournaments, context.caller):
        case []:
            raise RefusedError(Refusal.NOTHING_TO_LEAVE)
        case [only] if in_play.is_at_hand(only, context.caller):
            await _ask_about(context, only)
        case found:
            await context.reply.send(screens.which_to_leave(found, context.language))


@on(ids.CHOOSE_WHAT_TO_LEAVE)
async def choose(context: Context) -> None:
    for each in await in_play.own(context.bot.tournaments, context.caller):
        if str(each.id) == context.values[0]:
            return await _ask_about(context, each)
    raise RefusedError(Refusal.STALE)


@on(ids.LEAVE)
async def leave(context: Context, table_id: int) -> None:
    table = await playing.leave(context.tables, context.caller, table_id)
    messages_of(context, table)  # Where the bot is no member, only this click can tell the others.
    await challenges.note_if_withdrawn(context.database, context.caller, table)
    await context.reply.show(leaving.left(table, context.language))


async def bring_table_down(context: Context) -> None:
    context.spend(Cost.HEAVY, is_for_play=True)
    tables = context.tables
    caller = context.caller
    table = await admission.nearest_table(tables, caller)
    running = await context.bot.tournaments.in_channel(caller.venue)
    is_entered = running is not None and running.number_of(caller.user_id) is not None
    if table and (table.holds(caller.user_id) or not is_entered):
        await messages_of(context, await playing.check_in(tables, caller, table.id)).public.bring_down(context.reply)
    elif running:
        await tournaments.bring_down(context, running)
    elif visible := [
        each for each in await in_play.in_play(tables.database, caller) if _can_see(context, each.channel_id)
    ]:
        await context.reply.send(screens.elsewhere_screen(caller.guild_id, visible, context.language))
    else:
        raise RefusedError(Refusal.NO_TABLE_HERE)


async def end_in_channel(context: Context, channel_id: int) -> None:
    venue = context.caller.venue._replace(channel_id=channel_id)
    running = await context.bot.tournaments.in_channel(venue)
    if running and not await context.tables.in_channel(*venue):
        await tournaments.ask_to_end(context, running.id)
        return
    match await playing.tables_to_end(context.tables, context.caller, channel_id):
        case [table] if not running:
            await end(context, table.id)
        case tables:
            await context.reply.send(screens.which_table(tables, context.language, running.id if running else None))


@on(ids.END_TABLE)
async def end_chosen(context: Context) -> None:
    await end(context, int(context.values[0]))


async def end(context: Context, table_id: int) -> None:
    table = await playing.end_table(context.tables, context.caller, table_id)
    messages_of(context, table)
    await context.reply.show(screens.ended(table, context.language))


async def _ask_about(context: Context, chosen: Table | Tournament) -> None:
    """Ask the user to confirm leaving. A lobby is left at once, as that costs nothing."""
    if isinstance(chosen, Tournament):
        await tournaments.ask_to_leave(context, chosen.id)
    elif chosen.started:
        await context.reply.show(screens.leave_question(chosen, chosen.seat_of(context.user_id), context.language))
    else:
        await leave(context, chosen.id)


def _can_see(context: Context, channel_id: int) -> bool:
    """Whether the user can view a channel. False for any private thread, as its members are not known."""
    member = context.reply.interaction.user
    guild = context.bot.get_guild(context.guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel
