"""Plays a match against Pro with an installed bot that has only a token: `python -m tests.support.installed PYTHON`."""

import asyncio
import sys
from tempfile import TemporaryDirectory

from bot.db.disk import is_on_temporary_disk
from tests.support.process import BotProcess, Party
from tests.support.standin import StandIn


async def check(python):
    with TemporaryDirectory() as folder:
        async with StandIn() as discord:
            party = Party(discord)
            bot = BotProcess(discord, folder, python=python, PYTHONPATH="", GOLF_CPU_PACE="", GOLF_DATABASE="")
            if not is_on_temporary_disk(f"{folder}/golf.db"):
                del bot.env["GOLF_THROWAWAY"]
            async with bot:
                await party.start(holes=1, cpus=1, level="pro")
                await party.play()
                assert party.over, bot.log
                assert discord.faults == [], bot.log
                assert "Traceback" not in bot.log, bot.log
                assert "Backed up to" in bot.log, bot.log
    print("The installed bot played a match.")


if __name__ == "__main__":
    asyncio.run(check(sys.argv[1]))
