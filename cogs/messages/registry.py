"""The live messages of every table and tournament that is in use."""

import asyncio
from collections.abc import Set

from bot.base.times import now
from bot.client import GolfBot
from bot.tables.live import KEPT_IN_MEMORY, MOST_IN_MEMORY
from bot.tables.table import Table
from bot.tables.waiting import is_only_a_pick_up
from bot.tournaments.tournament import Tournament
from cogs.messages.table import TableMessages
from cogs.messages.tournament import TournamentMessages

LINGER_SECONDS = 10


class MessageRegistry:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot
        self._oldest_first: dict[int, TableMessages] = {}
        self._by_channel: dict[int, set[TableMessages]] = {}
        self._tournaments: dict[int, TournamentMessages] = {}
        self._running_in: dict[int, TournamentMessages] = {}

    def __len__(self) -> int:
        return len(self._oldest_first)

    def of(self, table: Table) -> TableMessages:
        messages = self._oldest_first.pop(table.id, None) or TableMessages(self._bot, table)
        if len(self) >= MOST_IN_MEMORY and (oldest := next((m for m in self._oldest_first.values() if m.idle), None)):
            self._forget(oldest)
        self._oldest_first[table.id] = messages
        self._by_channel.setdefault(table.channel_id, set()).add(messages)
        messages.update(table)
        return messages

    def of_tournament(self, tournament: Tournament) -> TournamentMessages:
        if tournament.id not in self._tournaments:
            self._tournaments[tournament.id] = TournamentMessages(self._bot, tournament, self._refresh_grids)
            if tournament.is_open:
                self._running_in[tournament.venue.channel_id] = self._tournaments[tournament.id]
        return self._tournaments[tournament.id]

    def show(self, table: Table) -> None:
        known = self._oldest_first.get(table.id)
        if known and is_only_a_pick_up(known.table, table):
            self.of(table).refresh_for(table.match.board.turn)
        else:
            self.of(table).refresh()
        if not table.is_open:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._forget_if_unused, table.id)

    def show_tournament(self, tournament: Tournament) -> None:
        self.of_tournament(tournament).show(tournament)

    def tables(self) -> list[Table]:
        return [messages.table for messages in self._oldest_first.values()]

    def tournaments(self) -> list[Tournament]:
        return [messages.tournament for messages in self._tournaments.values()]

    def renew(self, table: Table) -> None:
        """Replace a stale copy. A table that has ended stays as it was posted, and another process's is left to it."""
        if messages := self._oldest_first.get(table.id):
            messages.update(table)
            if table.is_open and table.is_timed_by(self._bot.own_shards):
                messages.refresh()

    def renew_tournament(self, tournament: Tournament) -> None:
        """Replace a stale copy. One that is still running was shown when it was loaded."""
        if messages := self._tournaments.get(tournament.id):
            messages.tournament = tournament

    def can_show(self, table: Table) -> bool:
        messages = self._oldest_first.get(table.id)
        return table.place.has_bot or (messages is not None and messages.public.seconds_in_reach > 0)

    def count_message(self, channel_id: int, message_id: int) -> None:
        for messages in self._by_channel.get(channel_id, ()):
            messages.count_message(message_id)
        if running := self._running_in.get(channel_id):
            running.public.messages_below += 1

    def forget_idle(self) -> None:
        for table_id in list(self._oldest_first):
            self._forget_if_unused(table_id)
        self._tournaments = {key: m for key, m in self._tournaments.items() if m.tournament.is_open or not m.idle}
        self._running_in = {key: m for key, m in self._running_in.items() if m.tournament.is_open}

    def _refresh_grids(self, tournament: Tournament, match_ids: Set[int] | None) -> None:
        """Those that are waiting for the next round, or for the end."""
        in_channel = self._by_channel.get(tournament.venue.channel_id, ())
        for messages in in_channel if match_ids is None else filter(None, map(self._oldest_first.get, match_ids)):
            fixture = None if messages.table.is_open else messages.table.fixture
            if fixture and fixture.tournament_id == tournament.id and fixture.round >= tournament.round - 1:
                messages.refresh()

    def _forget_if_unused(self, table_id: int) -> None:
        """They are kept only while they have something to send, or tokens that may yet be of use."""
        messages = self._oldest_first.get(table_id)
        if not (messages and messages.idle):
            return
        if not (messages.table.is_open or messages.table.fixture) or messages.used_at < now() - KEPT_IN_MEMORY:
            self._forget(messages)

    def _forget(self, messages: TableMessages) -> None:
        del self._oldest_first[messages.table.id]
        neighbours = self._by_channel[messages.table.channel_id]
        neighbours.remove(messages)
        if not neighbours:
            del self._by_channel[messages.table.channel_id]
