"""The answer to one click or command. Discord wants it within 3 seconds, and takes only one."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot import metrics
from cogs.delivery.failures import DeliveryError, Failure, request
from cogs.delivery.payload import for_editing, for_sending
from cogs.delivery.token import Posted, Token
from cogs.screen import Screen

T = TypeVar("T")


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.token = Token(interaction)
        self.answered = False
        self._allowed = interaction.app_permissions
        self._received = time.perf_counter()
        self._thinking = False
        self._one_at_a_time = asyncio.Lock()

    @property
    def message_id(self) -> int | None:
        """The message that was clicked."""
        return self.interaction.message.id if self.interaction.message else None

    async def defer(self) -> None:
        """Acknowledge with nothing new to see. A command shows a private "thinking" until it is answered."""
        async with self._one_at_a_time:
            if not self.answered:
                self.token.original_id, self._thinking = self.message_id, self.message_id is None
                await self._first(self.interaction.response.defer(ephemeral=True))

    async def update(self, screen: Screen, shown: Screen | None = None) -> None:
        """Put a screen in place of the message that was clicked."""
        async with self._one_at_a_time:
            if not self.answered:
                self.token.original_id = self.message_id
                if await self._first(
                    self.interaction.response.edit_message(**for_editing(screen, self._allowed, shown))
                ):
                    return
            await self.token.edit(self.message_id, for_editing(screen, self._allowed, shown))

    async def send(self, screen: Screen, *, private: bool = True) -> Posted:
        """Answer with a new message."""

        def payload() -> dict[str, Any]:
            return for_sending(screen, self._allowed)

        async with self._one_at_a_time:
            if not self.answered:
                response = await self._first(self.interaction.response.send_message(**payload(), ephemeral=private))
                if response and response.message_id:
                    self.token.original_id = response.message_id
                    return Posted(response.message_id, self.token)
            if self._thinking:
                return await self._replace_thinking(screen, private, payload)
            return await self.token.post(payload(), private=private)

    async def show(self, screen: Screen) -> None:
        """Show a private screen: in place if the click came from a private message, else as a new one."""
        message = self.interaction.message
        if message and message.flags.ephemeral:
            await self.update(screen)
        else:
            await self.send(screen)

    async def _replace_thinking(self, screen: Screen, private: bool, payload: Callable[[], dict[str, Any]]) -> Posted:
        self._thinking = False
        self.token.original_id = await self.token.edit(
            None, for_editing(screen if private else Screen("…"), self._allowed, None)
        )
        if private:
            return Posted(self.token.original_id, self.token)
        # "Thinking" was private for good, so a public answer has to follow it.
        posted = await self.token.post(payload(), private=False)
        with suppress(DeliveryError):
            await self.token.delete(None)
        return posted

    async def _first(self, call: Awaitable[T]) -> T | None:
        """None if an earlier try had in fact got through."""
        try:
            response = await request(call)
        except DeliveryError as error:
            if error.failure is not Failure.ALREADY_ANSWERED:
                raise
            response = None
        self.answered = True
        metrics.answer_seconds.observe(time.perf_counter() - self._received)
        return response
