"""Running the bot on Discord, from start to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import discord

from bot.backups import back_up_daily
from bot.client import GolfBot
from bot.hearing import Hearing
from bot.login import GET_A_TOKEN, explained
from bot.monitor import monitoring
from bot.settings import Settings, SettingsError, misplaced_token
from bot.storage.connect import connect
from bot.storage.sole_use import sole_use

log = logging.getLogger(__name__)

CLOSE_SECONDS = 1.0
SPARE_LOGINS = 50
"""Kept for reconnections."""


def run(settings: Settings) -> None:
    if sys.platform == "win32":
        asyncio.run(_run(settings))
    else:
        import uvloop  # A quicker event loop, which Windows lacks.

        uvloop.run(_run(settings))


async def _run(settings: Settings) -> None:
    if settings.discord_token is None:
        raise SettingsError(f"DISCORD_TOKEN is not set. {misplaced_token()}\n{GET_A_TOKEN}")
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
        if settings.golf_backup_days and 0 in (settings.golf_shard_ids or [0]):  # One process makes it for all.
            backups = asyncio.create_task(back_up_daily(Path(settings.golf_database), settings.golf_backup_days))
            stack.callback(backups.cancel)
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
    with explained():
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
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no loop.add_signal_handler.
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
