"""What must not grow: start-up with many open matches, a move late in a match, and memory after many matches."""

import asyncio
import time
from dataclasses import replace
from typing import Literal

import typer

from benchmarks.harness import rig, spread
from bot.base.caller import Player
from bot.boards.storage import results
from bot.db.connect import connect
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.live import Tables
from bot.tables.table import Table
from tests.support.holes import random_entries
from tests.support.process import Party, until
from tests.support.world import Message, User, snowflake


async def open_matches(count=10_000, servers=2000):
    async with rig() as (discord, bot):
        database = await connect(str(bot.folder / "golf.db"))
        tables = Tables(database, results)
        ada = User("Ada")
        clicks = []
        players = (Player(ada.id, "Ada"), Player(2, "Bo"))
        for number in range(count):
            channel = discord.add_channel((1000 + number % servers) << 22)
            table = Table(channel.guild_id, channel.id, Setup(clock=86400), players)
            table = await tables.create(lobby.start(table, ada.id))
            played = table.after(random_entries(table.match, until=lambda match: match.entries >= 100))
            message = Message(channel, None, snowflake())
            channel.messages[message.id] = message
            posts = table.posts._replace(message_id=message.id, announced=played.turn)
            await tables.change(table.id, lambda _, table=played, posts=posts: replace(table, posts=posts))
            clicks.append((ada, message, {"custom_id": f"golf:grid:{table.id}"}))
        await database.close()

        began = time.monotonic()
        await bot.start()
        await until(lambda: "Shard 0 is ready" in bot.log)
        ready = time.monotonic() - began
        await asyncio.sleep(count / 1000)
        print(f"{count} open matches: ready in {ready:.1f} s, {bot.usage()[1]:.0f} MB, ", end="")
        print(f"{discord.calls['bot']} requests in all, logging in included")
        for first in range(0, count, 10):
            await asyncio.gather(*(discord.click(*click) for click in clicks[first : first + 10]))
        print(f"  after a click at each, ten at a time: {spread(discord.answer_times)}, {bot.usage()[1]:.0f} MB")


async def late_moves(tables=40):
    async with rig() as (discord, bot):
        parties = [Party(discord, seed=n) for n in range(tables)]
        await bot.start()
        await asyncio.gather(*(party.start(holes=18, clock=600) for party in parties))

        async def play_hole(party, hole):
            while not party.over and not any(f"Hole {hole} is over" in m.text for m in party.channel.newest_first()):
                await party.move()

        for hole in range(1, 19):
            clicks = len(discord.answer_times)
            (start, _) = bot.usage()
            await asyncio.gather(*(play_hole(party, hole) for party in parties))
            if hole in (1, 2, 17, 18):
                cost = (bot.usage()[0] - start) / (len(discord.answer_times) - clicks)
                print(f"hole {hole}: CPU {1000 * cost:.1f} ms a click")


async def finished_matches(count=2000, at_once=20):
    async with rig() as (discord, bot):
        parties = [Party(discord, 1, seed=n, guild_id=(1000 + n % 100) << 22) for n in range(count)]
        await bot.start()

        async def play(party):
            await party.start(holes=1)
            await party.play()

        for first in range(0, count, at_once):
            await asyncio.gather(*map(play, parties[first : first + at_once]))
            discord.interactions = dict(list(discord.interactions.items())[-5000:])
            if (done := first + at_once) % 500 == 0:
                print(f"after {done} finished matches: {bot.usage()[1]:.0f} MB")


def main(which: Literal["open", "late", "finished"], size: int | None = None):
    measure = {"open": open_matches, "late": late_moves, "finished": finished_matches}[which]
    asyncio.run(measure(size) if size else measure())


if __name__ == "__main__":
    typer.run(main)
