"""One message's writer, against requests that the test holds up."""

import asyncio
from types import SimpleNamespace

import pytest

from bot.base.access import Access
from bot.base.tasks import Tasks
from bot.client import PERMISSIONS
from cogs.kit.delivery import failures, live, writer
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.failures import DeliveryError, bot_request, request
from cogs.kit.delivery.live import PrivateMessage
from cogs.kit.delivery.token import Posted
from cogs.kit.screen import Screen
from tests.support.process import until


class Message:
    """Plays the message, its token and a click on it. An edit takes effect only when the gate is open."""

    seconds_left = 600
    message_id = 1

    def __init__(self):
        self.state = 0
        self.history = []
        self.gate = asyncio.Event()
        self.token = self
        self.live = PrivateMessage(
            lambda: Screen(str(self.state)),
            TableChannel(SimpleNamespace(guild_id=1, id=2), Access(lambda _: None, share=1)),
            Tasks(),
            table_id=1,
            look_up=lambda: asyncio.sleep(0),
        )
        self.live.posted = Posted(1, self)
        self.live.channel.allowed = PERMISSIONS

    async def move_on(self):
        self.state += 1
        self.live.writer.request()
        await asyncio.sleep(0.01)

    async def edit(self, _, payload):
        await request(self.gate.wait())
        self.history.append(payload["content"])

    async def update(self, screen, _):
        self.history.append(screen.text)

    async def defer(self):
        self.history.append("deferred")


async def test_a_burst_collapses_and_a_click_cannot_overtake_an_edit():
    message = Message()
    for _ in range(5):
        await message.move_on()
    await message.live.answer(message)
    message.gate.set()
    await until(lambda: message.live.idle)
    assert message.history == ["deferred", "1", "5"]


async def test_after_a_hanging_edit_the_screen_is_sent_again_and_then_once_more(monkeypatch):
    monkeypatch.setattr(failures, "TIMEOUT_SECONDS", 0.01)
    monkeypatch.setattr(writer, "RETRY_SECONDS", [0.01] * 1000)
    monkeypatch.setattr(live, "STRAGGLER_SECONDS", 0.05)
    message = Message()
    await message.move_on()
    await asyncio.sleep(0.1)
    message.gate.set()
    await until(lambda: message.live.idle)
    assert message.history == ["1", "1"]


async def test_a_request_on_the_bot_token_is_never_cancelled(monkeypatch):
    monkeypatch.setattr(failures, "TIMEOUT_SECONDS", 0.01)
    gate = asyncio.Event()
    finished = []

    async def waiting_out_a_rate_limit():
        await gate.wait()
        finished.append(True)

    with pytest.raises(DeliveryError, match="TIMED_OUT"):
        await bot_request(waiting_out_a_rate_limit())
    gate.set()
    assert await until(lambda: finished)
