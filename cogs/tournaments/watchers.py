"""The private views of those who watch a game night."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.base.tasks import Tasks
from bot.tournaments.tournament import Tournament
from cogs.kit.delivery.channel import TableChannel
from cogs.kit.delivery.live import PrivateMessage
from cogs.kit.delivery.reply import Reply
from cogs.kit.delivery.token import Posted
from cogs.kit.language import Language
from cogs.kit.screen import Screen

LONGEST_GAP = 0.08
LONGEST_ROUND = 4
"""The seconds between two watchers' edits, and for all of them."""


@dataclass
class Watching:
    language: Language
    match_id: int | None
    last_match_id: int | None = None
    """The match that they watched to its end, in the round before."""


class Watchers:
    """Each person has one view that follows the play, for as long as its token lasts."""

    def __init__(self, draw: Callable[[Watching], Screen], channel: TableChannel, tasks: Tasks, key: int) -> None:
        self._draw = draw
        self._new_view = partial(PrivateMessage, channel=channel, tasks=tasks, table_id=key)
        self._tasks = tasks
        self._views: dict[int, tuple[PrivateMessage, Watching]] = {}

    async def show(self, reply: Reply, user_id: int, match_id: int | None) -> None:
        """Answer with a view: in place of the one that was clicked, or else as a new one."""
        old, _ = self._views.get(user_id, (None, None))
        watching = Watching(reply.language, match_id)
        draw = partial(self._draw, watching)
        view = old if old and old.is_message(reply.message_id) else self._new_view(draw)
        view.draw = draw
        self._views[user_id] = view, watching
        if reply.clicked_private and reply.message_id:
            view.posted = view.posted or Posted(reply.message_id)
            await view.answer(reply)
        else:
            await view.open(reply)
        if old and old is not view:
            self._tasks.spawn(old.close())

    def refresh(self, tournament: Tournament) -> None:
        """Redraw the views. In a new round, each moves to the leading table."""
        for user_id, (view, watching) in list(self._views.items()):
            if view.posted and not view.posted.live_token:
                del self._views[user_id]
            elif watching.match_id not in tournament.tables:
                watching.last_match_id = watching.match_id or watching.last_match_id
                watching.match_id = tournament.leading_table
        if self._views:
            self._tasks.spawn(_redraw_in_turn([view for view, _ in self._views.values()]))


async def _redraw_in_turn(views: Sequence[PrivateMessage]) -> None:
    """All at once, they would keep a player's click waiting."""
    for view in views:
        view.writer.request()
        await asyncio.sleep(min(LONGEST_GAP, LONGEST_ROUND / len(views)))
