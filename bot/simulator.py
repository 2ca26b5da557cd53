"""The real bot inside simcord, an offline Discord. Every use of simcord's private parts is here."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import simcord
from simcord.preview import Preview

from bot.client import GolfBot
from bot.settings import Settings
from bot.storage.connect import connect

POLL_SECONDS = 0.001
INSTANT_SECONDS = 0.01


async def new_bot(settings: Settings) -> GolfBot:
    return GolfBot(settings.model_copy(update={"golf_shard_count": 1}), await connect(settings.golf_database))


@asynccontextmanager
async def simulate(settings: Settings) -> AsyncIterator[simcord.Env]:
    env = simcord.Env(await new_bot(settings), settle_timeout=60)
    _keep_timers_virtual(env)
    env._settle_internal = partial(env._settle_internal, idle=POLL_SECONDS)  # type: ignore[method-assign]
    try:
        await env.start()
        yield env
    finally:
        await env.shutdown()
        assert isinstance(env.bot, GolfBot)
        await env.bot.database.close()  # simcord never closes the bot, and an open connection would hang the exit.


def _keep_timers_virtual(env: simcord.Env) -> None:
    """Left alone, simcord sits out the bot's timers in real time, so a click would wait for every CPU move."""
    in_real_time = env._schedule_timer

    def schedule(record: Any, *args: Any) -> None:
        if record.when - env._virtual_time < INSTANT_SECONDS:
            in_real_time(record, *args)

    env._schedule_timer = schedule  # type: ignore[method-assign, assignment]


def dispatch(env: simcord.Env, event: str, *args: object) -> None:
    """Raise an event that simcord has no way to cause, such as a shard's disconnection."""
    with env._bot_scope():
        env.bot.dispatch(event, *args)


def share_turns(preview: Preview) -> asyncio.Lock:
    """A lock that the page's actions take. simcord freezes if time is advanced in the middle of one."""
    lock, act = asyncio.Lock(), preview._action

    async def in_turn(*args: Any) -> dict[str, Any]:
        async with lock:
            preview._advance_presentation_time()  # Or "in 20 seconds" is counted from the page's last refresh.
            return await act(*args)

    preview._action = in_turn  # type: ignore[method-assign, assignment]
    return lock
