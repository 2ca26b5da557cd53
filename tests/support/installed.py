"""Plays a match against Pro with an installed copy of the bot: `python -m tests.support.installed PYTHON`."""

import asyncio
import sys
from tempfile import TemporaryDirectory

from tests.support.process import BotProcess, Party
from tests.support.standin import StandIn


async def check(python):
    with TemporaryDirectory() as folder:
        async with StandIn() as discord:
            party = Party(discord)
            async with BotProcess(discord, folder, python=python, PYTHONPATH="") as bot:
                await party.start(holes=1, cpus=1, level="pro")
                await party.play()
                assert party.over, bot.log
                assert discord.faults == [], bot.log
                assert "Traceback" not in bot.log, bot.log
    print("The installed bot played a match.")


if __name__ == "__main__":
    asyncio.run(check(sys.argv[1]))
