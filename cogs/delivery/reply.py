"""The answer to one click or command. Discord wants it within 3 seconds, and takes only one."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot import metrics
from cogs.delivery.failures import DeliveryError, Failure, request
from cogs.delivery.payload import for_editing, for_sending
from cogs.delivery.token import Posted, Token
from cogs.language import language_for
from cogs.screen import Screen

T = TypeVar("T")


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.token = Token(interaction)
        self.language = language_for(interaction.locale.value)
        self.answered = False
        self.message_id = interaction.message.id if interaction.message else None
        """The message that was clicked."""
        self.clicked_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self._allowed = interaction.app_permissions
        self._received = time.perf_counter()
        self._thinking = False
        self._one_at_a_time = asyncio.Lock()

    async def defer(self) -> None:
        """Acknowledge with nothing new to see. A command shows a private "thinking" until it is answered."""
        async with self._one_at_a_time:
            if not self.answered:
                self.token.original_id, self._thinking = self.message_id, self.message_id is None
                await self._first(lambda response: response.defer(ephemeral=True))

    async def update(self, screen: Screen, shown: Screen | None = None) -> None:
        """Put a screen in place of the message that was clicked."""
        if self.clicked_private and self.language.text_mode:
            screen = screen.without_picture()
        payload = partial(for_editing, screen, self._allowed, shown)
        async with self._one_at_a_time:
            if not self.answered:
                self.token.original_id = self.message_id
                if await self._first(lambda response: response.edit_message(**payload())):
                    return
            await self.token.edit(self.message_id, payload())

    async def send(self, screen: Screen, *, private: bool = True) -> Posted:
        """Answer with a new message."""
        if private and self.language.text_mode:
            screen = screen.without_picture()
        payload = partial(for_sending, screen, self._allowed)
        async with self._one_at_a_time:
            if not self.answered:
                sent = await self._first(lambda response: response.send_message(**payload(), ephemeral=private))
                if sent and sent.message_id:
                    self.token.original_id = sent.message_id
                    return Posted(sent.message_id, self.token)
            if not self._thinking:
                return await self.token.post(payload(), private=private)
            self._thinking = False
            first = for_editing(screen if private else Screen("…"), self._allowed, None)
            self.token.original_id = await self.token.edit(None, first)
            if private:
                return Posted(self.token.original_id, self.token)
            # "Thinking" was private for good, so a public answer has to follow it.
            posted = await self.token.post(payload(), private=False)
            with suppress(DeliveryError):
                await self.token.delete(None)
            return posted

    async def show(self, screen: Screen) -> None:
        """Show a private screen: in place if the click came from a private message, else as a new one."""
        if self.clicked_private:
            await self.update(screen)
        else:
            await self.send(screen)

    async def _first(self, call: Callable[[discord.InteractionResponse], Awaitable[T]], tries: int = 2) -> T | None:
        """None if an earlier try had in fact got through."""
        try:
            result = await request(call(self.interaction.response))
        except DeliveryError as error:
            if error.failure is Failure.PASSING and tries > 1:
                return await self._first(call, tries - 1)  # discord.py does not retry a reset connection.
            if error.failure is not Failure.ALREADY_ANSWERED:
                raise
            result = None
        self.answered = True
        metrics.answer_seconds.observe(time.perf_counter() - self._received)
        return result
