"""Asks Discord whether someone is still in a server, and can see a channel."""

from functools import partial

import discord

from bot.client import GolfBot
from bot.pings.reach import Finder, Whereabouts
from cogs.kit.delivery.failures import DeliveryError, Failure, bot_request


def finder(bot: GolfBot, guild_id: int, channel_id: int) -> Finder:
    return partial(_whereabouts, bot, guild_id, channel_id)


async def _whereabouts(bot: GolfBot, guild_id: int, channel_id: int, user_id: int) -> Whereabouts:
    """Where it cannot be known, as when the bot is no member, they are taken to be there."""
    if not (guild := bot.get_guild(guild_id)):
        return Whereabouts.CAN_COME
    if (key := (guild_id, channel_id, user_id)) in bot.access.shut_out:
        return Whereabouts.CANNOT_SEE
    await bot.access.turn_on_bot_token()
    try:
        member = await bot_request(guild.fetch_member(user_id))
    except DeliveryError as error:
        return Whereabouts.LEFT if error.failure is Failure.MEMBER_OR_ROLE_GONE else Whereabouts.CAN_COME
    channel = guild.get_channel_or_thread(channel_id)
    room = channel.parent if isinstance(channel, discord.Thread) else channel
    if room is None or room.permissions_for(member).view_channel:
        return Whereabouts.CAN_COME
    bot.access.shut_out[key] = True
    return Whereabouts.CANNOT_SEE
