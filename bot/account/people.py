"""People's own settings, and their present names. Every click needs them, so they are kept in memory until `forget`."""

from collections.abc import Awaitable, Callable

from bot.account import storage
from bot.account.preferences import Preferences
from bot.base.caller import Caller, Player
from bot.boards.storage import members
from bot.db.database import Database


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, Preferences] = {}
        self._named: dict[tuple[int, int], Player] = {}
        self.listeners: list[Callable[[Caller], Awaitable[None]]] = []
        """Each hears of someone who uses the bot in a server: every few minutes, or when their name changes."""

    async def preferences(self, user_id: int) -> Preferences:
        if (known := self._known.get(user_id)) is not None:
            return known
        stored = await storage.preferences(self._database, user_id)
        return self._known.setdefault(user_id, stored)  # A change made while we read is the newer.

    async def note_name(self, caller: Caller) -> None:
        """Store the caller's present name. Discord tells the bot of a new one only when its owner uses the bot."""
        key = caller.guild_id, caller.user_id
        if self._named.get(key) == caller.player:
            return
        stored = await members.find(self._database, caller.guild_id, caller.user_id)
        if stored and stored != caller.player:
            await members.rename(self._database, caller.guild_id, caller.player)
        for listener in self.listeners:
            await listener(caller)
        self._named[key] = caller.player

    async def member(self, guild_id: int, user_id: int) -> tuple[Player, bool] | None:
        """Find someone with results in a server, and say whether anyone else there has their name."""
        player = await members.find(self._database, guild_id, user_id)
        return player and (player, await members.has_namesake(self._database, guild_id, player))

    async def change(self, user_id: int, step: Callable[[Preferences], Preferences]) -> Preferences:
        chosen = step(await storage.preferences(self._database, user_id))
        await storage.save(self._database, user_id, chosen)
        self._known[user_id] = chosen
        return chosen

    def forget(self) -> None:
        """Empty the memory, which is also how a change made through another process gets here."""
        self._known.clear()
        self._named.clear()
