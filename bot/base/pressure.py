"""Starts only a little work in each pass of the event loop, so a new click is acknowledged soon under any load."""

import asyncio
from collections import deque
from enum import IntEnum

PER_PASS = 4
STRAINED = 60
OVERLOADED = 400
"""How much must be waiting before clicks are acknowledged at once, and before what can wait is refused."""


class Priority(IntEnum):
    ANSWER = 0
    CLICK = 1
    BACKGROUND = 2


class Pressure:
    def __init__(self) -> None:
        self._waiting: list[deque[asyncio.Future[None]]] = [deque() for _ in Priority]
        self._started = 0

    def __len__(self) -> int:
        return sum(map(len, self._waiting))

    @property
    def is_strained(self) -> bool:
        return len(self) >= STRAINED

    @property
    def is_overloaded(self) -> bool:
        return len(self) >= OVERLOADED

    async def turn(self, priority: Priority) -> None:
        if self._started < PER_PASS:
            self._start()
        else:
            self._waiting[priority].append(turn := asyncio.get_running_loop().create_future())
            await turn

    def _start(self) -> None:
        if not self._started:
            asyncio.get_running_loop().call_soon(self._next_pass)
        self._started += 1

    def _next_pass(self) -> None:
        self._started = 0
        for waiting in self._waiting:
            while waiting and self._started < PER_PASS:
                if not (turn := waiting.popleft()).done():
                    turn.set_result(None)
                    self._start()
