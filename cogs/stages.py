"""The stages of the tables that are in use."""

from bot.client import GolfBot
from bot.tables.service import KEPT_IN_MEMORY
from bot.tables.table import Table
from bot.times import now
from cogs.stage import Stage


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

    def count_message(self, channel_id: int, message_id: int) -> None:
        for stage in self._by_channel.get(channel_id, {}).values():
            if stage.public.posted and message_id > stage.public.posted.id:
                stage.public.messages_below += 1

    def forget_idle(self) -> None:
        """Drop the stages of closed tables, and those whose tokens have lapsed."""
        for channel_id, stages in list(self._by_channel.items()):
            for table_id, stage in list(stages.items()):
                if stage.idle and (not stage.table.is_open or stage.used_at < now() - KEPT_IN_MEMORY):
                    del stages[table_id]
            if not stages:
                del self._by_channel[channel_id]
