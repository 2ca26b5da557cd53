"""Call players, and asking for reminders."""

import discord

from bot.base.limits import Cost
from bot.client import GolfBot
from bot.clubhouse import service as clubhouse
from bot.pings import service as pings
from bot.pings.lists import Topic
from bot.tournaments import organising
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.delivery.channel import trouble_in
from cogs.kit.language import language_for
from cogs.pings import screens
from cogs.pings.finder import finder
from cogs.tables.registry import messages_of


@on(ids.CALL_PLAYERS)
async def call_players(context: Context, table_id: int) -> None:
    context.spend(Cost.HEAVY)
    channel = context.reply.interaction.channel
    is_private_thread = channel is not None and channel.type is discord.ChannelType.private_thread
    find = finder(context.bot, context.guild_id, context.channel_id)
    ping = await pings.call_players(context.tables, context.caller, table_id, find, is_private_thread=is_private_thread)
    if ping.user_ids:
        screen = screens.players_wanted(ping.table, ping.user_ids, language_for(ping.table.locale))
        messages_of(context, ping.table).announcer.adopt_lobby_ping(await context.reply.send(screen, private=False))
    else:
        await context.reply.send(screens.nobody_pinged(ping.not_before, context.language))


@on(ids.REMIND_ME)
async def ask_for_reminders(context: Context) -> None:
    """Turn reminders on, and say so in a new message, so that the screen that was clicked stays as it is."""
    context.spend(Cost.PAGE)
    await pings.subscribe(context.database, context.caller, Topic.REMINDERS, True, can_remind=await can_remind(context))
    await context.reply.send(screens.reminders_on(context.language))


async def can_remind(context: Context) -> bool:
    guild_id = context.guild_id
    return await has_clubhouse(context.bot, guild_id) or await organising.has_league(context.bot.tournaments, guild_id)


async def has_clubhouse(bot: GolfBot, guild_id: int) -> bool:
    """Whether the server has a channel for news, in which the bot can post."""
    channel_id = await clubhouse.channel_of(bot.database, guild_id)
    return bool(channel_id and bot.access.is_member(guild_id) and not trouble_in(bot, guild_id, channel_id))
