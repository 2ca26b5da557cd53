"""Gathering the status. Each check yields a sentence for each thing to mend."""

from collections import defaultdict
from collections.abc import AsyncIterator

import discord

from bot.base.limits import Cost
from bot.clubhouse import service as clubhouse
from bot.status import service as status
from cogs.clubhouse.herald import Herald
from cogs.clubhouse.screens.settings import why_no_role
from cogs.kit.context import Context
from cogs.kit.delivery.channel import missing_from, missing_permissions
from cogs.kit.notices import permission_names
from cogs.kit.words.text import channel_link
from cogs.status.screens import status_screen


async def show(context: Context) -> None:
    context.spend(Cost.HEAVY)
    bot = context.bot
    server = await status.of_server(context.database, context.caller)
    whole = None
    if bot.is_owned_by(context.user_id):
        whole = await status.of_bot(context.database, bot.vitals, len(bot.guilds))
    await context.reply.send(status_screen(server, await problems(context), whole, context.language))


async def problems(context: Context) -> list[str]:
    if not context.caller.install.has_bot:  # Then it has no permissions, and can see no channel.
        not_a_member = context.language.say(
            "This server has my commands but not me, so I can't ping anyone or run tournaments. "
            "[Add me properly]({url}).",
            url=context.bot.invite_url,
        )
        return [not_a_member]
    checks = _permissions_for_play, _clubhouse, _champions_role, _uploads
    return [problem for check in checks async for problem in check(context)]


async def _permissions_for_play(context: Context) -> AsyncIterator[str]:
    """Name the permissions missing here and in the channels for play. Channels that lack the same share a sentence."""
    missing_in = {channel_id: _missing_in(context, channel_id) for channel_id in (await context.guild()).channels}
    missing_in[context.channel_id] = missing_permissions(context.reply.interaction)
    channels_lacking = defaultdict(list)
    for channel_id, missing in missing_in.items():
        if missing:
            channels_lacking[missing].append(channel_id)
    for missing, channel_ids in channels_lacking.items():
        yield context.language.say(
            "For matches in {channels}, I need {permissions}.",
            channels=context.language.listed(map(channel_link, channel_ids)),
            permissions=permission_names(missing, context.language),
        )


async def _clubhouse(context: Context) -> AsyncIterator[str]:
    channel_id = (await clubhouse.settings(context.database, context.caller)).channel_id
    if channel_id is None:
        return
    if _channel(context, channel_id) is None:
        yield context.language.say("The clubhouse's channel is gone. Choose another in `/golf-admin settings`.")
    elif missing := _missing_in(context, channel_id):
        yield context.language.say(
            "For the news in {channel}, I need {permissions}.",
            channel=channel_link(channel_id),
            permissions=permission_names(missing, context.language),
        )


async def _champions_role(context: Context) -> AsyncIterator[str]:
    if role_id := (await clubhouse.settings(context.database, context.caller)).role_id:
        title = await Herald(context.bot).check_title(context.guild_id, role_id)
        if title.obstacle:
            yield why_no_role(title.obstacle, context.language)


async def _uploads(context: Context) -> AsyncIterator[str]:
    if not context.bot.access.may_upload(context.guild_id):
        yield context.language.say(
            "Discord is refusing my pictures here, as it may in a new server. I use text until it stops."
        )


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
