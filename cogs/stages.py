"""The stages of the tables that are in use."""

import asyncio

from bot.client import GolfBot
from bot.tables.service import KEPT_IN_MEMORY, MOST_IN_MEMORY
from bot.tables.table import Table
from bot.times import now
from cogs.stage import Stage

LINGER_SECONDS = 10


class Stages:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot
        self._oldest_first: dict[int, Stage] = {}
        self._by_channel: dict[int, set[Stage]] = {}
        bot.tables.listeners.append(self.show)
        bot.timers.reminders.append(self.show)

    def __len__(self) -> int:
        return len(self._oldest_first)

    def of(self, table: Table) -> Stage:
        stage = self._oldest_first.pop(table.id, None) or Stage(self._bot, table)
        if len(self) >= MOST_IN_MEMORY and (oldest := next((s for s in self._oldest_first.values() if s.idle), None)):
            self._forget(oldest)
        self._oldest_first[table.id] = stage
        self._by_channel.setdefault(table.channel_id, set()).add(stage)
        stage.update(table)
        return stage

    def show(self, table: Table) -> None:
        self.of(table).refresh()
        if not table.is_open:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._forget_if_unused, table.id)

    def count_message(self, channel_id: int, message_id: int) -> None:
        for stage in self._by_channel.get(channel_id, ()):
            if stage.public.posted and message_id > stage.public.posted.id:
                stage.public.messages_below += 1

    def forget_idle(self) -> None:
        for table_id in list(self._oldest_first):
            self._forget_if_unused(table_id)

    def _forget_if_unused(self, table_id: int) -> None:
        """A stage is kept only while it has something to send, or tokens that may yet be of use."""
        stage = self._oldest_first.get(table_id)
        if stage and stage.idle and (not stage.table.is_open or stage.used_at < now() - KEPT_IN_MEMORY):
            self._forget(stage)

    def _forget(self, stage: Stage) -> None:
        del self._oldest_first[stage.table.id]
        neighbours = self._by_channel[stage.table.channel_id]
        neighbours.remove(stage)
        if not neighbours:
            del self._by_channel[stage.table.channel_id]
