"""The Discord client, and the services that its cogs use."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.errors import StorageError
from bot.pictures.fonts import use_second_font
from bot.services.people import People
from bot.services.tables import Tables
from bot.services.timers import Timers
from bot.settings import Settings
from bot.storage import commands as synced
from bot.storage.database import Database
from bot.tables.venue import Shard
from bot.tasks import Tasks

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)
FINISH_SECONDS = 2.5


class GolfBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, database: Database) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to tell when chat has buried a table. Their text is never received.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            shard_count=settings.golf_shard_count,
            shard_ids=settings.golf_shard_ids,  # type: ignore[arg-type]  # None is its default.
        )
        self.database = database
        self.tasks = Tasks()
        self.tables = Tables(database)
        self.people = People(database)
        self.timers = Timers(self.tables, self.tasks, settings.golf_cpu_pace)
        use_second_font(settings.golf_font)

    def shard(self, shard_id: int) -> Shard:
        return Shard(self.shard_count or 1, shard_id)

    @property
    def own_shards(self) -> list[Shard]:
        return [self.shard(shard_id) for shard_id in self.shard_ids or range(self.shard_count or 1)]

    @property
    def is_online(self) -> bool:
        return self.timers.online.issuperset(self.own_shards)

    async def setup_hook(self) -> None:
        await self.load_extension("cogs.extension")
        assert self.application_id is not None
        await self._sync_commands(self.application_id)
        log.info("Invite the bot with %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def finish(self) -> None:
        """Stop the clocks and finish the clicks in hand, before closing."""
        self.timers.stop()
        await self.tasks.finish(FINISH_SECONDS)
        with suppress(StorageError, TimeoutError):
            await asyncio.wait_for(self.timers.beat(), 0.5)
        self.timers.online.clear()

    async def _sync_commands(self, application_id: int) -> None:
        """Only when they changed, since Discord limits how often they may be registered."""
        assert self.tree.translator is not None
        payload = [await c.get_translated_payload(self.tree, self.tree.translator) for c in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        if not await synced.are_synced(self.database, application_id, digest):
            await self.tree.sync()
            await synced.note_synced(self.database, application_id, digest)
