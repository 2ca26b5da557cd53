"""Saying hello to a server that has just added the bot."""

from contextlib import suppress

import discord

from bot.base.times import HOUR, now
from bot.client import GolfBot
from bot.servers import settings
from cogs.help.screens import greeting_screen
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError
from cogs.kit.language import language_for
from cogs.kit.notices import with_command_mentions


async def greet(bot: GolfBot, guild: discord.Guild) -> None:
    """Post one greeting. After an outage, a server that the bot has long been in may seem new, and it gets none."""
    joined_at = guild.me and guild.me.joined_at
    if not joined_at or joined_at.timestamp() < now() - HOUR:
        return
    chosen = await settings.get(bot.database, guild.id)
    channels = [channel for channel in _open_channels(guild) if channel.id in chosen.channels or not chosen.channels]
    if not channels or not await settings.claim_greeting(bot.database, guild.id):
        return
    screen = greeting_screen(language_for(chosen.public_locale(guild.preferred_locale.value)))
    channel = TableChannel(bot.get_partial_messageable(channels[0].id, guild_id=guild.id), bot.access)
    with suppress(DeliveryError):
        await channel.post(with_command_mentions(screen, bot.command_ids), nonce=guild.id)


def _open_channels(guild: discord.Guild) -> list[discord.TextChannel]:
    """Where the bot may post, best first: its channel for welcomes, and then those in which everyone may chat."""
    allowed = [
        channel
        for channel in guild.text_channels
        if channel.permissions_for(guild.me).send_messages and not channel.is_news() and channel != guild.rules_channel
    ]
    for_chat = [channel for channel in allowed if channel.permissions_for(guild.default_role).send_messages]
    return [channel for channel in allowed if channel == guild.system_channel] + for_chat
