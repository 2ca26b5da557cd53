"""Call players."""

import discord

from bot.base.limits import Cost
from bot.pings import service as calls
from cogs.actions.context import Context
from cogs.language import language_for
from cogs.screens.table import pings


async def call_players(context: Context, table_id: int) -> None:
    context.spend(Cost.HEAVY)
    channel = context.reply.interaction.channel
    is_private_thread = channel is not None and channel.type is discord.ChannelType.private_thread
    call = await calls.call_players(context.tables, context.caller, table_id, is_private_thread=is_private_thread)
    if call.user_ids:
        screen = pings.players_wanted(call.table, call.user_ids, language_for(call.table.locale))
        context.messages_of(call.table).announcer.adopt_call(await context.reply.send(screen, private=False))
    else:
        await context.reply.send(pings.nobody_called(call.not_before, context.language))
