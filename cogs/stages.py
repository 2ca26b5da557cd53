"""The stages of the tables that are in use."""

import asyncio

from bot.client import GolfBot
from bot.tables.service import KEPT_IN_MEMORY
from bot.tables.table import Table
from bot.times import now
from cogs.stage import Stage

LINGER_SECONDS = 10


class Stages:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot
        self._by_channel: dict[int, dict[int, Stage]] = {}
        bot.tables.listeners.append(self.show)
        bot.timers.reminders.append(self.show)

    def __len__(self) -> int:
        return sum(map(len, self._by_channel.values()))

    def of(self, table: Table) -> Stage:
        stages = self._by_channel.setdefault(table.channel_id, {})
        if table.id not in stages:
            stages[table.id] = Stage(self._bot, table)
        stages[table.id].update(table)
        return stages[table.id]

    def show(self, table: Table) -> None:
        self.of(table).refresh()
        if not table.is_open:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._forget_if_idle, table.channel_id, table.id)

    def count_message(self, channel_id: int, message_id: int) -> None:
        for stage in self._by_channel.get(channel_id, {}).values():
            if stage.public.posted and message_id > stage.public.posted.id:
                stage.public.messages_below += 1

    def forget_idle(self) -> None:
        for stage in [stage for stages in self._by_channel.values() for stage in stages.values()]:
            self._forget_if_idle(stage.table.channel_id, stage.table.id)

    def _forget_if_idle(self, channel_id: int, table_id: int) -> None:
        """A stage is kept only while it has something to send, or tokens that may yet be of use."""
        stages = self._by_channel.get(channel_id, {})
        stage = stages.get(table_id)
        if stage and stage.idle and (not stage.table.is_open or stage.used_at < now() - KEPT_IN_MEMORY):
            del stages[table_id]
            if not stages:
                del self._by_channel[channel_id]
