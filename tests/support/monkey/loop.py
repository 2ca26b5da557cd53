"""An event loop in virtual time, with no threads, in which a process can be killed."""

import asyncio
import selectors
from contextvars import ContextVar

OWNER = ContextVar("owner", default=None)
"""The bot process that a task or a timer belongs to."""

SHORTEST_PASS = 1e-5
MOST_PASSES = 1_000_000
"""In one step of the monkey. A bot that spins would otherwise hang the run."""


class _Jumper(selectors.SelectSelector):
    """Jumps to the next timer instead of waiting for it."""

    def __init__(self):
        super().__init__()
        self.now = 0.0
        self.passes = 0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting, and no timer is set"
        assert self.passes < MOST_PASSES, "the bot never comes to rest"
        self.now += max(timeout, SHORTEST_PASS)
        self.passes += 1
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, rng, start):
        self._rng = rng
        self._start = start
        self._jumper = _Jumper()
        super().__init__(self._jumper)
        self._clock_resolution = 1e-6  # After months, a nanosecond is lost in rounding.

    def time(self):
        return self._jumper.now

    def timestamp(self):
        return self._start + self.time()

    def note_progress(self):
        self._jumper.passes = 0

    def call_soon(self, callback, *args, context=None):
        return super().call_soon(_unless_killed, callback, args, context=context)

    def call_at(self, when, callback, *args, context=None):
        return super().call_at(when, _unless_killed, callback, args, context=context)

    def run_in_executor(self, executor, work, *args):
        async def after_a_moment():
            await asyncio.sleep(self._rng.expovariate(200))
            return work(*args)

        return self.create_task(after_a_moment())


def _unless_killed(callback, args):
    owner = OWNER.get()
    if not (owner and owner.is_killed):
        callback(*args)
