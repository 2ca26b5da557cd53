from types import SimpleNamespace

import discord

from cogs.delivery.channel import TableChannel
from cogs.delivery.token import Posted


async def test_a_message_that_may_not_be_deleted_does_not_stop_the_bot_from_posting():
    async def refuse():
        raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 50013})

    message = SimpleNamespace(delete=refuse)
    channel = TableChannel(SimpleNamespace(guild_id=1, get_partial_message=lambda _: message))
    await channel.delete(Posted(2))
    assert channel.bot_may_post
    assert channel.missing == ()
