"""Tournaments under load and under kills: `python -m benchmarks.tournaments load tables 60`, or `chaos`."""

import asyncio
from tempfile import TemporaryDirectory

import typer

from benchmarks.harness import rig, spread
from tests.support import field
from tests.support.process import until
from tests.support.world import User

app = typer.Typer()


async def count_each_second(discord, per_second):
    """The last second counts too, though the run ends within it."""
    while True:
        before = discord.calls["bot"]
        try:
            await asyncio.sleep(1)
        finally:
            per_second.append(discord.calls["bot"] - before)


async def watch(discord, entrants, watchers):
    """They press Watch as play begins, and each then chooses a table."""
    live = await until(lambda: entrants.live and entrants.live.buttons("Watch") and entrants.live, 120)
    for number in range(watchers):
        person = User(f"Watcher{number}")
        view = (await discord.click(person, live, live.buttons("Watch")[0], is_timed=False)).reply
        menu = view.body["components"][0]["components"][0]
        table = menu["options"][number % len(menu["options"])]["value"]
        await discord.click(person, view, menu, is_timed=False, values=[table])


async def under_load(size, think, arrive_within, watchers, **options):
    async with rig() as (discord, bot):
        entrants = field.Field(discord, size, **options)
        per_second = []
        field.watch_all(discord, [entrants])
        await bot.start()
        discord.rate_limits = True
        counting = asyncio.create_task(count_each_second(discord, per_second))
        watching = [watch(discord, entrants, watchers)] if watchers else []
        await asyncio.gather(entrants.run(think, arrive_within, patience=20), *watching)
        counting.cancel()
        await asyncio.wait([counting])
        cpu, megabytes = bot.usage()
        await field.verify_all([entrants], bot.folder)
    print(
        f"{size} people, {entrants.clicks} clicks in {len(per_second)} s: {spread(discord.answer_times)}, "
        f"slowest {1000 * max(discord.answer_times):.0f} ms; {discord.calls['deferred']} deferred, "
        f"{discord.calls['unanswered']} unanswered, {discord.calls[429]} rate-limited; {sum(per_second)} bot-token "
        f"requests, at most {max(per_second)} in a second; "
        f"CPU {1000 * cpu / entrants.clicks:.1f} ms a click; {megabytes:.0f} MB"
    )


@app.command()
def load(
    format: str,
    people: int,
    rounds: int = 2,
    think: float = 2,
    arrive_within: float = 10,
    variant: str = "six",
    watchers: int = 0,
):
    asyncio.run(
        under_load(people, think, arrive_within, watchers, format=format, rounds=rounds, holes=1, variant=variant)
    )


@app.command()
def chaos(tournaments: int = 20, kills: int = 40, seed: int = 0):
    with TemporaryDirectory() as folder:
        for name, count in asyncio.run(field.chaos(folder, tournaments, kills, seed)).items():
            print(f"{name}: {count}")


if __name__ == "__main__":
    app()
