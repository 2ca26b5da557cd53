"""Where a table is: whose boards it counts for, its channel, and which process times it."""

from enum import StrEnum, auto
from typing import NamedTuple


class Shard(NamedTuple):
    total: int
    id: int

    def holds(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.total == self.id

    @property
    def any_id(self) -> int:
        """An id that this shard holds."""
        return self.id << 22


class Install(StrEnum):
    SERVER = auto()
    COMMANDS_ONLY = auto()
    """A server that added the commands without the bot."""
    VISITED = auto()
    """A server where only a person has the app."""
    DM = auto()
    """Between people, in a group, or with the bot."""

    @property
    def has_bot(self) -> bool:
        """Whether the bot is a member. If not, it can post or edit a message only for 15 minutes after a click."""
        return self is Install.SERVER

    def usually_timed_as(self, guild_id: int) -> int:
        """The id whose shard gets the clicks from here: the server's, or 0, as Discord sends every DM to shard 0."""
        return 0 if self is Install.DM else guild_id


class Venue(NamedTuple):
    guild_id: int
    """The server, which has its own boards, settings and daily deals. A conversation outside a server counts as one."""
    channel_id: int
