"""People's own settings, and their present names. Every click needs them, so they are kept in memory until `forget`."""

from collections.abc import Callable

from bot.club.people import Preferences
from bot.services.caller import Caller
from bot.storage import members, people
from bot.storage.database import Database
from bot.tables.table import Player


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, Preferences] = {}
        self._named: set[tuple[int, Player]] = set()

    async def preferences(self, user_id: int) -> Preferences:
        if (known := self._known.get(user_id)) is not None:
            return known
        stored = await people.preferences(self._database, user_id)
        return self._known.setdefault(user_id, stored)  # A change made while we read is the newer.

    async def note_name(self, caller: Caller) -> None:
        """Discord tells the bot of a new name only when its owner uses it."""
        if (key := (caller.club_id, caller.player)) not in self._named:
            stored = await members.find(self._database, caller.club_id, caller.user_id)
            if stored and stored != caller.player:
                await members.rename(self._database, caller.club_id, caller.player)
                self._named.discard((caller.club_id, stored))
            self._named.add(key)

    async def change(self, user_id: int, step: Callable[[Preferences], Preferences]) -> Preferences:
        chosen = step(await people.preferences(self._database, user_id))
        await people.save(self._database, user_id, chosen)
        self._known[user_id] = chosen
        return chosen

    def forget(self) -> None:
        """This is also how a change made through another process gets here."""
        self._known.clear()
        self._named.clear()
