"""What Discord lets the bot do in a server, besides what its permissions say."""

import asyncio
from collections.abc import Callable

from discord.app_commands import Cooldown

from bot.times import HOUR, now

REQUESTS_A_SECOND = 45  # Discord allows the bot's token 50, and blocks an address that it has to refuse too often.


class Access:
    def __init__(self, is_member: Callable[[int], bool] = lambda guild_id: True) -> None:
        self.is_member = is_member
        """A server can add the commands without the bot, whose own token is then of no use there."""
        self._uploads_refused_at: dict[int, float] = {}
        self._requests = Cooldown(REQUESTS_A_SECOND, 1)
        self._in_line = asyncio.Lock()

    def note_refused_upload(self, guild_id: int) -> None:
        self._uploads_refused_at[guild_id] = now()

    def has_refused_uploads(self, guild_id: int) -> bool:
        return guild_id in self._uploads_refused_at

    def may_upload(self, guild_id: int) -> bool:
        return self._uploads_refused_at.get(guild_id, 0) < now() - HOUR

    async def turn_on_bot_token(self) -> None:
        async with self._in_line:
            while wait := self._requests.update_rate_limit(asyncio.get_running_loop().time()):  # noqa: ASYNC110
                await asyncio.sleep(wait)
