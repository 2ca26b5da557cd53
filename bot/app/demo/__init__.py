"""The demo: the real bot in a Discord-like page on loopback, with a database that is thrown away."""

import asyncio
import webbrowser
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.app.demo.room import Room
from bot.app.demo.simulator import simulate
from bot.app.demo.site import Site
from bot.settings import Settings

TICK_SECONDS = 0.2


def locale_named(language: str) -> discord.Locale:
    """Find Discord's locale by a loose name: `pt` and `pt_br` will do for `pt-BR`."""
    names = [locale.value for locale in discord.Locale]
    for name in names:
        if language.strip().lower().replace("_", "-") in (name.lower(), name.partition("-")[0]):
            return discord.Locale(name)
    raise LookupError(f"Discord has no language {language!r}. It has {', '.join(sorted(names))}.")


async def serve(port: int | None, open_browser: bool, say: Callable[[str], None], locale: discord.Locale) -> None:
    with TemporaryDirectory() as folder:
        async with simulate(Settings(golf_database=str(Path(folder, "demo.db"))), datetime.now(UTC)) as env:
            room = Room(env, locale)
            await room.run_command("Ada", "golf start", {"holes": "2"})
            site = Site(room)
            async with site.listening(port or 0) as url:
                say(f"Play at {url}")
                say("You are Ada. Press Start, or open a second tab as Bo and join. Ctrl-C ends the demo.")
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, url)
                while True:
                    await asyncio.sleep(TICK_SECONDS)
                    if await room.catch_up():
                        await site.redraw()
