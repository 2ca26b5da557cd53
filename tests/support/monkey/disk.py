"""SQLite without its threads, on a disk that can fail or crawl. Every use of aiosqlite's private parts is here."""

import asyncio
import sqlite3

import aiosqlite

from tests.support.monkey.loop import OWNER

FAILURE = "the monkey broke the disk"
FAILURE_RATE = 0.15
USUAL_SECONDS = 0.001
SLOW_SECONDS = 0.3
LOCK_SECONDS = 60


class Disk:
    def __init__(self, loop, rng):
        self.fails_until = 0
        self.crawls_until = 0
        self._loop = loop
        self._rng = rng

    def install(self):
        aiosqlite.Connection.__await__ = lambda connection: _open(connection).__await__()
        aiosqlite.Connection._execute = self._execute

    async def _execute(self, work, *args, **kwargs):
        is_slow = self._loop.time() < self.crawls_until
        mean = SLOW_SECONDS if is_slow else USUAL_SECONDS
        await asyncio.sleep(self._rng.expovariate(1 / mean))
        if self._may_fail(work) and self._rng.random() < FAILURE_RATE:
            raise sqlite3.OperationalError(FAILURE)
        give_up_at = self._loop.time() + LOCK_SECONDS
        while True:
            try:
                return work(*args, **kwargs)
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or self._loop.time() > give_up_at:
                    raise
            await asyncio.sleep(0.01)

    def _may_fail(self, work):
        """Not at start-up, where the bot would rightly exit, and not for the checks."""
        owner = OWNER.get()
        is_serving = owner is not None and owner.is_up
        return is_serving and self._loop.time() < self.fails_until and work.__name__ != "rollback"


async def _open(connection):
    opened = connection._connector()
    opened.execute("PRAGMA synchronous = OFF")
    opened.execute("PRAGMA busy_timeout = 0")  # The lock's holder is on this thread, so it cannot let go meanwhile.
    opened.set_authorizer(_keep_busy_timeout)
    OWNER.get().connections.append(opened)
    connection._connection = opened
    return connection


def _keep_busy_timeout(action, name, *_):
    is_changing_it = action == sqlite3.SQLITE_PRAGMA and name == "busy_timeout"
    return sqlite3.SQLITE_IGNORE if is_changing_it else sqlite3.SQLITE_OK
