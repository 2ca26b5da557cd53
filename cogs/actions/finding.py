"""`/golf table`: what is being played here or, failing that, where."""

import discord

from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost
from bot.tables import admission, playing
from bot.tournaments.in_play import in_play
from cogs.actions import tournament
from cogs.actions.context import Context
from cogs.screens.table.elsewhere import elsewhere_screen


async def bring_table_down(context: Context) -> None:
    context.spend(Cost.HEAVY, is_for_play=True)
    tables = context.tables
    caller = context.caller
    table = await admission.nearest_table(tables, caller)
    running = await context.bot.tournaments.in_channel(caller.venue)
    is_entered = running is not None and running.number_of(caller.user_id) is not None
    if table and (table.holds(caller.user_id) or not is_entered):
        await context.messages_of(await playing.check_in(tables, caller, table.id)).public.bring_down(context.reply)
    elif running:
        await tournament.bring_down(context, running)
    elif visible := [each for each in await in_play(tables, caller) if _can_see(context, each.channel_id)]:
        await context.reply.send(elsewhere_screen(caller.club_id, visible, context.language))
    else:
        raise RefusedError(Refusal.NO_TABLE_HERE)


def _can_see(context: Context, channel_id: int) -> bool:
    """Who belongs to a private thread is not known, so one is never listed."""
    member = context.reply.interaction.user
    guild = context.bot.get_guild(context.guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if isinstance(channel, discord.Thread) and (channel.is_private() or channel.parent is None):
        return False
    return channel.permissions_for(member).view_channel
