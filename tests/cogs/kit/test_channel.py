from contextlib import suppress
from types import SimpleNamespace

import discord
import pytest

from bot.base.access import Access
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError
from cogs.kit.delivery.token import Posted, Token


async def test_a_message_that_may_not_be_deleted_does_not_stop_the_bot_from_posting():
    async def refuse():
        raise discord.Forbidden(SimpleNamespace(status=403, reason=""), {"code": 50013})

    message = SimpleNamespace(delete=refuse)
    channel = TableChannel(
        SimpleNamespace(guild_id=1, get_partial_message=lambda _: message), Access(lambda _: "a server", share=1)
    )
    await channel.delete(Posted(2))
    assert channel.bot_may_post
    assert channel.missing == ()


async def test_a_token_whose_follow_ups_are_spent_can_still_edit():
    async def refuse(**_):
        raise discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": 40094})

    token = Token(SimpleNamespace(followup=SimpleNamespace(send=refuse)))
    with pytest.raises(DeliveryError):
        await token.post({}, private=False)
    assert token.follow_ups_left == 0
    assert token.seconds_left


@pytest.mark.parametrize(("is_in_the_server", "expected"), [(False, 5), (True, 7)])
async def test_a_sixth_follow_up_is_sent_only_where_discord_allows_it(is_in_the_server, expected):
    sent = []

    async def send(**payload):
        sent.append(payload)
        return SimpleNamespace(id=len(sent), flags=discord.MessageFlags())

    token = Token(SimpleNamespace(followup=SimpleNamespace(send=send), is_guild_integration=lambda: is_in_the_server))
    for _ in range(7):
        with suppress(DeliveryError):
            await token.post({}, private=False)
    assert len(sent) == expected
