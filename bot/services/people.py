"""People's own settings. Every click needs them, so they are kept in memory until `forget`."""

from bot.club.people import Preferences
from bot.storage import people
from bot.storage.database import Database


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, Preferences] = {}

    async def preferences(self, user_id: int) -> Preferences:
        if (known := self._known.get(user_id)) is not None:
            return known
        stored = await people.preferences(self._database, user_id)
        return self._known.setdefault(user_id, stored)  # A change made while we read is the newer.

    async def set_text_mode(self, user_id: int, on: bool) -> Preferences:
        chosen = (await people.preferences(self._database, user_id))._replace(text_mode=on)
        await people.save(self._database, user_id, chosen)
        self._known[user_id] = chosen
        return chosen

    def forget(self) -> None:
        """This is also how a change made through another process gets here."""
        self._known.clear()
