"""Who is asking, and from where."""

from dataclasses import replace
from typing import NamedTuple

from bot.refusals import Refusal, RefusedError
from bot.tables import play
from bot.tables.table import Player, Status, Table
from bot.tables.venue import Place, Venue


class Caller(NamedTuple):
    player: Player
    venue: Venue
    is_manager: bool = False
    parent_id: int | None = None
    """For a thread or a forum post, the channel that it is in."""
    locale: str = ""
    may_post: bool = True
    """Someone who cannot write in a channel can still press the buttons that are in it."""
    place: Place = Place.SERVER

    @property
    def user_id(self) -> int:
        assert self.player.user_id is not None
        return self.player.user_id

    @property
    def club_id(self) -> int:
        return self.venue.club_id

    @property
    def place_ids(self) -> set[int]:
        return {self.venue.channel_id, self.parent_id or self.venue.channel_id}

    def require_manager(self) -> None:
        if not self.is_manager:
            raise RefusedError(Refusal.NOT_A_MANAGER)

    def reach(self, table: Table) -> Table:
        """Nothing crosses from one club to another."""
        if table.venue.club_id != self.club_id:
            raise RefusedError(Refusal.NO_SUCH_TABLE)
        return table

    def visit(self, table: Table) -> Table:
        """Note what a click tells: that this person is there, their name, and whether the bot is here."""
        table = play.without_the_erased(self.reach(table).with_name_of(self.player)).with_click_of(self.user_id)
        if not table.is_open:
            return table
        is_new = table.status is Status.LOBBY or table.version == 0
        setup = table.setup.fitted_to(self.place) if is_new else table.setup
        if table.place is self.place and table.setup == setup:
            return table
        return replace(table, place=self.place, setup=setup)
