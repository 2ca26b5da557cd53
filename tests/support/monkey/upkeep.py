"""discord.py's repeating tasks, which read the real clock, in virtual time."""

import asyncio

from discord.ext import tasks

from bot.base.times import HOUR, MINUTE

TIMES_IN_A_WAIT = 20


class Upkeep:
    def __init__(self, loop):
        self._loop = loop
        self._wait_ends_at = 0
        self._gap = 0
        self._running = []

    def install(self):
        tasks.Loop.start = lambda task: self._running.append(asyncio.create_task(self._repeat(task)))

    def thin_out(self, seconds):
        """For a wait of this long. Every five minutes of a month would take most of the run's time."""
        self._wait_ends_at = self._loop.time() + seconds
        self._gap = seconds / TIMES_IN_A_WAIT

    async def _repeat(self, task):
        interval = task.hours * HOUR + task.minutes * MINUTE + task.seconds
        while True:
            await task()
            until_the_last = self._wait_ends_at - MINUTE - self._loop.time()
            gap = min(self._gap, until_the_last)
            await asyncio.sleep(max(interval, gap))
