"""A table's one ping. An edit notifies nobody, so each ping is a new message, removed once it is answered."""

from cogs.delivery.failures import DeliveryError
from cogs.delivery.outlet import Outlet
from cogs.delivery.token import Posted
from cogs.screen import Screen


class Ping:
    def __init__(self, outlet: Outlet, message_id: int | None, turn: str) -> None:
        self._outlet = outlet
        self.posted = Posted(message_id) if message_id else None
        self.turn = turn
        """The last turn that was pinged for."""

    async def remove_unless(self, turn: str | None) -> None:
        if self.posted and turn != self.turn:
            await self._outlet.delete(self.posted)
            self.posted = None

    async def send(self, turn: str, screen: Screen) -> None:
        try:
            self.posted = await self._outlet.post(screen)
        except DeliveryError as error:
            if error.may_pass:
                raise
        self.turn = turn
