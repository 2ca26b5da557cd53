"""Which roles the bot will hand out, and giving and taking them."""

from collections.abc import Coroutine
from typing import Any

import discord

from bot.client import GolfBot
from bot.refusals import Refusal, RefusedError
from cogs.delivery.failures import DeliveryError, Failure, bot_request

_MODERATING = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)


def check_harmless(bot: GolfBot, guild_id: int, role_id: int) -> None:
    """A game of cards must not make a moderator, on the server or in any one channel."""
    guild = bot.get_guild(guild_id)
    if not (guild and (role := guild.get_role(role_id))) or role.is_default() or role.managed:
        raise RefusedError(Refusal.ROLE_NOT_GIVABLE)
    granted = [role.permissions, *(channel.overwrites_for(role).pair()[0] for channel in guild.channels)]
    extra = _MODERATING & ~(guild.default_role.permissions & discord.Permissions(mention_everyone=True))
    if any((permissions & extra).value for permissions in granted):
        raise RefusedError(Refusal.ROLE_HAS_POWERS)


def may_give(bot: GolfBot, guild_id: int, role_id: int) -> bool:
    guild = bot.get_guild(guild_id)
    role = guild.get_role(role_id) if guild else None
    return bool(guild and guild.me and role and guild.me.guild_permissions.manage_roles and role.is_assignable())


async def give(bot: GolfBot, guild_id: int, user_id: int, role_id: int) -> None:
    """The role is checked again, as it may have gained powers since it was chosen."""
    try:
        check_harmless(bot, guild_id, role_id)
    except RefusedError:
        return
    await _failure_of(bot, bot.http.add_role(guild_id, user_id, role_id))


async def take(bot: GolfBot, guild_id: int, user_id: int, role_id: int) -> bool:
    """False if they still have it. A member or a role that is gone needs no taking."""
    return await _failure_of(bot, bot.http.remove_role(guild_id, user_id, role_id)) is not Failure.FORBIDDEN


async def _failure_of(bot: GolfBot, call: Coroutine[Any, Any, None]) -> Failure | None:
    await bot.access.turn_on_bot_token()
    try:
        await bot_request(call)
    except DeliveryError as error:
        if error.may_pass:
            raise
        return error.failure
    return None
