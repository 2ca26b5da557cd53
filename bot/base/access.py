"""What Discord lets the bot do in a server."""

from collections.abc import Callable

import discord
from aiolimiter import AsyncLimiter
from cachetools import TTLCache

from bot.base.times import HOUR, MINUTE, now

# Discord allows the bot's token 50 requests in any second, and blocks an address that it has to refuse too often.
REQUESTS_AT_ONCE = 5
REQUESTS_A_SECOND = 44


class Access:
    def __init__(self, get_guild: Callable[[int], discord.Guild | None], share: float) -> None:
        """`share` is this process's part of the shards, and so of the token's requests."""
        self._get_guild = get_guild
        self._uploads_refused_at: dict[int, float] = {}
        self.shut_out: TTLCache[tuple[int, int, int], bool] = TTLCache(10_000, 5 * MINUTE, timer=now)
        """Servers, channels and the people who were lately found unable to see them, so as not to ask again."""
        at_once = max(1, REQUESTS_AT_ONCE * share)
        self._requests = AsyncLimiter(at_once, time_period=at_once / (REQUESTS_A_SECOND * share))

    def is_member(self, guild_id: int) -> bool:
        """Whether the bot is in the server. If that added only the commands, the bot's token is of no use there."""
        return self._get_guild(guild_id) is not None

    def permissions_in(self, guild_id: int, channel_id: int) -> discord.Permissions:
        """The bot's permissions in a channel, as the gateway last told them. An unknown channel allows all."""
        guild = self._get_guild(guild_id)
        channel = guild and guild.get_channel_or_thread(channel_id)
        is_orphan = isinstance(channel, discord.Thread) and channel.parent is None
        if not (guild and guild.me and channel) or is_orphan:
            return discord.Permissions.all()
        return channel.permissions_for(guild.me)

    def note_refused_upload(self, guild_id: int) -> None:
        self._uploads_refused_at[guild_id] = now()

    def has_refused_uploads(self, guild_id: int) -> bool:
        return guild_id in self._uploads_refused_at

    def may_upload(self, guild_id: int) -> bool:
        return self._uploads_refused_at.get(guild_id, 0) < now() - HOUR

    async def turn_on_bot_token(self) -> None:
        await self._requests.acquire()
