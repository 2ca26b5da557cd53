"""The answer to one click or command. Discord wants it within 3 seconds, and takes only one."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.account.preferences import Preferences
from bot.base import metrics
from bot.base.access import Access
from bot.base.errors import Refusal, RefusedError
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.components import modal
from cogs.kit.delivery.failures import DeliveryError, Failure, request
from cogs.kit.delivery.payload import Parcel
from cogs.kit.delivery.token import Posted, Token
from cogs.kit.language import language_for
from cogs.kit.screen import Form, Screen

T = TypeVar("T")


class Reply:
    def __init__(self, interaction: discord.Interaction, access: Access) -> None:
        self.interaction = interaction
        self._access = access
        self.token = Token(interaction)
        self.read_with(Preferences())
        self.answered = False
        self.message_id = interaction.message.id if interaction.message else None
        """The message that was clicked."""
        self.clicked_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self.is_public = self.message_id is not None and not self.clicked_private
        """Whether everyone can see the message that the token belongs to."""
        self._received = time.perf_counter()
        self._thinking = False
        self._one_at_a_time = asyncio.Lock()

    def read_with(self, chosen: Preferences) -> None:
        self.locale = chosen.language or self.interaction.locale.value
        language = language_for(self.locale)
        self.language = language.in_text_mode if chosen.text_mode else language

    async def defer(self) -> None:
        """Acknowledge with nothing new to see. A command shows a private "thinking" until it is answered."""
        async with self._one_at_a_time:
            if not self.answered:
                self.token.original_id = self.message_id
                self._thinking = self.message_id is None
                await self._first(lambda response: response.defer(ephemeral=True))

    async def update(self, screen: Screen, shown: Screen | None = None) -> None:
        """Replace the message that was clicked with a screen."""
        if self.clicked_private and self.language.text_mode:
            screen = screen.without_picture()
        async with self._one_at_a_time:
            await self._deliver(screen, shown, self._update)

    async def send(self, screen: Screen, *, private: bool = True) -> Posted:
        """Answer with a new message."""
        if private and self.language.text_mode:
            screen = screen.without_picture()
        async with self._one_at_a_time:
            if private or self.is_public or not self.answered:
                return await self._deliver(screen, None, partial(self._send, private=private))
            return await self._post_after_private_answer(screen)

    async def show(self, screen: Screen) -> None:
        """Show a private screen: as an edit if the click came from a private message, or else as a new one."""
        if self.clicked_private:
            await self.update(screen)
        else:
            await self.send(screen)

    async def ask(self, form: Form) -> None:
        """Open a form. Only a first response can, so one that comes too late is refused."""
        async with self._one_at_a_time:
            if self.answered:
                raise RefusedError(Refusal.BUSY)
            await self._first(lambda response: response.send_modal(modal(form)))

    async def _deliver(self, screen: Screen, shown: Screen | None, attempt: Callable[[Parcel], Awaitable[T]]) -> T:
        parcel = Parcel(screen, self.interaction.app_permissions, shown)
        guild_id = self.interaction.guild_id or self.interaction.channel_id or 0
        return await parcel.deliver(self._access, guild_id, attempt)

    async def _update(self, parcel: Parcel) -> None:
        if not self.answered:
            self.token.original_id = self.message_id
            if await self._first(lambda response: response.edit_message(**parcel.as_answer())):
                return
        await self.token.edit(self.message_id, parcel.as_edit())

    async def _send(self, parcel: Parcel, private: bool) -> Posted:
        if not self.answered:
            sent = await self._first(lambda response: response.send_message(**parcel.as_new(), ephemeral=private))
            self.is_public = not (private or (sent and sent.is_ephemeral()))
            if sent and sent.message_id:
                self.token.original_id = sent.message_id
                return await self.token.checked(sent.message_id, is_hidden=not (private or self.is_public))
        if not self._thinking:
            return await self.token.post(parcel.as_new(), private=private)
        self.token.original_id = await self.token.edit(None, parcel.as_edit())
        self._thinking = False
        return Posted(self.token.original_id, self.token)

    async def _post_after_private_answer(self, screen: Screen) -> Posted:
        """Post with the bot's token. A follow-up is the last resort, as others would see it as a reply to nothing."""
        interaction = self.interaction
        was_thinking = self._thinking
        messageable = interaction.client.get_partial_messageable(
            interaction.channel_id or 0, guild_id=interaction.guild_id
        )
        channel = TableChannel(messageable, self._access)
        channel.learn(interaction)
        try:
            posted = await channel.post(screen)
        except DeliveryError as error:
            if error.failure is not Failure.FORBIDDEN:
                raise
            if was_thinking:  # It is private for good, and a first follow-up would only fill it in.
                await self._deliver(Screen("…"), None, partial(self._send, private=True))
            posted = await self._deliver(screen, None, partial(self._send, private=False))
        if was_thinking:
            self._thinking = False
            with suppress(DeliveryError):
                await self.token.delete(None)
        return posted

    async def _first(self, call: Callable[[discord.InteractionResponse], Awaitable[T]], tries: int = 2) -> T | None:
        """Send the interaction's first response. Returns None if an earlier try had in fact got through."""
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
