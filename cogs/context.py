"""What a handler is given: who is asking, from where, and the means to answer."""

from dataclasses import dataclass, field

import discord

from bot.client import GolfBot
from bot.limits import Cost, Limits
from bot.refusals import No, RefusedError
from bot.storage import guilds
from bot.storage.guilds import Guild
from bot.tables.service import Step
from bot.tables.table import Player, Table
from cogs.delivery.reply import Reply
from cogs.stage import Stage
from cogs.stages import Stages


@dataclass
class Context:
    bot: GolfBot
    stages: Stages
    limits: Limits
    reply: Reply
    guild_id: int
    channel_id: int
    table_id: int | None = None
    """The table in question, for the log."""
    staged: list[Stage] = field(default_factory=list)

    @property
    def user_id(self) -> int:
        return self.reply.interaction.user.id

    @property
    def player(self) -> Player:
        user = self.reply.interaction.user
        return Player(user.id, user.display_name, user.name)

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        data: dict[str, list[str]] = self.reply.interaction.data  # type: ignore[assignment]
        return data.get("values", [])

    @property
    def place_ids(self) -> set[int]:
        """This channel and, for a thread or a forum post, the channel that it is in."""
        channel = self.reply.interaction.channel
        return {self.channel_id, channel.parent_id} if isinstance(channel, discord.Thread) else {self.channel_id}

    def spend(self, cost: Cost) -> None:
        self.limits.spend(self.user_id, cost)

    def require_manager(self) -> None:
        if not self.reply.interaction.permissions.manage_guild:
            raise RefusedError(No.NOT_A_MANAGER)

    async def guild(self) -> Guild:
        return await guilds.get(self.bot.database, self.guild_id)

    async def table(self, table_id: int | str) -> Table:
        self.table_id = int(table_id)
        return self._own(await self.bot.tables.get(self.table_id))

    async def change(self, table_id: int | str, step: Step) -> Table:
        self.table_id = int(table_id)
        return await self.bot.tables.change(self.table_id, lambda table: step(self._own(table)))

    async def tables_here(self) -> list[Table]:
        return await self.bot.tables.in_channel(self.guild_id, self.channel_id)

    async def own_table(self) -> Table | None:
        return next((table for table in await self.tables_here() if table.holds(self.user_id)), None)

    def stage(self, table: Table) -> Stage:
        stage = self.stages.of(table)
        stage.heard(self.reply)
        self.staged.append(stage)
        return stage

    def _own(self, table: Table) -> Table:
        if table.guild_id != self.guild_id:
            raise RefusedError(No.NO_SUCH_TABLE)
        return table
