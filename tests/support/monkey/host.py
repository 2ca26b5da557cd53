"""The bot's processes: one for each shard, all on one database."""

import asyncio
import contextvars

import discord

from bot.client import GolfBot
from bot.db.connect import connect
from bot.settings import Settings
from tests.support.monkey.loop import OWNER
from tests.support.standin import TOKEN


class Process:
    def __init__(self, shard):
        self.shard = shard
        self.bot = None
        self.is_up = False
        self.is_killed = False
        self.connections = []
        self._context = contextvars.Context()
        self._context.run(OWNER.set, self)

    def spawn(self, work):
        return asyncio.create_task(work, context=self._context.copy())

    def dispatch(self, event):
        if self.is_up:
            self._context.copy().run(self.bot.dispatch, event, self.shard)

    def receive(self, event, data):
        if self.is_up:
            self._context.copy().run(self.bot._connection.parsers[event], data)

    def kill(self):
        self.is_up = False
        self.is_killed = True
        self._tasks = asyncio.all_tasks()  # Or collecting them would run their `finally` blocks.
        for connection in self.connections:
            connection.close()


class Host:
    def __init__(self, wire, address, count, on_command):
        self.processes = [Process(shard) for shard in range(count)]
        self._wire = wire
        self._address = address
        self._on_command = on_command
        self._killed = []
        discord.VoiceClient.warn_nacl = False
        discord.VoiceClient.warn_dave = False

    def process_for(self, guild_id):
        return self.processes[(guild_id >> 22) % len(self.processes)]

    def tell(self, guild_id, event, data):
        self.process_for(guild_id).receive(event, data)

    async def start(self):
        for process in self.processes:
            await process.spawn(self._log_in(process))

    async def restart(self, old, downtime):
        old.kill()
        self._killed.append(old)
        await asyncio.sleep(downtime)
        new = Process(old.shard)
        self.processes[old.shard] = new
        await new.spawn(self._log_in(new))

    async def _log_in(self, process):
        settings = Settings(golf_shard_count=len(self.processes), golf_shard_ids=str(process.shard), _env_file=None)
        process.bot = GolfBot(settings, await connect(self._address))
        process.bot.add_listener(self._on_command, "on_app_command_completion")
        await process.bot.login(TOKEN)
        servers = {channel.guild_id for channel in self._wire.channels.values() if channel.has_bot}
        for guild_id in sorted(servers):
            if self.process_for(guild_id) is process:
                process.bot._connection._add_guild_from_data(self._wire.guild(guild_id))
        process.is_up = True
        process.dispatch("shard_connect")
        process.dispatch("shard_ready")
