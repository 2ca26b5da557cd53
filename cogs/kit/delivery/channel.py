"""Posting, editing and deleting in a channel: with an interaction's token if possible, or else the bot's own."""

import secrets
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import TypeVar

import discord

from bot.base.access import Access
from bot.client import PERMISSIONS, GolfBot
from cogs.kit.delivery.failures import DeliveryError, Failure, bot_request
from cogs.kit.delivery.payload import Parcel
from cogs.kit.delivery.token import Posted, Token
from cogs.kit.screen import Screen

T = TypeVar("T")


def missing_permissions(interaction: discord.Interaction) -> tuple[str, ...]:
    return missing_from(interaction.app_permissions, in_threads=isinstance(interaction.channel, discord.Thread))


@lru_cache(256)
def missing_from(allowed: discord.Permissions, *, in_threads: bool) -> tuple[str, ...]:
    unused = "send_messages" if in_threads else "send_messages_in_threads"
    missing = discord.Permissions(PERMISSIONS.value & ~allowed.value)
    return tuple(name for name, lacking in missing if lacking and name != unused)


def trouble_in(bot: GolfBot, guild_id: int, channel_id: int) -> Failure | None:
    """Why the bot cannot post in a server's channel, as far as it knows without trying."""
    guild = bot.get_guild(guild_id)
    if not guild or guild.unavailable or not guild.me:
        return None
    if not (channel := guild.get_channel(channel_id)):
        return Failure.CHANNEL_GONE
    return None if channel.permissions_for(guild.me).send_messages else Failure.FORBIDDEN


@contextmanager
def _ignoring_refusals() -> Iterator[None]:
    try:
        yield
    except DeliveryError as error:
        if error.may_pass:
            raise


class TableChannel:
    def __init__(self, channel: discord.PartialMessageable, access: Access) -> None:
        self._channel = channel
        self._access = access
        self._guild_id = channel.guild_id or 0
        self._shut_out = False
        self._unconfirmed: tuple[Screen, int] | None = None
        self.allowed = self._last_allowed = PERMISSIONS
        self.missing: tuple[str, ...] = ()
        self.token: Token | None = None
        """The newest token of a public message. Others would see a follow-up to a private one as a reply to nothing."""

    @property
    def has_bot(self) -> bool:
        return self._access.is_member(self._guild_id)

    @property
    def bot_may_post(self) -> bool:
        return self.has_bot and not self._shut_out

    @property
    def can_post(self) -> bool:
        return self.bot_may_post or bool(self.token and self.token.seconds_left and self.token.follow_ups_left)

    def learn(self, interaction: discord.Interaction) -> bool:
        """Take the bot's permissions from an interaction. Returns whether they changed."""
        missing = missing_permissions(interaction)
        changed = missing != self.missing
        if changed:
            self.allowed = interaction.app_permissions & PERMISSIONS
            self.missing = missing
            self._shut_out = bool(set(missing) - {"embed_links", "attach_files"})
        return changed

    async def post(self, screen: Screen, nonce: int | None = None) -> Posted:
        """Post a screen. With the same `nonce`, not even a restart posts it twice. Only the bot's token sends one."""

        async def by_token(token: Token) -> Posted:
            return await self._deliver(screen, None, lambda parcel: token.post(parcel.as_new(), private=False))

        async def by_bot() -> Posted:
            # A retry carries the same nonce, so Discord does not post it twice.
            if not self._unconfirmed or self._unconfirmed[0] != screen:
                self._unconfirmed = screen, secrets.randbits(63)
            send = partial(self._channel.send, nonce=nonce or self._unconfirmed[1])
            message = await self._deliver(screen, None, lambda parcel: bot_request(send(**parcel.as_new())))
            self._unconfirmed = None
            return Posted(message.id)

        return await self._either(None if nonce and self.bot_may_post else self.token, by_token, by_bot)

    async def edit(self, posted: Posted, screen: Screen, shown: Screen | None) -> None:
        async def by_bot() -> None:
            edit = self._channel.get_partial_message(posted.id).edit
            await self._deliver(screen, shown, lambda parcel: bot_request(edit(**parcel.as_edit())))

        await self._either(posted.token, lambda token: self.edit_by(token, posted.id, screen, shown), by_bot)

    async def edit_by(self, token: Token, message_id: int, screen: Screen, shown: Screen | None) -> None:
        await self._deliver(screen, shown, lambda parcel: token.edit(message_id, parcel.as_edit()))

    async def delete(self, posted: Posted) -> None:
        """Delete a message. Only a temporary failure is raised: a message that cannot be deleted just stays."""

        async def by_bot() -> None:
            # A refusal says nothing of what the bot may post: the message may be another application's.
            with _ignoring_refusals():
                await bot_request(self._channel.get_partial_message(posted.id).delete())

        with _ignoring_refusals():
            await self._either(posted.token, lambda token: token.delete(posted.id), by_bot)

    async def _deliver(self, screen: Screen, shown: Screen | None, attempt: Callable[[Parcel], Awaitable[T]]) -> T:
        """Send within the bot's permissions as they are now, as Discord drops a forbidden embed without an error."""
        allowed = self.allowed & self._access.permissions_in(self._guild_id, self._channel.id)
        kept = shown if allowed == self._last_allowed else None  # With other permissions, the picture may have to go.
        self._last_allowed = allowed
        return await Parcel(screen, allowed, kept).deliver(self._access, self._guild_id, attempt)

    async def _either(
        self, token: Token | None, by_token: Callable[[Token], Awaitable[T]], by_bot: Callable[[], Awaitable[T]]
    ) -> T:
        if token and token.seconds_left:
            try:
                return await by_token(token)
            except DeliveryError as error:
                if error.failure not in (Failure.DEAD_TOKEN, Failure.NO_FOLLOW_UPS):
                    raise
        while self.bot_may_post:
            await self._access.turn_on_bot_token()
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
