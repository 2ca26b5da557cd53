"""Running the bot on Discord, from start to a clean stop."""

import asyncio
import gc
import logging
import platform
import signal
import sys
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import discord
from tenacity import RetryCallState, retry, retry_if_exception_type, wait_exponential

from bot.app.connection_watch import ConnectionWatch
from bot.app.login import GET_A_TOKEN, explained, log_in, token_source
from bot.app.monitor import monitoring
from bot.app.setting_warnings import setting_warnings
from bot.backups.daily import back_up_daily
from bot.backups.restoring import make_ready
from bot.base.env_file import ENV, make_private
from bot.base.errors import SettingsError, TemporaryError
from bot.client import GolfBot
from bot.db.connect import connect, is_postgres, name_of
from bot.db.sole_use import Locks, keep, sole_use
from bot.privacy.after_restore import follow_ledger
from bot.settings import Settings, why_no_token
from bot.status.service import log_use_daily
from bot.version import VERSION

log = logging.getLogger(__name__)


CLOSE_SECONDS = 1.0
FIRST_WAIT_SECONDS = 1
LONGEST_WAIT_SECONDS = 60
SPARE_LOGINS = 50
"""How many of the day's logins are kept for reconnections."""


def _log_wait(state: RetryCallState) -> None:
    error = state.outcome and state.outcome.exception()
    log.warning("The bot cannot start yet, and tries again in %d s. %s", state.upcoming_sleep, error)


retry_with_backoff = retry(
    retry=retry_if_exception_type(TemporaryError),
    wait=wait_exponential(FIRST_WAIT_SECONDS, max=LONGEST_WAIT_SECONDS),
    before_sleep=_log_wait,
)
"""Retries a step of the start, since a bot that starts with its computer may be up before the network is."""


def run(settings: Settings) -> None:
    if sys.platform == "win32":
        asyncio.run(_run(settings))
    else:
        import uvloop  # A quicker event loop, which Windows lacks.

        uvloop.run(_run(settings))


async def _run(settings: Settings) -> None:
    if settings.discord_token is None:
        raise SettingsError(f"{why_no_token()}\n{GET_A_TOKEN}")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # The bot has no use for voice.
    _begin_log(settings)
    make_private(ENV)
    stopping = asyncio.create_task(_on_signal().wait())
    async with AsyncExitStack() as stack:
        locking = asyncio.create_task(_lock(stack, settings))
        await asyncio.wait([locking, stopping], return_when=asyncio.FIRST_COMPLETED)
        if not locking.done():
            locking.cancel()
            return
        locks = locking.result()
        bot = await _prepare(stack, settings)
        keeping = _until_exit(stack, keep(locks))
        serving = asyncio.create_task(_serve(bot, settings.discord_token.get_secret_value()))
        done, _ = await asyncio.wait([serving, keeping, stopping], return_when=asyncio.FIRST_COMPLETED)
        await bot.finish()
        serving.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), CLOSE_SECONDS)
        for task in done:
            task.result()
    log.info("Stopped")


def _begin_log(settings: Settings) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    log.info("Golf %s is starting, on Python %s", VERSION, platform.python_version())
    log.info("It uses the database %s, and the token from %s", name_of(settings.golf_database), token_source())
    for warning in setting_warnings(settings):
        log.warning("%s", warning)


@retry_with_backoff
async def _lock(stack: AsyncExitStack, settings: Settings) -> Locks:
    return await stack.enter_async_context(sole_use(settings.golf_database, settings.golf_shard_ids))


async def _prepare(stack: AsyncExitStack, settings: Settings) -> GolfBot:
    """Open the database, make the bot, and start all that runs beside it."""
    if not is_postgres(settings.golf_database):
        make_ready(Path(settings.golf_database).resolve(), settings)  # noqa: ASYNC240
    database = await connect(settings.golf_database)
    stack.push_async_callback(database.close)
    await follow_ledger(database)
    bot = GolfBot(settings, database)
    logging.getLogger().addHandler(bot.vitals)
    if settings.golf_metrics_port:
        await stack.enter_async_context(monitoring(bot, settings.golf_metrics_host, settings.golf_metrics_port))
    acts_for_all = 0 in (settings.golf_shard_ids or [0])
    if acts_for_all:
        _until_exit(stack, log_use_daily(database))
    if acts_for_all and database.file and settings.golf_backup_days:
        _until_exit(stack, back_up_daily(database.file, settings.golf_backup_days))
    return bot


def _until_exit(stack: AsyncExitStack, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    stack.callback(task.cancel)
    return task


async def _serve(bot: GolfBot, token: str) -> None:
    await _get_ready(bot, token)
    # A full collection stops every table for a tenth of a second. By default, under load, one comes every few.
    gc.freeze()
    gc.set_threshold(5000, 5, 20)
    sys.setswitchinterval(0.001)  # How long a busy thread may keep the loop waiting, at each read and write.
    watching = asyncio.create_task(ConnectionWatch(bot).watch())
    try:
        with explained():
            await bot.connect()
    finally:
        watching.cancel()


@retry_with_backoff
async def _get_ready(bot: GolfBot, token: str) -> None:
    """Log in, retrying until Discord answers. Once connected, discord.py retries by itself."""
    with explained():
        await log_in(bot, token)
        await _wait_for_logins(bot)


async def _wait_for_logins(bot: GolfBot) -> None:
    """Wait until enough of the day's logins are left. Discord resets the token of a bot that uses them all up."""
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
