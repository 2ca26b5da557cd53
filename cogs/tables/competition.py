"""How the daily round, the tour and tournaments add to the screens of their matches. `wiring.py` attaches each."""

from collections.abc import Callable

from bot.client import GolfBot
from bot.tables.table import Table
from cogs.kit.language import Language
from cogs.kit.screen import Screen
from cogs.tables.screens.final import share_screen

AddToGrid = Callable[[Screen, Table, int, Language], Screen]
"""Given a seat's grid, its table, the seat and its language, this returns the screen to show."""


class Competition:
    """What a competition adds to the screens of its matches. This base class adds nothing, for ordinary matches."""

    def __init__(self, bot: GolfBot) -> None:
        self.bot = bot

    async def look_up(self, table: Table) -> AddToGrid | None:
        """Fetch what the table's grids need, just before they are drawn."""
        return None

    async def to_share(self, table: Table, language: Language) -> Screen:
        return share_screen(table, language)
