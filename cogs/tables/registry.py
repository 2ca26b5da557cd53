"""The live messages of every table that is in use."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import cast

import discord
from discord.ext import commands

from bot.base.times import now
from bot.client import GolfBot
from bot.tables.live import KEPT_IN_MEMORY, MOST_IN_MEMORY
from bot.tables.mode import Mode
from bot.tables.table import Table
from bot.tables.waiting import is_only_a_pick_up
from cogs.kit.context import Context
from cogs.tables.competition import Competition
from cogs.tables.messages import TableMessages

LINGER_SECONDS = 10


class TableRegistry(commands.Cog):
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot
        self._oldest_first: dict[int, TableMessages] = {}
        self._by_channel: dict[int, set[TableMessages]] = {}
        self.competitions: defaultdict[Mode, Competition] = defaultdict(lambda: Competition(bot))

    def of(self, table: Table) -> TableMessages:
        known = self._oldest_first.pop(table.id, None)
        messages = known or TableMessages(self._bot, table, self.competitions[table.mode])
        if len(self._oldest_first) >= MOST_IN_MEMORY and (
            oldest := next((m for m in self._oldest_first.values() if m.idle), None)
        ):
            self._forget(oldest)
        self._oldest_first[table.id] = messages
        self._by_channel.setdefault(table.channel_id, set()).add(messages)
        messages.update(table)
        return messages

    def show(self, table: Table) -> None:
        known = self._oldest_first.get(table.id)
        if known and is_only_a_pick_up(known.table, table):
            self.of(table).refresh_for(table.match.board.turn)
        else:
            self.of(table).refresh()
        if not table.is_open:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._forget_if_unused, table.id)

    def in_channel(self, channel_id: int) -> list[TableMessages]:
        return list(self._by_channel.get(channel_id, ()))

    def among(self, table_ids: Iterable[int]) -> list[TableMessages]:
        return [self._oldest_first[table_id] for table_id in table_ids if table_id in self._oldest_first]

    def copies(self) -> list[Table]:
        return [messages.table for messages in self._oldest_first.values()]

    def renew(self, table: Table) -> None:
        """Replace a stale copy. A table that has ended stays as it was posted, and another process's is left to it."""
        if messages := self._oldest_first.get(table.id):
            messages.update(table)
            if table.is_open and table.is_timed_by(self._bot.own_shards):
                messages.refresh()

    def can_show(self, table: Table) -> bool:
        messages = self._oldest_first.get(table.id)
        return table.install.has_bot or (messages is not None and messages.public.seconds_in_reach > 0)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._bot.user:
            for messages in self.in_channel(message.channel.id):
                messages.count_message(message.id)

    def forget_idle(self) -> None:
        for table_id in list(self._oldest_first):
            self._forget_if_unused(table_id)

    def _forget_if_unused(self, table_id: int) -> None:
        """Forget a table's messages, unless they have something to send, or tokens that may yet be of use."""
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


def registry_of(bot: GolfBot) -> TableRegistry:
    return cast(TableRegistry, bot.cogs[TableRegistry.__name__])


def messages_of(context: Context, table: Table) -> TableMessages:
    messages = registry_of(context.bot).of(table)
    messages.heard(context.reply)
    context.touched.append(messages)
    return messages


@asynccontextmanager
async def claim(context: Context, table_id: int) -> AsyncIterator[TableMessages]:
    """Keep background edits off the clicked message, so that the answer is what shows the change."""
    messages = messages_of(context, await context.table(table_id))
    with messages.claim(context.reply.message_id):
        yield messages
