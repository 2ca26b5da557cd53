"""What the checks of a panel and of the image share: the bot's own command, unchanged, against the stand-in."""

import asyncio
from pathlib import Path

from tests.support.process import until
from tests.support.world import User

# Python imports this by itself, from PYTHONPATH.
SITECUSTOMIZE = """
import os
try:
    import discord.gateway, discord.http, yarl
    discord.http.Route.BASE = "http://{url}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://{url}/")
except BaseException as error:
    print("The bot cannot be pointed at the stand-in:", error, flush=True)
    os._exit(1)
"""


def point_at(discord, folder):
    """Returns the folder to put on PYTHONPATH."""
    redirect = Path(folder, "redirect")
    redirect.mkdir()
    (redirect / "sitecustomize.py").write_text(SITECUSTOMIZE.format(url=discord.url))
    return redirect


def add_owner(discord):
    owner = User("Owner", is_manager=True)
    discord.portal["owner"] = owner.payload()
    return owner


async def status(discord, owner, channel):
    answer = await discord.slash(owner, channel, "golf-admin status")
    await until(lambda: "Version" in answer.reply.text)
    return answer.reply.text


async def output_of(*command, **options):
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, **options)
    said, _ = await process.communicate()
    assert process.returncode == 0, said.decode()
    return said.decode()


def process_field(pid, name):
    """The first number on a line of /proc/PID/status."""
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(fields[name].split()[0])
