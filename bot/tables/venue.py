"""Where a table is: whose boards it counts for, its channel, and which process times it."""

from collections.abc import Iterable
from typing import NamedTuple


class Shard(NamedTuple):
    total: int
    id: int

    def holds(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.total == self.id


class Venue(NamedTuple):
    club_id: int
    """Whose boards, settings, limits and daily deals it has: a server's. Storage calls this `guild_id`."""
    channel_id: int

    def is_timed_by(self, shards: Iterable[Shard]) -> bool:
        """Only the process that gets a venue's clicks may run its clocks."""
        return any(shard.holds(self.club_id) for shard in shards)
