"""Which roles the bot will hand out, and giving and taking them."""

from contextlib import suppress

import discord

from bot.base.errors import Refusal, RefusedError
from bot.client import GolfBot
from bot.clubhouse.champion import Obstacle
from cogs.kit.delivery.failures import DeliveryError, Failure, bot_request, failure_of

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
_OBSTACLES = {
    Failure.FORBIDDEN: Obstacle.MAY_NOT_GIVE,
    Failure.NEEDS_TWO_FACTOR: Obstacle.TWO_FACTOR,
    Failure.MEMBER_OR_ROLE_GONE: Obstacle.NOT_A_MEMBER,
}


def check_harmless(bot: GolfBot, guild_id: int, role_id: int) -> None:
    """Refuse a role that cannot be given, or has moderating powers on the server or in a channel that the bot sees."""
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


def obstacle(bot: GolfBot, guild_id: int, role_id: int) -> Obstacle | None:
    """Why a role cannot be given, judged without a request: Discord blocks a bot that it has to refuse too often."""
    try:
        check_harmless(bot, guild_id, role_id)
    except RefusedError as refusal:
        return Obstacle.ROLE_HAS_POWERS if refusal.why is Refusal.ROLE_HAS_POWERS else Obstacle.ROLE_GONE
    return None if may_give(bot, guild_id, role_id) else Obstacle.MAY_NOT_GIVE


async def make(bot: GolfBot, guild_id: int, name: str) -> int:
    """Create a role with no permissions at all, and return its id."""
    if not (guild := bot.get_guild(guild_id)):
        raise RefusedError(Refusal.ROLE_NOT_MADE)
    await bot.access.turn_on_bot_token()
    try:
        role = await bot_request(guild.create_role(name=name, permissions=discord.Permissions.none()))
    except DeliveryError:
        raise RefusedError(Refusal.ROLE_NOT_MADE) from None
    if not guild.get_role(role.id):  # The gateway tells of it a moment after the answer.
        with suppress(TimeoutError):
            await bot.wait_for("guild_role_create", check=lambda made: made.id == role.id, timeout=2)
    return role.id


async def give(bot: GolfBot, guild_id: int, user_id: int, role_id: int) -> Obstacle | None:
    """Give a role, after checking it again, as it may have gained powers since it was chosen."""
    if known := obstacle(bot, guild_id, role_id):
        return known
    failure = await failure_of(bot.access, bot.http.add_role(guild_id, user_id, role_id))
    return failure and _OBSTACLES.get(failure, Obstacle.NO_ANSWER)


async def take(bot: GolfBot, guild_id: int, user_id: int, role_id: int) -> Obstacle | None:
    """Take a role away. That counts as done if the member or the role is gone."""
    guild = bot.get_guild(guild_id)
    if guild and guild.get_role(role_id) and not may_give(bot, guild_id, role_id):
        return Obstacle.MAY_NOT_GIVE
    failure = await failure_of(bot.access, bot.http.remove_role(guild_id, user_id, role_id))
    if failure is None or failure in (Failure.MEMBER_OR_ROLE_GONE, Failure.CHANNEL_GONE):
        return None
    return _OBSTACLES.get(failure, Obstacle.NO_ANSWER)
