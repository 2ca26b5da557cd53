"""Which servers and channels are still there. Only Discord's plain word counts as gone."""

from collections.abc import Coroutine
from typing import Any

from bot.base.venue import Venue
from bot.client import GolfBot
from cogs.delivery.failures import DeliveryError, Failure, bot_request


class Directory:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot

    def lists_server(self, guild_id: int) -> bool:
        """A server in an outage is still listed."""
        return self._bot.access.is_member(guild_id)

    async def is_server_gone(self, guild_id: int) -> bool:
        return await self._failure_of(self._bot.fetch_guild(guild_id)) in (Failure.CHANNEL_GONE, Failure.FORBIDDEN)

    async def is_channel_gone(self, venue: Venue) -> bool:
        guild = self._bot.get_guild(venue.club_id)
        if guild is None or guild.unavailable or guild.get_channel(venue.channel_id):
            return False
        return await self._failure_of(self._bot.fetch_channel(venue.channel_id)) is Failure.CHANNEL_GONE

    async def _failure_of(self, call: Coroutine[Any, Any, object]) -> Failure | None:
        await self._bot.access.turn_on_bot_token()
        try:
            await bot_request(call)
        except DeliveryError as error:
            return error.failure
        return None
