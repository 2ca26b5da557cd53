"""What a handler is given: who is asking, from where, and the means to answer."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

import discord

from bot.base.caller import Caller, Player
from bot.base.errors import Refusal, RefusedError
from bot.base.limits import Cost, Limits
from bot.base.venue import Install, Venue
from bot.client import GolfBot
from bot.db.database import Database
from bot.servers import settings
from bot.servers.guild import Guild
from bot.tables.live import Step, Tables
from bot.tables.table import Table
from cogs.kit.delivery.reply import Reply
from cogs.kit.language import Language, language_for
from cogs.kit.words.naming import distinct


class Watcher(Protocol):
    def answered(self, reply: Reply) -> None:
        """Called once the click is answered, when its token can be used to post."""

    def hide_names(self) -> None:
        """Stop showing players' names, as AutoMod has blocked the answer."""


@dataclass
class Context:
    bot: GolfBot
    limits: Limits
    reply: Reply
    guild_id: int
    """The server's id. A conversation outside a server counts as one, with its channel's id."""
    channel_id: int
    table_id: int | None = None
    """The table that the click is about, for the log."""
    touched: list[Watcher] = field(default_factory=list)
    """The messages of each table that the handler used. They are told how the answer went."""

    @cached_property
    def caller(self) -> Caller:
        interaction = self.reply.interaction
        user = interaction.user
        may = interaction.permissions
        thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
        return Caller(
            Player(user.id, user.display_name, user.name),
            Venue(self.guild_id, self.channel_id),
            is_manager=may.manage_guild,
            parent_id=thread.parent_id if thread else None,
            may_post=not interaction.guild_id or (may.send_messages_in_threads if thread else may.send_messages),
            install=self._install,
            locale=self.reply.locale,
        )

    @property
    def _install(self) -> Install:
        interaction = self.reply.interaction
        if not interaction.guild_id:
            return Install.DM
        if self.bot.access.is_member(interaction.guild_id):
            return Install.SERVER
        return Install.COMMANDS_ONLY if interaction.is_guild_integration() else Install.VISITED

    @property
    def user_id(self) -> int:
        return self.caller.user_id

    @property
    def tables(self) -> Tables:
        return self.bot.tables

    @property
    def database(self) -> Database:
        return self.bot.database

    @property
    def language(self) -> Language:
        return self.reply.language

    @property
    def values(self) -> list[str]:
        """What was picked in a menu."""
        data: dict[str, list[str]] = self.reply.interaction.data  # type: ignore[assignment]
        return data.get("values", [])

    @property
    def typed(self) -> str:
        """What was typed in a form."""
        data: dict[str, Any] = self.reply.interaction.data  # type: ignore[assignment]
        return str(data["components"][0]["component"]["value"])

    def spend(self, cost: Cost, *, is_for_play: bool = False) -> None:
        """Charge the user's rate limit, or refuse. Under too much load, only what a match in play needs goes ahead."""
        if self.bot.tasks.pressure.is_overloaded and not is_for_play:
            raise RefusedError(Refusal.BUSY)
        self.limits.spend(self.user_id, cost)

    async def public_language(self) -> Language:
        return language_for(await settings.public_locale(self.database, self.caller.guild_id, self.caller.locale))

    async def guild(self) -> Guild:
        return await settings.get(self.database, self.caller.guild_id)

    async def name_of(self, user_id: int) -> str:
        """A user's name as the leaderboards show it. Empty for someone with no results here."""
        member = await self.bot.people.member(self.caller.guild_id, user_id)
        return distinct(*member) if member else ""

    async def table(self, table_id: int) -> Table:
        return await self.tables.get_for(self.caller, table_id)

    async def change(self, table_id: int, step: Step) -> Table:
        return await self.tables.change_for(self.caller, table_id, step)
