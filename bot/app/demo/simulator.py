"""The real bot inside simcord, an offline Discord. Every use of simcord's private parts is here."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from typing import Any

import discord
import simcord
from discord.ext import tasks
from simcord.actors import _component_interaction
from simcord.backend.cdn import CDN_BASE
from simcord.interactions import command_leaves

from bot.base.access import Access
from bot.base.times import MINUTE
from bot.client import GolfBot
from bot.db.connect import connect
from bot.privacy.after_restore import follow_ledger
from bot.settings import Settings

POLL_SECONDS = 0.001
INSTANT_SECONDS = 0.01
_UPKEEPS_IN_A_SKIP = 48
_BETWEEN_PEOPLE = 2  # An interaction's context.
_USER_INSTALL = "1"
_ALLOWED_IN_A_DM = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)

Person = simcord.MemberActor | simcord.UserHandle
"""Someone in a server, or in a DM."""


async def new_bot(settings: Settings) -> GolfBot:
    bot = GolfBot(settings.model_copy(update={"golf_shard_count": 1}), await connect(settings.golf_database))
    bot.access = Access(bot.get_guild, share=1000)  # simcord has no rate limit, and hangs on a request that waits.
    await follow_ledger(bot.database)
    return bot


@asynccontextmanager
async def simulate(settings: Settings, start: datetime | None = None) -> AsyncIterator[simcord.Env]:
    env = simcord.Env(await new_bot(settings), settle_timeout=60)
    env.backend.bot_user.name = "Golf"
    if start:
        env.backend.clock._epoch = start
    _keep_timers_virtual(env)
    _drop_forbidden_embeds(env)
    env._settle_internal = partial(env._settle_internal, idle=POLL_SECONDS)  # type: ignore[method-assign]
    try:
        await env.start()
        yield env
    finally:
        assert isinstance(env.bot, GolfBot)
        await env.bot.tasks.finish(0)  # An alarm may have just rung, and would find the database closed.
        await env.shutdown()
        await env.bot.database.close()  # simcord never closes the bot, and an open connection would hang the exit.


def _keep_timers_virtual(env: simcord.Env) -> None:
    """Keep simcord from sitting out the bot's timers in real time, or a click would wait for every CPU move."""
    in_real_time = env._schedule_timer

    def schedule(record: Any, *args: Any) -> None:
        if record.when - env._virtual_time < INSTANT_SECONDS:
            in_real_time(record, *args)

    env._schedule_timer = schedule  # type: ignore[method-assign, assignment]


def _drop_forbidden_embeds(env: simcord.Env) -> None:
    """Drop embeds with no error where the bot lacks Embed Links, as Discord does."""
    backend = env.backend
    create = backend.create_message
    edit = backend.edit_message

    def may_embed(channel_id: int) -> bool:
        guild_id = backend.get_channel(channel_id).guild_id
        if not guild_id or backend.bot_user.id not in backend.guilds[guild_id].members:
            return True
        return discord.Permissions(backend.compute_permissions(guild_id, backend.bot_user.id, channel_id)).embed_links

    def create_message(channel_id: int, *args: Any, **fields: Any) -> Any:
        return create(channel_id, *args, **(fields if may_embed(channel_id) else fields | {"embeds": []}))

    def edit_message(channel_id: int, message_id: int, fields: dict[str, Any]) -> Any:
        return edit(channel_id, message_id, fields if may_embed(channel_id) else fields | {"embeds": []})

    backend.create_message = create_message  # type: ignore[method-assign]
    backend.edit_message = edit_message  # type: ignore[method-assign]


async def fast_forward(env: simcord.Env, seconds: float) -> None:
    """Skip time, ringing every alarm on time. Upkeep is spaced out, as a day of it would take most of the wait."""
    assert isinstance(env.bot, GolfBot)
    events: Any = env.bot.get_cog("Events")
    usual = events.upkeep.minutes * MINUTE
    _space_out(env, events.upkeep, max(usual, seconds / _UPKEEPS_IN_A_SKIP))
    try:
        await env.advance_time(seconds)
    finally:
        _space_out(env, events.upkeep, usual)


def _space_out(env: simcord.Env, loop: tasks.Loop[Any], seconds: float) -> None:
    with env._bot_scope():
        loop.change_interval(minutes=seconds / MINUTE)


def dispatch(env: simcord.Env, event: str, *args: object) -> None:
    """Raise an event that simcord has no way to cause, such as a shard's disconnection."""
    with env._bot_scope():
        env.bot.dispatch(event, *args)


def set_locale(env: simcord.Env, locale: str) -> None:
    """Put this locale in every interaction, where simcord would say en-US."""

    def amend(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload.update({key: locale for key in ("locale", "guild_locale") if key in payload})

    env.backend.subscribers.insert(0, amend)


def create_dm(env: simcord.Env, people: Sequence[simcord.UserHandle]) -> simcord.ChannelHandle:
    """Make a DM between people who each have the app. It replaces their DMs with the bot, simcord's only kind."""
    backend = env.backend
    ids = [person.id for person in people]
    channel = backend.create_channel(None, None, type=discord.ChannelType.private.value, recipient_ids=ids)
    backend.dm_channels.update(dict.fromkeys(ids, channel.id))
    env.inject_error("*", f"/channels/{channel.id}*", status=403, code=50001, message="Missing Access", times=None)

    def amend(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and payload["channel_id"] == str(channel.id):
            payload["context"] = _BETWEEN_PEOPLE
            payload["authorizing_integration_owners"] = {_USER_INSTALL: payload["user"]["id"]}
            payload["app_permissions"] = str(_ALLOWED_IN_A_DM.value)

    backend.subscribers.insert(0, amend)
    return simcord.ChannelHandle(env, None, channel)


def on_notification(env: simcord.Env, notify: Callable[[int, int], None]) -> None:
    """Give `notify` the user and message ids of each ping. Discord, unlike simcord, notifies nobody of an edit."""

    def listen(event: str, payload: Any) -> None:
        if event == "MESSAGE_CREATE":
            message = env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            for user_id in message.ping_user_ids:
                notify(user_id, message.id)

    env.backend.subscribers.append(listen)


def commands_for(person: Person, channel: simcord.ChannelHandle) -> dict[str, dict[str, Any]]:
    """Each slash command that the person is offered, by its whole name."""
    roots = person._env.backend.visible_commands(user_id=person.id, channel_id=channel.id)
    return {" ".join(path): command for root in roots for path, command in command_leaves(root)}


def ids_in(channel: simcord.ChannelHandle) -> set[int]:
    """The ids of a channel's messages."""
    return set(channel._env.backend.messages[channel.id])


def message_in(channel: simcord.ChannelHandle, message_id: int) -> simcord.ResponseMessage:
    return simcord.ResponseMessage(channel._env, channel._env.backend.get_message(channel.id, message_id))


async def say(person: Person, channel: simcord.ChannelHandle, text: str) -> None:
    if isinstance(person, simcord.UserHandle):
        await person.send_dm(text)
    else:
        await person.send(channel, text)


async def slash(person: Person, channel: simcord.ChannelHandle, command: str, /, **options: object) -> Any:
    if isinstance(person, simcord.UserHandle):
        return await person.slash(command, **options)
    return await person.slash(channel, command, **options)


async def suggestions(person: Person, channel: simcord.ChannelHandle, command: str, option: str) -> list[str]:
    """What the bot suggests for an option in which nothing has been typed."""
    if isinstance(person, simcord.UserHandle):
        choices = await person.autocomplete(command, option, "")
    else:
        choices = await person.autocomplete(channel, command, option, "")
    return [choice["value"] for choice in choices]


async def press(
    person: Person, channel: simcord.ChannelHandle, message_id: int, custom_id: str
) -> simcord.InteractionResult:
    """Click a button, even one that was just edited away. simcord would refuse that, but Discord passes it on."""
    env = person._env
    message = env.backend.get_message(channel.id, message_id)
    env._begin_operation("click")
    try:
        return await _component_interaction(person, message, {"custom_id": custom_id, "component_type": 2})
    finally:
        env._end_operation()


def attachment(env: simcord.Env, path: str) -> bytes | None:
    return env.backend.cdn.get(CDN_BASE + path)
