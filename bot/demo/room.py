"""The demo's channel, and the people in it."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from typing import Any

import discord
import simcord

from bot import simulator
from bot.demo.markup import message_html
from bot.times import MINUTE

PEOPLE = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
"""Enough for a tournament of two tables. The first manages the server."""
MESSAGES_SHOWN = 50


class Room:
    def __init__(self, env: simcord.Env, locale: discord.Locale) -> None:
        self.env = env
        self.locale = locale.value
        simulator.set_locale(env, self.locale)
        guild = env.create_guild("Clubhouse", preferred_locale=self.locale)
        self._channel = guild.create_text_channel("golf")
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self._people = {
            name: guild.add_member(env.create_user(name), roles=[managers] if name == PEOPLE[0] else [])
            for name in PEOPLE
        }
        named: list[Any] = [self._channel, guild.create_role("Champion"), *self._people.values()]
        self._named = {str(one.id): one for one in named}
        self._dismissed: set[int] = set()
        self._turn = asyncio.Lock()  # simcord does one thing at a time, and refuses a second.

    def people(self) -> dict[str, str]:
        return {name: str(person.id) for name, person in self._people.items()}

    def commands(self, name: str) -> dict[str, dict[str, Any]]:
        return simulator.commands_for(self._people[name], self._channel)

    def messages(self, name: str) -> list[tuple[str, str]]:
        """The id and the HTML of each that this person sees. An id is too long for a JavaScript number."""
        seen = [m for m in self._channel.history(viewer=self._people[name]) if m.id not in self._dismissed]
        return [(str(message.id), message_html(message, self._named)) for message in seen[-MESSAGES_SHOWN:]]

    def dismiss(self, message_id: int) -> None:
        self._dismissed.add(message_id)

    async def chat(self, name: str, text: str) -> None:
        async with self._turn:
            await self._people[name].send(self._channel, text)

    async def run_command(self, name: str, command: str, typed: Mapping[str, str]) -> None:
        readers: dict[int, Any] = {
            discord.AppCommandOptionType.integer.value: int,
            discord.AppCommandOptionType.user.value: self._named.get,
        }
        values = {
            option["name"]: readers.get(option["type"], str)(text)
            for option in self.commands(name)[command].get("options", ())
            if (text := typed.get(option["name"]))
        }
        async with self._turn:
            await self._people[name].slash(self._channel, command, **values)

    async def press(self, name: str, message_id: int, custom_id: str) -> None:
        async with self._turn:
            await simulator.press(self._people[name], self._channel, message_id, custom_id)

    async def choose(self, name: str, message_id: int, custom_id: str, values: Sequence[str]) -> None:
        picked = {key: one for key, one in self._named.items() if not isinstance(one, simcord.MemberActor)}
        chosen = [picked.get(value, value) for value in values if value]  # simcord wants a channel or a role itself.
        async with self._turn:
            message = simulator.message_in(self._channel, message_id)
            await self._people[name].select(message, chosen, custom_id=custom_id)

    async def catch_up(self) -> bool:
        """The simulator's clock stands still unless it is moved. Returns whether the bot did anything meanwhile."""
        async with self._turn:
            requests = len(self.env.http_requests)
            behind = time.time() - self.env.now().timestamp()
            await self.env.advance_time(min(max(behind, 0), MINUTE))  # A laptop may have slept for hours.
            return len(self.env.http_requests) > requests
