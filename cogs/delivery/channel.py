"""A table's channel. Interaction tokens are used first, and the bot's own token only as a fallback."""

import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.client import PERMISSIONS
from cogs.delivery.failures import DeliveryError, Failure, bot_request
from cogs.delivery.payload import for_editing, for_sending
from cogs.delivery.token import Posted, Token
from cogs.screen import Screen

T = TypeVar("T")


def missing_permissions(interaction: discord.Interaction) -> tuple[str, ...]:
    unused = "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    missing = discord.Permissions(PERMISSIONS.value & ~interaction.app_permissions.value)
    return tuple(name for name, lacking in missing if lacking and name != unused)


class TableChannel:
    def __init__(self, channel: discord.PartialMessageable) -> None:
        self._channel = channel
        self._shut_out = False
        self._unconfirmed: tuple[Screen, int] | None = None
        self.allowed = PERMISSIONS
        self.missing: tuple[str, ...] = ()
        self.token: Token | None = None
        """The newest token from this channel."""

    def learn(self, interaction: discord.Interaction) -> bool:
        """Take the bot's permissions from an interaction. Returns whether they changed."""
        missing = missing_permissions(interaction)
        changed = missing != self.missing
        if changed:
            self.allowed, self.missing = interaction.app_permissions, missing
            self._shut_out = bool(set(missing) - {"embed_links", "attach_files"})
        return changed

    async def post(self, screen: Screen) -> Posted:
        async def by_token(token: Token) -> Posted:
            return await token.post(for_sending(screen, self.allowed), private=False)

        async def by_bot() -> Posted:
            # A retry carries the same nonce, so Discord does not post it twice.
            if not self._unconfirmed or self._unconfirmed[0] != screen:
                self._unconfirmed = screen, secrets.randbits(63)
            message = await bot_request(
                self._channel.send(**for_sending(screen, self.allowed), nonce=self._unconfirmed[1])
            )
            self._unconfirmed = None
            return Posted(message.id)

        return await self._either(self.token, by_token, by_bot)

    async def edit(self, posted: Posted, screen: Screen, shown: Screen | None) -> None:
        async def by_token(token: Token) -> None:
            await token.edit(posted.id, for_editing(screen, self.allowed, shown))

        async def by_bot() -> None:
            kept = None if self.missing else shown  # With fewer permissions, the old picture may have to go.
            await bot_request(
                self._channel.get_partial_message(posted.id).edit(**for_editing(screen, self.allowed, kept))
            )

        await self._either(posted.token, by_token, by_bot)

    async def delete(self, posted: Posted) -> None:
        """Only a passing failure is raised: a message that cannot be deleted just stays."""
        try:
            await self._either(
                posted.token,
                lambda token: token.delete(posted.id),
                lambda: bot_request(self._channel.get_partial_message(posted.id).delete()),
            )
        except DeliveryError as error:
            if error.may_pass:
                raise

    async def _either(
        self, token: Token | None, by_token: Callable[[Token], Awaitable[T]], by_bot: Callable[[], Awaitable[T]]
    ) -> T:
        if token and token.seconds_left:
            try:
                return await by_token(token)
            except DeliveryError as error:
                if error.failure is not Failure.DEAD_TOKEN:
                    raise
        while not self._shut_out:
            try:
                return await by_bot()
            except DeliveryError as error:
                if error.failure is not Failure.FORBIDDEN:
                    raise
                self._expect_less()
        raise DeliveryError(Failure.FORBIDDEN)

    def _expect_less(self) -> None:
        """After a refusal, try plain text once, and then nothing until a click brings new permissions."""
        self._shut_out = not (self.allowed.embed_links or self.allowed.attach_files)
        self.allowed = discord.Permissions.none()
        self.missing = ("send_messages",) if self._shut_out else ("embed_links", "attach_files")
