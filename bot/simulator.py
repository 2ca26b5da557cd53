"""The real bot inside simcord, an offline Discord. Every use of simcord's private parts is here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from typing import Any

import simcord
from simcord.actors import _component_interaction
from simcord.backend.cdn import CDN_BASE
from simcord.interactions import command_leaves

from bot.client import GolfBot
from bot.settings import Settings
from bot.storage.connect import connect

POLL_SECONDS = 0.001
INSTANT_SECONDS = 0.01


async def new_bot(settings: Settings) -> GolfBot:
    return GolfBot(settings.model_copy(update={"golf_shard_count": 1}), await connect(settings.golf_database))


@asynccontextmanager
async def simulate(settings: Settings, start: datetime | None = None) -> AsyncIterator[simcord.Env]:
    env = simcord.Env(await new_bot(settings), settle_timeout=60)
    env.backend.bot_user.name = "Golf"
    if start:
        env.backend.clock._epoch = start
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


def set_locale(env: simcord.Env, locale: str) -> None:
    """simcord says en-US in every interaction."""

    def amend(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload.update(locale=locale, guild_locale=locale)

    env.backend.subscribers.insert(0, amend)


def commands_for(person: simcord.MemberActor, channel: simcord.ChannelHandle) -> dict[str, dict[str, Any]]:
    """Each slash command that the person is offered, by its whole name."""
    roots = person._env.backend.visible_commands(user_id=person.id, channel_id=channel.id)
    return {" ".join(path): command for root in roots for path, command in command_leaves(root)}


def message_in(channel: simcord.ChannelHandle, message_id: int) -> simcord.ResponseMessage:
    return simcord.ResponseMessage(channel._env, channel._env.backend.get_message(channel.id, message_id))


async def press(person: simcord.MemberActor, channel: simcord.ChannelHandle, message_id: int, custom_id: str) -> None:
    """simcord refuses a button that has just been edited away. Discord passes the click on, and the bot answers it."""
    env = person._env
    message = env.backend.get_message(channel.id, message_id)
    env._begin_operation("click")
    try:
        await _component_interaction(person, message, {"custom_id": custom_id, "component_type": 2})
    finally:
        env._end_operation()


def attachment(env: simcord.Env, path: str) -> bytes | None:
    return env.backend.cdn.get(CDN_BASE + path)
