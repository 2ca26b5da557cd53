"""Running the bot on Discord, from start to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord

from bot.client import GolfBot
from bot.hearing import Hearing
from bot.monitor import monitoring
from bot.settings import Settings, SettingsError, misplaced_token
from bot.storage.connect import connect
from bot.storage.sole_use import sole_use

log = logging.getLogger(__name__)

CLOSE_SECONDS = 1.0
SPARE_LOGINS = 50
"""Kept for reconnections."""

_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications, and create or choose an application.
  2. On its Bot page, press Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, and run this again.
To try the game with no token, run `make demo` or `golf-bot demo`."""


class UnreachableError(Exception):
    """Discord could not be reached at start."""


def run(settings: Settings) -> None:
    if sys.platform == "win32":
        asyncio.run(_run(settings))
    else:
        import uvloop  # A quicker event loop, which Windows lacks.

        uvloop.run(_run(settings))


async def _run(settings: Settings) -> None:
    if settings.discord_token is None:
        raise SettingsError(f"DISCORD_TOKEN is not set. {misplaced_token()}\n{_GET_A_TOKEN}")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no use for voice.
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    stop = _on_signal()
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(sole_use(settings.golf_database, settings.golf_shard_ids))
        database = await connect(settings.golf_database)
        stack.push_async_callback(database.close)
        bot = GolfBot(settings, database)
        if settings.golf_metrics_port:
            await stack.enter_async_context(monitoring(bot, settings.golf_metrics_host, settings.golf_metrics_port))
        serving = asyncio.create_task(_serve(bot, settings.discord_token.get_secret_value()))
        stopping = asyncio.create_task(stop.wait())
        done, _ = await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        await bot.finish()
        serving.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), CLOSE_SECONDS)
        if serving in done:
            serving.result()
    log.info("Stopped")


async def _serve(bot: GolfBot, token: str) -> None:
    try:
        await bot.login(token)
        # A full collection stops every table for a tenth of a second. By default, under load, one comes every few.
        gc.freeze()
        gc.set_threshold(5000, 5, 20)
        sys.setswitchinterval(0.001)  # How long a busy thread may keep the loop waiting, at each read and write.
        await _wait_for_logins(bot)
        hearing = asyncio.create_task(Hearing(bot).watch())
        try:
            await bot.connect()
        finally:
            hearing.cancel()
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:
            raise UnreachableError(
                f"Discord closed the connection with code {error.code}. Check the shard settings."
            ) from None
        raise SettingsError(f"Discord rejected DISCORD_TOKEN. It may have been reset.\n{_GET_A_TOKEN}") from None
    except (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound) as error:
        raise UnreachableError(f"Discord cannot be reached: {error}\nCheck the network, and try again.") from None


async def _wait_for_logins(bot: GolfBot) -> None:
    """Discord resets the token of a bot that uses up its logins for the day, as one that keeps crashing would."""
    while True:
        advised, _, limit = await bot.http.get_bot_gateway()
        if limit["remaining"] >= (bot.shard_count or advised) + SPARE_LOGINS:
            return
        log.warning(
            "Only %d of today's %d logins are left, so the bot waits %d minutes for more. Has it been crashing?",
            limit["remaining"],
            limit["total"],
            limit["reset_after"] // 60_000,
        )
        await asyncio.sleep(limit["reset_after"] / 1000 + 1)


def _on_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
