"""Who is asking, and from where."""

from typing import NamedTuple

from bot.base.errors import Refusal, RefusedError
from bot.base.venue import Install, Venue
from engine.seats import Cpu


class Player(NamedTuple):
    """Whoever has a seat. A CPU player has only a level, and a person who erased their data has nothing."""

    user_id: int | None = None
    name: str = ""
    username: str = ""
    level: Cpu | None = None


class Caller(NamedTuple):
    player: Player
    venue: Venue
    is_manager: bool = False
    parent_id: int | None = None
    """For a thread or a forum post, the channel that it is in."""
    locale: str = ""
    may_post: bool = True
    """Whether they can write in the channel. Someone who cannot can still press the buttons in it."""
    install: Install = Install.SERVER

    @property
    def user_id(self) -> int:
        assert self.player.user_id is not None
        return self.player.user_id

    @property
    def guild_id(self) -> int:
        return self.venue.guild_id

    @property
    def channel_ids(self) -> set[int]:
        return {self.venue.channel_id, self.parent_id or self.venue.channel_id}

    def require_manager(self) -> None:
        if not self.is_manager:
            raise RefusedError(Refusal.NOT_A_MANAGER)

    def require_same_server(self, venue: Venue) -> None:
        """Refuse a table of another server."""
        if venue.guild_id != self.guild_id:
            raise RefusedError(Refusal.NO_SUCH_TABLE)
