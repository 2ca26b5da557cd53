"""Stops the clocks while the host is frozen, its clock jumps or the gateway is silent, so that nobody loses a turn.

Every use of the private parts of discord.py's gateway is here. A version without them loses only the silence check.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

import aiohttp
from discord import ConnectionClosed

from bot.base.times import now
from bot.base.venue import Shard
from bot.client import GolfBot
from bot.tables.timers import BLIP_SECONDS

log = logging.getLogger(__name__)

TICK_SECONDS = 0.25
ANSWER_SECONDS = 3.0
ASKING_SECONDS = 2.0  # Discord allows an early heartbeat where it is needed, and 120 messages a minute in all.


class _Link(NamedTuple):
    """A shard's connection."""

    last_message: float
    heartbeat: Callable[[], Any]
    send: Callable[[Any], Awaitable[None]]


class ConnectionWatch:
    def __init__(self, bot: GolfBot) -> None:
        self._bot = bot
        self._timers = bot.timers
        self._checked_at = now()
        self._asked_at: dict[Shard, float] = {}
        self._last_message: dict[Shard, float] = {}
        self._silent: set[Shard] = set()
        self._can_listen = True

    async def watch(self) -> None:
        self._timers.confirm_hearing = self._confirm
        self._checked_at = now()
        while True:
            self._check()
            await asyncio.sleep(TICK_SECONDS)

    def _check(self) -> None:
        moment = now()  # Read once, or a freeze between two readings would go unseen.
        gap = moment - self._checked_at
        self._checked_at = moment
        if abs(gap) > BLIP_SECONDS:
            log.warning("The host stood still, or its clock jumped, by %.0f s. Players are not charged for it", gap)
            for shard in list(self._timers.online):
                self._stop_clocks(shard)
        for shard in self._bot.own_shards:
            if (link := self._link(shard)) and link.last_message != self._last_message.get(shard):
                self._last_message[shard] = link.last_message
                self._timers.heard_at[shard] = now()
                self._start_clocks(shard)
            elif link and shard in self._silent:
                self._ask(shard, link)
            elif not self._can_listen:
                self._timers.heard_at.pop(shard, None)
                self._start_clocks(shard)

    async def _confirm(self, shard: Shard) -> bool:
        """Wait for a new message from Discord. They keep their order, so no earlier click is then on its way."""
        began = time.perf_counter()
        while True:
            self._check()
            if shard not in self._timers.online:
                return False
            if not self._can_listen or self._last_message.get(shard, 0) > began:
                return True
            if time.perf_counter() > began + ASKING_SECONDS + ANSWER_SECONDS:
                log.warning("Shard %d is silent, so its clocks wait", shard.id)
                self._stop_clocks(shard)
            elif link := self._link(shard):
                self._ask(shard, link)
            await asyncio.sleep(TICK_SECONDS / 5)

    def _stop_clocks(self, shard: Shard) -> None:
        self._timers.pause(shard, may_be_blip=False)
        self._silent.add(shard)

    def _start_clocks(self, shard: Shard) -> None:
        if shard in self._silent:
            self._silent.remove(shard)
            self._bot.dispatch("shard_heard_again", shard.id)

    def _ask(self, shard: Shard, link: _Link) -> None:
        async def send() -> None:
            with suppress(OSError, aiohttp.ClientError, ConnectionClosed):
                await link.send(link.heartbeat())

        if time.perf_counter() > self._asked_at.get(shard, 0) + ASKING_SECONDS:
            self._asked_at[shard] = time.perf_counter()
            self._bot.tasks.spawn(send())

    def _link(self, shard: Shard) -> _Link | None:
        info = self._bot.get_shard(shard.id)
        if info is None or not self._can_listen:
            return None
        try:
            keeper = info._parent.ws._keep_alive
            return _Link(keeper._last_recv, keeper.beat, keeper.ws.send_as_json) if keeper else None
        except AttributeError as error:
            log.warning("With this discord.py, a silent gateway can cost a player a turn: %s", error)
            self._can_listen = False
            return None
