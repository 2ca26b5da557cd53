"""What a click costs under load, beside a bare discord.py bot: `python -m benchmarks.clicks 200 400`."""

import asyncio
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.earlier import source_of
from benchmarks.harness import play_steadily, rig, seat, spread
from tests.support.process import Party
from tests.support.world import User

ROOT = str(Path(__file__).parents[1])


async def bare_seconds():
    async with rig("benchmarks.bare", PYTHONPATH=ROOT) as (discord, bot):
        user = User("Ada")
        channels = [discord.add_channel() for _ in range(10)]
        await bot.start()
        messages = [(await discord.slash(user, channel, "bare")).reply for channel in channels]
        start, _ = bot.usage()
        for _ in range(200):
            await asyncio.gather(*(discord.click(user, message, message.buttons()[0]) for message in messages))
        return (bot.usage()[0] - start) / 2000


async def load(tables, players, seconds, think, database, variant, source=ROOT):
    bare = await bare_seconds()
    async with rig(GOLF_DATABASE=database, PYTHONPATH=source) as (discord, bot):
        parties = [Party(discord, players, seed=n) for n in range(tables)]
        await bot.start()
        await seat(parties, variant=variant)
        discord.rate_limits = True
        discord.answer_times.clear()
        before = discord.calls.copy()
        (start, _) = bot.usage()
        await play_steadily(parties, seconds, think)
        cpu, megabytes = bot.usage()
    calls = discord.calls - before
    clicks = len(discord.answer_times)
    cost = (cpu - start) / clicks
    print(
        f"{tables} tables of {players}, {clicks / seconds:.0f} clicks a second: {spread(discord.answer_times)}; "
        f"CPU {1000 * cost:.1f} ms a click = {cost / bare:.1f} × bare ({1000 * bare:.2f} ms); {megabytes:.0f} MB; "
        f"{calls['bot'] / sum(party.turns for party in parties):.2f} bot-token requests a turn; "
        f"{calls['deferred']} deferred, {calls['unanswered']} unanswered, {calls[429]} rate-limited"
    )
    return cost


def main(
    tables: Annotated[list[int], typer.Argument()],
    players: int = 2,
    seconds: float = 30,
    think: float = 2,
    database: str = "golf.db",
    variant: str = "six",
    against: Annotated[str, typer.Option(help="A commit to compare with, in alternating runs")] = "",
    pairs: int = 5,
):
    for count in tables:
        run = partial(load, count, players, seconds, think, database, variant)
        if not against:
            asyncio.run(run())
            continue
        with source_of(against) as earlier:
            ratios = sorted(asyncio.run(run()) / asyncio.run(run(earlier)) for _ in range(pairs))
        print(f"A click costs {median(ratios):.2f} × that at {against}; from {ratios[0]:.2f} to {ratios[-1]:.2f}")


if __name__ == "__main__":
    typer.run(main)
