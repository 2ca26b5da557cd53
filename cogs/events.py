"""What Discord tells the bot besides commands: clicks, connections, and channels and servers that come and go."""

import logging

import discord
from discord import app_commands
from discord.ext import commands, tasks
from tenacity import before_sleep_log, retry, retry_if_exception_type, wait_fixed

from bot.app.upkeep import keep_dates, purge
from bot.base.errors import Refusal, RefusedError, StorageError
from bot.base.limits import Cost
from bot.base.venue import Shard, Venue
from bot.boards import moderation
from bot.client import GolfBot
from bot.clubhouse import service as clubhouse
from bot.privacy import service as privacy
from bot.tables import presence
from bot.tournaments import organising, weekly
from cogs.clubhouse.herald import Herald
from cogs.help.greeting import greet
from cogs.kit import buttons
from cogs.kit.context import Context
from cogs.kit.delivery.failures import Failure, failure_of
from cogs.kit.dispatch import Dispatcher
from cogs.tables.registry import registry_of
from cogs.tournaments.registry import tournaments_of

log = logging.getLogger(__name__)

UPKEEP_MINUTES = 5
RETRY_SECONDS = 2
_WITH_AN_ID = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Events(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher
        self.bot = dispatcher.bot
        self._listed: set[Shard] = set()  # The shards whose servers Discord has told us.

    async def cog_load(self) -> None:
        self.bot.tree.error(self._on_command_error)
        self.upkeep.start()

    async def cog_unload(self) -> None:
        self.upkeep.cancel()

    @tasks.loop(minutes=UPKEEP_MINUTES)
    async def upkeep(self) -> None:
        self.bot.tournaments.forget(lambda tournament: not tournament.is_open)
        registries = registry_of(self.bot), tournaments_of(self.bot)
        for holder in (self.dispatcher, *registries):
            holder.forget_idle()
        try:
            await privacy.refresh_memory(self.bot.people, self.bot.tournaments, *registries)
            await self.bot.timers.beat()
            for shard in self._listed & self.bot.timers.online:
                await self._check_servers(shard)
                await purge(self.bot.database, shard)
                await moderation.finish_interrupted(self.bot.database, shard)
                await keep_dates(self.bot.database, shard)
                await weekly.open_due(self.bot.tournaments, shard, self.bot.access.is_member)
                self.bot.tasks.spawn(Herald(self.bot).catch_up_all(shard))
        except StorageError as error:
            log.error("Upkeep failed, and will be tried again: %s", error)
        except Exception:  # Or discord.py would end the loop for good.
            log.exception("Upkeep failed, and will be tried again")

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_heard_again")
    async def resume_clocks(self, shard_id: int) -> None:
        await self._resume(self.bot.shard(shard_id))

    @retry(
        retry=retry_if_exception_type(StorageError),
        wait=wait_fixed(RETRY_SECONDS),
        before_sleep=before_sleep_log(log, logging.ERROR),
    )
    async def _resume(self, shard: Shard) -> None:
        if shard not in self.bot.timers.online and not self.bot.tasks.closing:
            await self.bot.timers.resume(shard)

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
        await presence.set_present(self.bot.tables, guild.id, True)
        await greet(self.bot, guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await presence.set_present(self.bot.tables, guild.id, False)

    @commands.Cog.listener()
    async def on_guild_role_update(self, _: discord.Role, role: discord.Role) -> None:
        await clubhouse.roles_changed(self.bot.database, role.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(Venue(channel.guild.id, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(Venue(event.guild_id, event.thread_id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        locked = event.data["thread_metadata"].get("locked", False)
        await presence.thread_locked(self.bot.tables, Venue(event.guild_id, event.thread_id), locked)
        if locked:
            await organising.thread_locked(self.bot.tournaments, Venue(event.guild_id, event.thread_id))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _WITH_AN_ID and interaction.data:
            await self.dispatcher.handle(interaction, buttons.follow, str(interaction.data.get("custom_id")))

    async def _channel_deleted(self, venue: Venue) -> None:
        await organising.channel_deleted(self.bot.tournaments, venue)
        await presence.channel_deleted(self.bot.tables, venue)

    async def _check_servers(self, shard: Shard) -> None:
        await presence.catch_up(self.bot.tables, shard, Directory(self.bot))

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that failed before it reached the dispatcher."""
        await self.dispatcher.handle(interaction, _explain, error)


class Directory:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot

    def lists_server(self, guild_id: int) -> bool:
        """Whether the gateway lists the bot in a server. A server in an outage is still listed."""
        return self._bot.access.is_member(guild_id)

    async def is_server_gone(self, guild_id: int) -> bool:
        failure = await failure_of(self._bot.access, self._bot.fetch_guild(guild_id))
        return failure in (Failure.CHANNEL_GONE, Failure.FORBIDDEN)

    async def is_channel_gone(self, venue: Venue) -> bool:
        guild = self._bot.get_guild(venue.guild_id)
        if guild is None or guild.unavailable or guild.get_channel(venue.channel_id):
            return False
        return await failure_of(self._bot.access, self._bot.fetch_channel(venue.channel_id)) is Failure.CHANNEL_GONE


async def _explain(context: Context, error: Exception) -> None:
    if not isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        raise error
    context.spend(Cost.HEAVY)
    context.bot.tasks.spawn(context.bot.sync_commands())
    raise RefusedError(Refusal.UNKNOWN_COMMAND)
