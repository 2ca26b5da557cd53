"""Nobody loses a turn for a time when the real process could not hear them."""

import asyncio
import signal
import time

import pytest

from tests.support.forked import ForkedBot
from tests.support.process import Party, until

# The bot with shorter patience, and a clock that is moved by the number in a file.
QUICK = """
import datetime, pathlib, runpy, discord.utils, bot.app.connection_watch, bot.tables.timers, cogs.rules.screens.words
cogs.rules.screens.words.CLOCKS[3] = "3 seconds"
shift = lambda: datetime.timedelta(seconds=float(pathlib.Path("shift").read_text() or 0))
discord.utils.utcnow = lambda: datetime.datetime.now(datetime.UTC) + shift()
bot.app.connection_watch.ANSWER_SECONDS, bot.app.connection_watch.ASKING_SECONDS = 0.8, 0.2
bot.app.connection_watch.BLIP_SECONDS = bot.tables.timers.BLIP_SECONDS = 1
runpy.run_module("bot", run_name="__main__")
"""
CLOCK = 3


def shift_clock(folder, seconds):
    (folder / "new").write_text(str(seconds))
    (folder / "new").replace(folder / "shift")


@pytest.fixture
async def match(discord, tmp_path):
    (tmp_path / "quick.py").write_text(QUICK)
    shift_clock(tmp_path, 0)
    party = Party(discord)
    async with ForkedBot(discord, tmp_path, "quick") as bot:
        await party.start(clock=CLOCK)
        yield party, bot
    assert "Traceback" not in bot.log


def is_timed_out(party):
    """Nobody turns up a card, so only a timeout can end the opening."""
    return party.public("Draw")


async def keeps_the_turn_and_then_times_out(party):
    back_at = time.monotonic()
    await until(lambda: is_timed_out(party))
    assert time.monotonic() - back_at > CLOCK / 2


async def test_a_frozen_host(match):
    party, bot = match
    bot.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(CLOCK + 0.5)
    bot.process.send_signal(signal.SIGCONT)
    await keeps_the_turn_and_then_times_out(party)


async def test_a_silent_gateway(match, discord):
    party, bot = match
    discord.silent = True
    await until(lambda: "is silent" in bot.log)
    discord.silent = False
    await keeps_the_turn_and_then_times_out(party)


@pytest.mark.parametrize("seconds", [3 * 86400, -3600], ids=["a long sleep", "a clock set back"])
async def test_a_jump_of_the_clock(match, tmp_path, seconds):
    party, _ = match
    shift_clock(tmp_path, seconds)
    await keeps_the_turn_and_then_times_out(party)
    assert not party.over
