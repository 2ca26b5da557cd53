"""An answered interaction's token: for 15 minutes it can post and edit, outside the bot's rate limit."""

from contextlib import suppress
from typing import Any, NamedTuple

import discord

from bot.base.times import MINUTE, now
from cogs.kit.delivery.failures import DeliveryError, Failure, request

LIFE = 14.5 * MINUTE
FOLLOW_UPS = 5
"""Discord's limit on follow-ups to one interaction, where the bot is installed only on a user's account."""


class Token:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._expires_at = now() + LIFE
        self.follow_ups_left = FOLLOW_UPS
        self.original_id: int | None = None
        """The message that the first response made or updated."""

    @property
    def seconds_left(self) -> float:
        return max(0, self._expires_at - now())

    async def post(self, payload: dict[str, Any], *, private: bool) -> "Posted":
        if not self.follow_ups_left and not self._interaction.is_guild_integration():
            raise DeliveryError(Failure.NO_FOLLOW_UPS)
        message = await self._use(self._interaction.followup.send(**payload, ephemeral=private, wait=True))
        self.follow_ups_left = max(0, self.follow_ups_left - 1)
        return await self.checked(message.id, is_hidden=message.flags.ephemeral and not private)

    async def checked(self, message_id: int, *, is_hidden: bool) -> "Posted":
        """Return the message as `Posted`. If it was meant for everyone but Discord hid it, delete it and raise."""
        if is_hidden:
            with suppress(DeliveryError):
                await self.delete(message_id)
            raise DeliveryError(Failure.MADE_PRIVATE)
        return Posted(message_id, self)

    async def edit(self, message_id: int | None, payload: dict[str, Any]) -> int:
        if message_id is None or message_id == self.original_id:
            return int((await self._use(self._interaction.edit_original_response(**payload))).id)
        await self._use(self._interaction.followup.edit_message(message_id, **payload))
        return message_id

    async def delete(self, message_id: int | None) -> None:
        if message_id is None or message_id == self.original_id:
            await self._use(self._interaction.delete_original_response())
        else:
            await self._use(self._interaction.followup.delete_message(message_id))

    async def _use(self, call: Any) -> Any:
        try:
            return await request(call)
        except DeliveryError as error:
            if error.failure is Failure.DEAD_TOKEN:
                self._expires_at = 0
            elif error.failure is Failure.NO_FOLLOW_UPS:
                self.follow_ups_left = 0
            raise


class Posted(NamedTuple):
    """A message, and the token that can edit it, if there is one."""

    id: int
    token: Token | None = None

    @property
    def live_token(self) -> Token | None:
        return self.token if self.token and self.token.seconds_left else None
