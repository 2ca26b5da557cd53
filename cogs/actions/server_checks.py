"""What is wrong on a server. A check yields a sentence for each thing to mend; add a new one to CHECKS."""

from collections import defaultdict
from collections.abc import AsyncIterator

import discord

from bot.clubhouse import service as clubhouse
from cogs.actions.context import Context
from cogs.delivery.channel import missing_from, missing_permissions
from cogs.screens.managing import problems as words
from cogs.screens.managing.clubhouse import why_no_role


async def problems(context: Context) -> list[str]:
    if not context.caller.place.has_bot:  # Then it has no permissions, and can see no channel.
        return [words.not_a_member(context.bot.invite_url, context.language)]
    return [problem for check in CHECKS async for problem in check(context)]


async def _permissions_for_play(context: Context) -> AsyncIterator[str]:
    """Here, and in the channels for play. Those that lack the same share a sentence."""
    missing_in = {channel_id: _missing_in(context, channel_id) for channel_id in (await context.guild()).channels}
    missing_in[context.channel_id] = missing_permissions(context.reply.interaction)
    channels_lacking = defaultdict(list)
    for channel_id, missing in missing_in.items():
        if missing:
            channels_lacking[missing].append(channel_id)
    for missing, channel_ids in channels_lacking.items():
        yield words.needed_for_play(missing, channel_ids, context.language)


async def _clubhouse(context: Context) -> AsyncIterator[str]:
    channel_id = (await clubhouse.settings(context.tables, context.caller)).channel_id
    if channel_id is None:
        return
    if _channel(context, channel_id) is None:
        yield words.clubhouse_gone(context.language)
    elif missing := _missing_in(context, channel_id):
        yield words.needed_for_news(missing, channel_id, context.language)


async def _champions_role(context: Context) -> AsyncIterator[str]:
    if role_id := (await clubhouse.settings(context.tables, context.caller)).role_id:
        title = await context.herald.check_title(context.guild_id, role_id)
        if title.obstacle:
            yield why_no_role(title.obstacle, context.language)


async def _uploads(context: Context) -> AsyncIterator[str]:
    if not context.bot.access.may_upload(context.guild_id):
        yield words.uploads_limited(context.language)


CHECKS = (_permissions_for_play, _clubhouse, _champions_role, _uploads)


def _channel(context: Context, channel_id: int) -> discord.abc.GuildChannel | None:
    guild = context.bot.get_guild(context.guild_id)
    return guild.get_channel(channel_id) if guild else None


def _missing_in(context: Context, channel_id: int) -> tuple[str, ...]:
    channel = _channel(context, channel_id)
    if not (channel and channel.guild.me):
        return ()
    allowed = channel.permissions_for(channel.guild.me)
    if not allowed.view_channel:
        return ("read_messages",)  # Discord hides the rest of a channel that the bot cannot view.
    return missing_from(allowed, in_threads=isinstance(channel, discord.ForumChannel))
