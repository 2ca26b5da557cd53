"""A screen on its way to Discord. If it is refused with its picture, it goes again without."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import discord

from bot.base.access import Access
from cogs.delivery.failures import DeliveryError, Failure
from cogs.delivery.payload import for_editing, for_sending
from cogs.screen import Screen

T = TypeVar("T")


class Parcel(NamedTuple):
    screen: Screen
    allowed: discord.Permissions
    shown: Screen | None = None

    def as_new(self) -> dict[str, Any]:
        return for_sending(self.screen, self.allowed)

    def as_edit(self) -> dict[str, Any]:
        return for_editing(self.screen, self.allowed, self.shown)

    def as_answer(self) -> dict[str, Any]:
        """The docs do not say that a click's answer keeps a picture which it leaves out, so it is always sent."""
        return for_editing(self.screen, self.allowed, None)

    async def deliver(self, access: Access, guild_id: int, attempt: "Callable[[Parcel], Awaitable[T]]") -> T:
        if not (self.screen.picture and self.allowed.attach_files):
            return await attempt(self)
        if not access.may_upload(guild_id):
            return await attempt(self._without_picture())
        try:
            return await attempt(self._replace(shown=None) if access.has_refused_uploads(guild_id) else self)
        except DeliveryError as error:
            if error.failure is not Failure.REFUSED:
                raise
        access.note_refused_upload(guild_id)
        return await attempt(self._without_picture())

    def _without_picture(self) -> "Parcel":
        return Parcel(self.screen, self.allowed & ~discord.Permissions(attach_files=True))
