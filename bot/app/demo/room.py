"""The demo's server and DM, the people in them, and their clock."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import discord
import simcord

from bot.app.demo import simulator
from bot.app.demo.markup import message_html
from bot.base.times import MINUTE

PEOPLE = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
"""Enough for a tournament of two tables. The first manages the server, and the first two have a DM."""
FIRST_CHANNEL = "golf"
MESSAGES_SHOWN = 50


class _Channel(NamedTuple):
    handle: simcord.ChannelHandle
    people: Mapping[str, simulator.Person]

    def title_for(self, name: str) -> str:
        if self.handle.guild:
            return f"# {self.handle.name}"
        [other] = self.people.keys() - {name}
        return f"DM with {other}"


class Room:
    def __init__(self, env: simcord.Env, locale: discord.Locale) -> None:
        self.env = env
        self.locale = locale.value
        simulator.set_locale(env, self.locale)
        guild = env.create_guild("Clubhouse", preferred_locale=self.locale)
        channels = {name: guild.create_text_channel(name) for name in (FIRST_CHANNEL, "news")}
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self._people = {
            name: guild.add_member(env.create_user(name), roles=[managers] if name == PEOPLE[0] else [])
            for name in PEOPLE
        }
        couple = {name: self._people[name].user for name in PEOPLE[:2]}
        self._channels = {name: _Channel(channel, self._people) for name, channel in channels.items()}
        self._channels["dm"] = _Channel(simulator.create_dm(env, list(couple.values())), couple)
        named: list[Any] = [*channels.values(), guild.create_role("Champion"), *self._people.values()]
        self._named = {str(one.id): one for one in named}
        self._dismissed: set[int] = set()
        self._last_press: dict[str, simcord.InteractionResult] = {}
        # Messages' ids, by their reader's id.
        self._notified: defaultdict[int, set[int]] = defaultdict(set)
        self._unread: defaultdict[int, set[int]] = defaultdict(set)
        simulator.on_notification(env, self._notify)
        self._skipped = 0
        self._turn = asyncio.Lock()  # simcord does one thing at a time, and refuses a second.

    def people(self, where: str = FIRST_CHANNEL) -> dict[str, str]:
        return {name: str(person.id) for name, person in self._channels[where].people.items()}

    def channel_ids(self) -> dict[str, str]:
        """The ids of the server's channels, by name."""
        return {f"#{one.name}": key for key, one in self._named.items() if isinstance(one, simcord.ChannelHandle)}

    def channels(self, name: str) -> dict[str, str]:
        """The title of each channel that this person is in, by its key."""
        return {key: channel.title_for(name) for key, channel in self._channels.items() if name in channel.people}

    def commands(self, name: str, where: str = FIRST_CHANNEL) -> dict[str, dict[str, Any]]:
        return simulator.commands_for(*self._find(name, where))

    def messages(self, name: str, where: str = FIRST_CHANNEL) -> list[tuple[str, str]]:
        """The id and HTML of each message that this person sees. An id is text, being too long for JavaScript."""
        person, channel = self._find(name, where)
        seen = [message for message in channel.history(viewer=person) if message.id not in self._dismissed]
        notified = self._notified[person.id]
        named = self._roles() | self._named
        return [
            (str(message.id), message_html(message, named, has_notified=message.id in notified))
            for message in seen[-MESSAGES_SHOWN:]
        ]

    def unread(self, name: str) -> dict[str, int]:
        """For each channel, how many of its messages have notified this person since they last looked."""
        unread = self._unread[self._people[name].id]
        return {where: len(unread & simulator.ids_in(self._channels[where].handle)) for where in self.channels(name)}

    def mark_read(self, name: str, where: str) -> None:
        person, channel = self._find(name, where)
        self._unread[person.id] -= simulator.ids_in(channel)

    def dismiss(self, message_id: int) -> None:
        self._dismissed.add(message_id)

    async def chat(self, name: str, text: str, where: str = FIRST_CHANNEL) -> None:
        async with self._turn:
            await simulator.say(*self._find(name, where), text)

    async def run_command(self, name: str, command: str, typed: Mapping[str, str], where: str = FIRST_CHANNEL) -> None:
        readers: dict[int, Any] = {
            discord.AppCommandOptionType.integer.value: int,
            discord.AppCommandOptionType.user.value: self._named.get,
            discord.AppCommandOptionType.channel.value: self._named.get,
        }
        values = {
            option["name"]: readers.get(option["type"], str)(text)
            for option in self.commands(name, where)[command].get("options", ())
            if (text := typed.get(option["name"]))
        }
        async with self._turn:
            await simulator.slash(*self._find(name, where), command, **values)

    async def press(
        self, name: str, message_id: int, custom_id: str, where: str = FIRST_CHANNEL
    ) -> dict[str, Any] | None:
        """Press a button, and return the form that it opens, if any."""
        async with self._turn:
            self._last_press[name] = await simulator.press(*self._find(name, where), message_id, custom_id)
        return self._last_press[name].modal

    async def submit(self, name: str, typed: dict[str, str], where: str = FIRST_CHANNEL) -> None:
        """Answer the form that this person has just opened."""
        person, _ = self._find(name, where)
        async with self._turn:
            await person.submit_modal(self._last_press[name], typed)

    async def suggestions(self, name: str, command: str, option: str, where: str = FIRST_CHANNEL) -> list[str]:
        async with self._turn:
            return await simulator.suggestions(*self._find(name, where), command, option)

    async def choose(
        self, name: str, message_id: int, custom_id: str, values: Sequence[str], where: str = FIRST_CHANNEL
    ) -> None:
        person, channel = self._find(name, where)
        picked = {key: one for key, one in self._named.items() if not isinstance(one, simcord.MemberActor)}
        chosen = [picked.get(value, value) for value in values if value]  # simcord wants a channel or a role itself.
        async with self._turn:
            await person.select(simulator.message_in(channel, message_id), chosen, custom_id=custom_id)

    async def skip(self, seconds: int) -> None:
        """Move the clock forward. The bot does all that falls due on the way."""
        async with self._turn:
            await simulator.fast_forward(self.env, seconds)
            self._skipped += seconds

    async def catch_up(self) -> bool:
        """Move the simulator's clock, which otherwise stands still, to now. Returns whether the bot did anything."""
        async with self._turn:
            requests = len(self.env.http_requests)
            behind = time.time() + self._skipped - self.env.now().timestamp()
            await self.env.advance_time(min(max(behind, 0), MINUTE))  # A laptop may have slept for hours.
            return len(self.env.http_requests) > requests

    def _roles(self) -> dict[str, Any]:
        """The server's roles by id, read afresh since the bot can add one."""
        roles = (role for guild in self.env.bot.guilds for role in guild.roles if not role.is_default())
        return {str(role.id): role for role in roles}

    def _find(self, name: str, where: str) -> tuple[simulator.Person, simcord.ChannelHandle]:
        channel, people = self._channels[where]
        return people[name], channel

    def _notify(self, user_id: int, message_id: int) -> None:
        self._notified[user_id].add(message_id)
        self._unread[user_id].add(message_id)
