"""The bot as a real process against the stand-in, and people who play by what is on the screen."""

import asyncio
import contextlib
import os
import random
import socket
import sys
import time
from pathlib import Path
from subprocess import PIPE, STDOUT

from bot.db.connect import connect
from tests.support.standin import TOKEN
from tests.support.world import User

# Points discord.py at the stand-in, then runs a module as `python -m` would.
LAUNCHER = """
import runpy, sys, discord.gateway, discord.http, yarl
url, module, *arguments = sys.argv[1:]
discord.http.Route.BASE = f"http://{url}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{url}/")
sys.argv = [module, *arguments]
runpy.run_module(module, run_name="__main__", alter_sys=True)
"""


async def until(condition, seconds=30):
    """Wait for something to be true, and return it."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.01)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def drop_the_locks(address):
    """As a restart of the database does."""
    database = await connect(address)
    await database.fetch(
        """SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_database ON database = pg_database.oid
           WHERE locktype = 'advisory' AND objsubid = 2 AND datname = current_database()"""
    )
    await database.close()


class BotProcess:
    def __init__(self, discord, folder, module="bot", python=sys.executable, **env):
        self.discord = discord
        self.folder = Path(folder)
        self.command = [python, "-c", LAUNCHER, discord.url, module]
        usual = {"DISCORD_TOKEN": TOKEN, "GOLF_CPU_PACE": "0", "GOLF_DATABASE": "golf.db", "GOLF_THROWAWAY": "yes"}
        self.env = {**os.environ, **usual, **env}

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()  # Or it would wait for the stand-in for ever.
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def launch(self):
        with (self.folder / "log").open("ab") as log:
            options = {"cwd": self.folder, "env": self.env, "stdout": log, "stderr": log}
            self.process = await asyncio.create_subprocess_exec(*self.command, **options)

    async def start(self):
        connected = self.discord.calls["identified"]
        await self.launch()
        await until(lambda: self.discord.calls["identified"] > connected or self.process.returncode is not None)
        assert self.process.returncode is None, self.log

    async def subcommand(self, *arguments, typed=""):
        """Runs one to its end, and returns its exit status and all that it said."""
        pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": STDOUT}
        process = await asyncio.create_subprocess_exec(
            *self.command, *arguments, cwd=self.folder, env=self.env, **pipes
        )
        said, _ = await process.communicate(typed.encode())
        return process.returncode, said.decode()

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def usage(self):
        """CPU seconds and resident megabytes (Linux)."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Party:
    """People in a channel of their own. They mostly swap for a face-down card, and sometimes discard."""

    def __init__(self, discord, size=2, seed=0, guild_id=None, place="server"):
        self.discord = discord
        self.channel = discord.add_channel(guild_id, place)
        self.people = [User(name) for name in ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"][:size]]
        self.rng = random.Random(seed)
        self.turns = 0

    @property
    def over(self):
        return any("Final scores" in message.text for message in self.channel.newest_first()[:2])

    def public(self, label):
        return next((message for message in self.channel.newest_first() if message.buttons(label)), None)

    def grid(self, person):
        return next((m for m in self.channel.newest_first(person) if m.buttons("Refresh") or m.buttons("I'm")), None)

    async def press(self, person, label, message=None):
        message = message or await until(lambda: self.public(label))
        return await self.discord.click(person, message, message.buttons(label)[0])

    async def start(self, **options):
        host, *guests = self.people
        await self.discord.slash(host, self.channel, "golf start", **options)
        for guest in guests:
            await self.press(guest, "Join")
        await self.press(host, "Start")
        for guest in guests:
            await self.press(guest, "My grid")
        await until(lambda: all(map(self.grid, self.people)))

    def choice(self):
        """Someone's next click, if anyone has one to make."""
        for person in self.people:
            if grid := self.grid(person):
                hidden = grid.buttons("?")
                discard = grid.buttons("Discard")
                if draw := grid.buttons("Draw"):
                    return person, grid, (grid.buttons("Take") if self.rng.random() < 0.25 else draw)[0]
                if hidden or discard:
                    return (
                        person,
                        grid,
                        self.rng.choice(discard if discard and self.rng.random() < 0.25 else hidden or discard),
                    )
        return None

    async def move(self):
        """Make the next click, waiting for there to be one. False when the match is over."""
        while not (choice := self.choice()):
            if self.over:
                return False
            self.channel.changed.clear()
            await asyncio.wait_for(self.channel.changed.wait(), 30)
        person, grid, button = choice
        self.turns += button["label"].startswith(("Draw", "Take"))
        await self.discord.click(*choice)
        await until(lambda: button not in grid.buttons() or self.grid(person) is not grid)
        return True

    async def play(self, clicks=10_000, think=0):
        for _ in range(clicks):
            await asyncio.sleep(think)
            if not await self.move():
                return

    async def refresh(self):
        for person in self.people:
            if grid := self.grid(person):
                await self.discord.click(person, grid, (grid.buttons("Refresh") or grid.buttons("I'm"))[0])
