"""What a server has chosen for itself."""

from typing import NamedTuple

from bot.tables.setup import Setup


class Guild(NamedTuple):
    setup: Setup = Setup()
    channels: tuple[int, ...] = ()
    """Where matches may start; anywhere, if there are none."""
    season: int = 1
    language: str = ""
    """Of its public messages. Empty for that of whoever opens a table."""
    calls_off: bool = False
    """Its lobbies may not call players."""

    def public_locale(self, otherwise: str) -> str:
        return self.language or otherwise
