"""The Discord client, and the services that its cogs use."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.account.people import People
from bot.base.access import Access
from bot.base.errors import SettingsError, StorageError
from bot.base.tasks import Tasks
from bot.base.venue import Shard
from bot.boards.storage import results
from bot.db import applications
from bot.db.database import Database
from bot.pictures.fonts import use_second_font
from bot.settings import Settings
from bot.status.service import Vitals
from bot.tables.live import Tables
from bot.tables.timers import TableTimers
from bot.tournaments.director import Director
from bot.tournaments.live import Tournaments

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
            # Messages are only counted, to tell when chat has buried a table. Their text is never read.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            shard_count=settings.golf_shard_count,
            shard_ids=settings.golf_shard_ids,  # type: ignore[arg-type]  # None is its default.
        )
        self.database = database
        self.vitals = Vitals()
        self.command_ids: dict[str, int] = {}
        share = len(self.own_shards) / (self.shard_count or 1)
        self.access = Access(self.get_guild, share)
        self.tasks = Tasks()
        self.tables = Tables(database, results)
        self.people = People(database)
        self.timers = TableTimers(self.tables, self.tasks, settings.golf_cpu_pace, settings.duel_pace)
        self.tournaments = Tournaments(self.tables)
        self.director = Director(self.tournaments, self.timers, self.tasks)
        self.board_listeners: list[Callable[[int], Awaitable[None]]] = []
        use_second_font(settings.golf_font)

    def shard(self, shard_id: int) -> Shard:
        return Shard(self.shard_count or 1, shard_id)

    @property
    def own_shards(self) -> list[Shard]:
        return [self.shard(shard_id) for shard_id in self.shard_ids or range(self.shard_count or 1)]

    @property
    def is_online(self) -> bool:
        return self.timers.online.issuperset(self.own_shards)

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    @property
    def user_install_url(self) -> str:
        url = discord.utils.oauth_url(self.application_id or 0, scopes=["applications.commands"])
        return f"{url}&integration_type=1"

    def is_owned_by(self, user_id: int) -> bool:
        """Whether the user owns the application or, if a team does, is a member who may see the token."""
        assert self.application is not None
        if team := self.application.team:
            roles = (discord.TeamMemberRole.admin, discord.TeamMemberRole.developer)
            joined = (m for m in team.members if m.membership_state is discord.TeamMembershipState.accepted)
            return user_id == team.owner_id or any(m.id == user_id and m.role in roles for m in joined)
        return user_id == self.application.owner.id

    async def boards_changed(self, guild_id: int) -> None:
        """Tell the listeners that a manager has ended a season, or changed who is on the boards."""
        for listener in self.board_listeners:
            await listener(guild_id)

    async def setup_hook(self) -> None:
        if not self.extensions:  # A login that is tried again comes here again.
            await self.load_extension("cogs.wiring")
        assert self.application is not None
        is_for_servers_only = self.application.guild_integration_config and not self.application.user_integration_config
        if is_for_servers_only:
            self.tree.allowed_installs.user = self.tree.allowed_contexts.private_channel = False
        await self.sync_commands()
        log.info("Invite the bot with %s", self.invite_url)
        if is_for_servers_only:
            log.warning("For Golf in DMs and any server, tick User Install on the Developer Portal's Installation page")
        else:
            log.info("People add it to their own accounts with %s", self.user_install_url)

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, as there are no prefix commands to look for."""

    async def finish(self) -> None:
        """Stop the clocks and finish the clicks in hand, before closing."""
        self.timers.stop()
        self.director.stop()
        await self.tasks.finish(FINISH_SECONDS)
        with suppress(StorageError, TimeoutError):
            await asyncio.wait_for(self.timers.beat(), 0.5)
        self.timers.online.clear()

    async def sync_commands(self) -> None:
        """Register the slash commands if ours or Discord's have changed. Discord limits how often that is done."""
        assert self.tree.translator is not None
        assert self.application_id is not None
        ours = [await c.get_translated_payload(self.tree, self.tree.translator) for c in self.tree.get_commands()]

        def digest(theirs: Iterable[Mapping[str, object]]) -> str:
            versions = sorted(f"{command['name']} {command['id']} {command.get('version')}" for command in theirs)
            return hashlib.sha256(json.dumps([ours, versions], sort_keys=True).encode()).hexdigest()

        registered = await self.http.get_global_commands(self.application_id)
        self.command_ids = {command["name"]: int(command["id"]) for command in registered}
        had_commands = "golf" in self.command_ids
        await self._notice_a_new_pairing(self.application_id, had_commands)
        if await applications.are_synced(self.database, self.application_id, digest(registered)):
            return
        try:
            registered = await self.http.bulk_upsert_global_commands(self.application_id, ours)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            cause = f"Discord refused the slash commands: {error.text} (error {error.code})"
            if not had_commands:
                raise SettingsError(cause) from None
            log.error("%s. Those that it had before stay in use.", cause)
        else:
            self.command_ids = {command["name"]: int(command["id"]) for command in registered}
            await applications.note_synced(self.database, self.application_id, digest(registered))

    async def _notice_a_new_pairing(self, application_id: int, had_commands: bool) -> None:
        """Warn if this bot and this database have not been used together, and take the database over."""
        known = await applications.applications(self.database)
        if application_id in known:
            return
        if known:
            log.warning(
                "This database was another application's. Open tables are posted again in the servers that have "
                "invited this bot, and end in the others, whose data is deleted in 30 days unless they invite it"
            )
        elif had_commands:
            log.warning(
                "This bot has run before, but its database is new. If that is a surprise, it was started in another "
                "folder or its disk was reset: stop it, and point GOLF_DATABASE at the old one, on a disk that lasts"
            )
        await applications.take_over(self.database, application_id)
