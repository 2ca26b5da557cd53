"""What the benchmarks share."""

import asyncio
import statistics
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from tests.support.process import BotProcess
from tests.support.standin import StandIn


def milliseconds(times, percentile):
    return 1000 * statistics.quantiles(times, n=100, method="inclusive")[percentile - 1]


def spread(times):
    return f"median {milliseconds(times, 50):.1f} ms, p99 {milliseconds(times, 99):.0f} ms"


@asynccontextmanager
async def rig(module="bot", **env):
    """A stand-in, and a bot process for it that has not been started."""
    with TemporaryDirectory() as folder:
        async with StandIn() as discord:
            bot = BotProcess(discord, folder, module, **env)
            try:
                yield discord, bot
            finally:
                await bot.kill()
            assert "Traceback" not in bot.log, bot.log[-3000:]
            assert not discord.faults, discord.faults[:3]


async def seat(parties, **options):
    """Start the matches, each at another stage of its first hole."""
    for first in range(0, len(parties), 10):
        batch = parties[first : first + 10]
        await asyncio.gather(*(party.start(**options) for party in batch))
        await asyncio.gather(*(party.play(3 * n) for n, party in enumerate(batch)))
    await asyncio.sleep(2)


async def play_steadily(parties, seconds, think=2.0):
    """Each table clicks, waits for the screen, and thinks. The tables' clicks are spread evenly."""
    loop = asyncio.get_running_loop()
    end = loop.time() + seconds

    async def play(party, number):
        party.turns = 0
        await asyncio.sleep(think * number / len(parties))
        while loop.time() < end and not party.over:
            await party.move()
            await asyncio.sleep(think)

    await asyncio.gather(*(play(party, number) for number, party in enumerate(parties)))
