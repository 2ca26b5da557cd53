"""Choosing a server's clubhouse, and its champion's role."""

import discord

from bot.client import PERMISSIONS
from bot.clubhouse import service as clubhouse
from cogs.actions.context import Context
from cogs.delivery import roles
from cogs.messages.herald import Herald
from cogs.screens.managing.clubhouse import settings_screen


async def show(context: Context) -> None:
    bot = context.bot
    chosen = await clubhouse.settings(context.tables, context.caller)
    guild = bot.get_guild(context.guild_id)
    role_link = None
    channel = guild.get_channel(chosen.channel_id or 0) if guild else None
    may_post = bool(guild and guild.me and channel and channel.permissions_for(guild.me).send_messages)
    if chosen.role_id and not roles.may_give(bot, context.guild_id, chosen.role_id):
        wanted = PERMISSIONS | discord.Permissions(manage_roles=True)
        here = discord.Object(context.guild_id)
        role_link = discord.utils.oauth_url(bot.application_id or 0, permissions=wanted, guild=here)
    await context.reply.update(settings_screen(chosen, context.language, may_post=may_post, role_link=role_link))


async def set_channel(context: Context) -> None:
    await clubhouse.set_channel(context.tables, context.caller, _picked(context))
    await show(context)


async def set_role(context: Context) -> None:
    context.caller.require_manager()
    if role_id := _picked(context):
        roles.check_harmless(context.bot, context.guild_id, role_id)
    await clubhouse.set_role(context.tables, context.caller, role_id, Herald(context.bot))
    await show(context)


def _picked(context: Context) -> int | None:
    return next(map(int, context.values), None)
