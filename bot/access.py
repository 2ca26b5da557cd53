"""What Discord lets the bot do in a server, besides what its permissions say."""

import asyncio
from collections.abc import Callable

from discord.app_commands import Cooldown

from bot.times import HOUR, now

REQUESTS_A_SECOND = 45  # Discord allows the bot's token 50, and blocks an address that it has to refuse too often.


class Access:
    def __init__(self, is_member: Callable[[int], bool] = lambda guild_id: True, share: float = 1) -> None:
        """`share` is this process's part of the shards, and so of the token's requests."""
        self.is_member = is_member
        """A server can add the commands without the bot, whose own token is then of no use there."""
        self._uploads_refused_at: dict[int, float] = {}
        a_second = REQUESTS_A_SECOND * share
        at_once = max(1, int(a_second))
        self._requests = Cooldown(at_once, at_once / a_second)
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
