"""Choosing a server's clubhouse, and its champion's role."""

import discord

from bot.base.limits import Cost
from bot.client import PERMISSIONS
from bot.clubhouse import champion
from bot.clubhouse import service as clubhouse
from cogs.clubhouse import roles
from cogs.clubhouse.herald import Herald
from cogs.clubhouse.screens.settings import settings_screen
from cogs.kit import ids
from cogs.kit.buttons import on
from cogs.kit.context import Context
from cogs.kit.delivery.channel import trouble_in
from cogs.kit.delivery.failures import Failure


@on(ids.OPEN_CLUBHOUSE)
async def show(context: Context) -> None:
    context.spend(Cost.HEAVY)
    await _show(context)


@on(ids.SET_CLUBHOUSE)
async def set_channel(context: Context) -> None:
    context.spend(Cost.HEAVY)
    before = await clubhouse.settings(context.database, context.caller)
    channel_id = _picked(context)
    await clubhouse.set_channel(context.tables, context.caller, channel_id)
    await _show(context)
    if channel_id and channel_id != before.channel_id:
        await Herald(context.bot).say_hello(context.guild_id, channel_id)


@on(ids.SET_CHAMPION_ROLE)
async def set_role(context: Context) -> None:
    context.spend(Cost.HEAVY)
    context.caller.require_manager()
    if role_id := _picked(context):
        roles.check_harmless(context.bot, context.guild_id, role_id)
    await clubhouse.set_role(context.tables, context.caller, role_id, Herald(context.bot))
    await _show(context)


@on(ids.MAKE_CHAMPION_ROLE)
async def make_role(context: Context) -> None:
    """Create the champion's role, or use the one that the bot made before, if it still exists."""
    context.spend(Cost.HEAVY)
    async with context.tables.lock("role", context.guild_id):
        role_id = (await clubhouse.settings(context.database, context.caller)).made_role_id
        if not role_id or roles.obstacle(context.bot, context.guild_id, role_id) is champion.Obstacle.ROLE_GONE:
            name = (await context.public_language()).say("Golf Champion")
            role_id = await roles.make(context.bot, context.guild_id, name)
        await clubhouse.set_role(context.tables, context.caller, role_id, Herald(context.bot), is_ours=True)
    await _show(context)


async def _show(context: Context) -> None:
    chosen = await clubhouse.settings(context.database, context.caller)
    title = await Herald(context.bot).check_title(context.guild_id, chosen.role_id)
    trouble = trouble_in(context.bot, context.guild_id, chosen.channel_id) if chosen.channel_id else None
    screen = settings_screen(
        chosen,
        context.language,
        may_post=not trouble,
        role_link=None if _may_make_roles(context) else _link_for_roles(context),
        is_channel_gone=trouble is Failure.CHANNEL_GONE,
        title=title,
    )
    await context.reply.update(screen)


def _may_make_roles(context: Context) -> bool:
    guild = context.bot.get_guild(context.guild_id)
    return bool(guild and guild.me and guild.me.guild_permissions.manage_roles)


def _link_for_roles(context: Context) -> str:
    wanted = PERMISSIONS | discord.Permissions(manage_roles=True)
    here = discord.Object(context.guild_id)
    return discord.utils.oauth_url(context.bot.application_id or 0, permissions=wanted, guild=here)


def _picked(context: Context) -> int | None:
    return next(map(int, context.values), None)
