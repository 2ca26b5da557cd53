"""The demo: the real bot in a Discord-like page on loopback, with a database that is thrown away."""

import asyncio
import time
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.settings import Settings
from bot.simulator import share_turns, simulate

TICK_SECONDS = 0.2


async def serve(port: int | None, open_browser: bool, say: Callable[[str], None]) -> None:
    with TemporaryDirectory() as folder:
        async with simulate(Settings(golf_database=str(Path(folder, "demo.db")))) as env:
            guild = env.create_guild("Clubhouse")
            channel = guild.create_text_channel("golf")
            managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
            ada = guild.add_member(env.create_user("Ada"), roles=[managers])
            bo = guild.add_member(env.create_user("Bo"))
            await ada.slash(channel, "golf start", holes=2)
            async with env.preview(channel, viewers=[ada, bo], layout="channel", port=port) as preview:
                say(f"Play at {preview.url}")
                say("You are Ada. Press Start, or switch the viewer to Bo and join. Ctrl-C ends the demo.")
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                ticking = asyncio.create_task(_keep_time(env, preview))
                closed = asyncio.create_task(preview.wait_closed())
                try:
                    done, _ = await asyncio.wait([ticking, closed], return_when=asyncio.FIRST_COMPLETED)
                    if closed not in done:
                        ticking.result()
                finally:
                    ticking.cancel()
                    await asyncio.wait([ticking])


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    """The simulator's clock stands still unless it is moved, and its page shows only what it is told to."""
    turn, last = share_turns(preview), time.monotonic()
    while True:
        await asyncio.sleep(TICK_SECONDS)
        async with turn:
            requests = len(env.http_requests)
            await env.advance_time(time.monotonic() - last)
            last = time.monotonic()
            if len(env.http_requests) > requests:
                await preview.refresh()
