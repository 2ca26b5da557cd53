"""The figures in a status."""

from typing import NamedTuple


class Use(NamedTuple):
    players: int = 0
    matches: int = 0
    """Those that people played, practice included. A server's daily rounds are counted apart."""


class ServerStatus(NamedTuple):
    this_week: Use
    """The last seven days."""
    last_week: Use
    daily_today: int
    daily_yesterday: int


class BotStatus(NamedTuple):
    version: str
    started_at: float
    servers: int
    open_tables: int
    database_bytes: int
    is_sqlite: bool
    backed_up_at: float | None
    errors: int
    is_on_temporary_disk: bool
