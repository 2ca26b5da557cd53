"""What Discord tells the bot besides clicks: connections, and channels and servers that come and go."""

import asyncio
import logging

import discord
from discord.ext import commands, tasks

from bot.storage import guilds, matches
from bot.storage.database import StorageError
from bot.storage.shards import Shard
from bot.tables import play
from bot.tables.service import Step
from cogs.desk import Desk

log = logging.getLogger(__name__)

UPKEEP_MINUTES = 5
RETRY_SECONDS = 2


class Events(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk, self.bot = desk, desk.bot
        self._listed: set[Shard] = set()  # The shards whose servers Discord has told us.

    async def cog_load(self) -> None:
        self.upkeep.start()

    async def cog_unload(self) -> None:
        self.upkeep.cancel()

    @tasks.loop(minutes=UPKEEP_MINUTES)
    async def upkeep(self) -> None:
        self.bot.tables.forget_idle()
        self.desk.stages.forget_idle()
        self.desk.limits.forget_idle()
        try:
            await self.bot.timers.beat()
            for shard in self._listed & self.bot.timers.online:
                await self._check_servers(shard)
                await guilds.purge(self.bot.database, shard)
        except StorageError as error:
            log.error("Upkeep failed, and will be tried again: %s", error)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def resume_clocks(self, shard_id: int) -> None:
        shard = self.bot.shard(shard_id)
        while shard not in self.bot.timers.online and not self.bot.tasks.closing:
            try:
                await self.bot.timers.resume(shard)
            except StorageError as error:
                log.error("Matches cannot resume yet: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.bot.timers.pause(self.bot.shard(shard_id))

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        log.info("Shard %d is ready", shard_id)
        self._listed.add(self.bot.shard(shard_id))
        await self._check_servers(self.bot.shard(shard_id))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._set_present(guild.id, True)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._set_present(guild.id, False)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._in_channel(channel.guild.id, channel.id, play.void)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._in_channel(event.guild_id, event.thread_id, play.void)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = event.data["thread_metadata"].get("locked", False)
        await self._in_channel(event.guild_id, event.thread_id, lambda table: play.set_locked(table, locked))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.bot.user:
            self.desk.stages.count_message(message.channel.id, message.id)

    async def _check_servers(self, shard: Shard) -> None:
        """Catch up on who added or removed the bot unnoticed. A server in an outage is still listed."""
        for guild_id, was_present in (await guilds.presence(self.bot.database, shard)).items():
            if (is_present := self.bot.get_guild(guild_id) is not None) != was_present:
                await self._set_present(guild_id, is_present)

    async def _set_present(self, guild_id: int, present: bool) -> None:
        await guilds.set_present(self.bot.database, guild_id, present)
        if not present:
            for table in await self.bot.tables.get_all(await matches.open_in_guild(self.bot.database, guild_id)):
                await self.bot.tables.change(table.id, play.void)

    async def _in_channel(self, guild_id: int, channel_id: int, step: Step) -> None:
        for table in await self.bot.tables.in_channel(guild_id, channel_id):
            await self.bot.tables.change(table.id, step)
