"""The longest that a click waits while a long job runs, and what a replay page costs: `python -m benchmarks.stalls`."""

import asyncio
import re
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from benchmarks import boards, filling
from benchmarks.handicaps import play
from benchmarks.harness import play_steadily, rig, seat, spread
from bot.base.calendar import UTC
from bot.base.caller import Player
from bot.base.times import DAY
from bot.boards.storage import results
from bot.daily import attempts as daily
from bot.db.connect import connect
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.live import Tables
from bot.tables.mode import Mode
from bot.tables.table import Table
from engine.ai.players import choose
from engine.match import Entry
from engine.rules import Rules
from engine.seats import Level
from tests.support.holes import random_entries
from tests.support.process import Party, until
from tests.support.tables import play_match, start_match
from tests.support.world import Message, User, snowflake

# The bot, with its clock moved on.
LATER = """
import datetime, runpy, discord.utils
discord.utils.utcnow = lambda: datetime.datetime.now(datetime.UTC) + datetime.timedelta(seconds={})
runpy.run_module("bot", run_name="__main__")
"""

# The bot, with upkeep every two seconds. It logs how many statements each round makes.
BRISK = """
import asyncio, runpy, sys, discord.ext.tasks
from bot.db import sqlite
made = []
numbered = sqlite._numbered
sqlite._numbered = lambda sql: made.append(sql) or numbered(sql)
def briskly(loop, *args, start=discord.ext.tasks.Loop.start):
    async def count():
        while True:
            made.clear()
            await loop()
            await asyncio.sleep(2)
            print("statements:", len(made), file=sys.stderr, flush=True)
    loop.counting = asyncio.create_task(count())
discord.ext.tasks.Loop.start = briskly
runpy.run_module("bot", run_name="__main__")
"""


@asynccontextmanager
async def stored_tables(bot):
    database = await connect(str(bot.folder / "golf.db"))
    yield Tables(database, results)
    await database.close()


async def while_others_play(discord, bot, name, job):
    parties = [Party(discord, seed=n) for n in range(20)]
    await bot.start()
    await seat(parties, holes=18)
    discord.answer_times.clear()
    playing = asyncio.create_task(play_steadily(parties, 600, think=1))
    began = time.monotonic()
    await job()
    await until(lambda: len(discord.answer_times) > 1)  # A small job may be over before anyone has clicked.
    playing.cancel()
    times = discord.answer_times
    print(f"{name}, {time.monotonic() - began:.0f} s: {len(times)} clicks, {spread(times)}, ", end="")
    print(f"slowest {1000 * max(times):.0f} ms")


def count(bot, sql):
    with closing(sqlite3.connect(bot.folder / "golf.db")) as db:
        return db.execute(f"SELECT COUNT(*) FROM {sql}").fetchone()[0]


async def poll(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.5)


async def ask(discord, user, channel, custom_id):
    """A click whose own wait is not among the others'. Returns the message that answers it."""
    message = Message(channel, user, snowflake())
    channel.messages[message.id] = message
    answer = await discord.click(user, message, {"custom_id": custom_id}, is_timed=False)
    return answer.reply


async def closing_rounds(rounds=2000):
    async with rig("later") as (discord, bot):
        async with stored_tables(bot) as tables:
            for number in range(rounds):
                table = await daily.todays_round(tables, (5000 + number % 200) << 22, 1, Player(number + 1, "Ada"))
                played = random_entries(table.match, until=lambda m: m.entries > 20 and m.waiting_for == (0,))
                await tables.change(table.id, lambda newest, played=played: newest.after(played))
        shift = UTC.closes_at(UTC.today()) - time.time() - 20
        (bot.folder / "later.py").write_text(LATER.format(shift))
        job = lambda: poll(lambda: not count(bot, "matches WHERE day > 0 AND status = 'playing'"))  # noqa: E731
        await while_others_play(discord, bot, f"{rounds} daily rounds close", job)


async def longest_matches(bot, channel, users, matches):
    """Eighteen holes of twelve-card for six, played at random."""
    guests = [User(f"Guest {n}") for n in range(6 - len(users))]
    players = tuple(Player(user.id, user.name) for user in (*users, *guests))
    async with stored_tables(bot) as tables:
        made = []
        for _ in range(matches):
            table = Table(channel.guild_id, channel.id, Setup(Rules.of("twelve"), 18), players)
            table = await tables.create(lobby.start(table, users[0].id))
            table = await tables.change(table.id, lambda newest: newest.after(random_entries(newest.match)))
            made.append(await tables.note_posts(table.id, table.posts._replace(announced=table.turn)))
        return made


async def reviews(matches=4):
    async with rig() as (discord, bot):
        ada = User("Ada")
        channel = discord.add_channel()
        made = await longest_matches(bot, channel, [ada], matches)

        async def job():
            await asyncio.gather(*(ask(discord, ada, channel, f"golf:review:{table.id}") for table in made))
            await poll(lambda: sum(bool(message.files) for message in channel.newest_first(ada)) == len(made))

        await while_others_play(discord, bot, f"{matches} long matches are reviewed", job)


async def crowd(presses=300):
    """Thirty people each press Review ten times, on five of the longest matches. Then a stranger asks for things."""
    async with rig() as (discord, bot):
        channel = discord.add_channel()
        people = [User(f"Player {number}") for number in range(30)]
        stranger = User("Stranger")
        each = min(5, 1 + presses // 30)
        made = [await longest_matches(bot, channel, people[first : first + 6], each) for first in range(0, 30, 6)]

        async def seconds_for(custom_id):
            began = time.monotonic()
            await ask(discord, stranger, channel, custom_id)
            await until(lambda: any(message.files for message in channel.newest_first(stranger)[:2]), 120)
            for message in channel.newest_first(stranger):
                message.delete()
            return time.monotonic() - began

        async def job():
            alone = [await seconds_for(custom_id) for custom_id in ("golf:puzzle", "golf:export")]
            stranger.id += 1  # Or the same puzzle would still be due.
            pressed = []
            for press in range(presses):
                table = made[press % 30 // 6][press // 30 % 5]
                pressed.append(
                    asyncio.create_task(ask(discord, people[press % 30], channel, f"golf:review:{table.id}"))
                )
                await asyncio.sleep(0.02)
            behind = [await seconds_for(custom_id) for custom_id in ("golf:puzzle", "golf:export")]
            busy = sum("busy" in message.text for message in channel.messages.values())
            for name, before, after in zip(("puzzle", "download"), alone, behind, strict=True):
                print(f"a stranger's {name}: {before:.2f} s alone, {after:.2f} s behind them")
            print(f"{busy} presses were refused as busy")
            await asyncio.sleep(presses / 30)

        await while_others_play(discord, bot, f"{presses} presses of Review", job)


async def couple(matches=200_000):
    """Two people have played one in fifty of their server's matches together, and finish five more."""
    async with rig() as (discord, bot):
        party = Party(discord)
        async with stored_tables(bot) as tables:
            table = await play_match(tables, *(user.id for user in party.people), guild_id=party.channel.guild_id)
            await tables.note_posts(table.id, table.posts._replace(announced=table.turn))
        filling.copy_matches(bot.folder / "golf.db", matches, filling.with_a_couple(50, 2000), entries_from=matches)

        async def job():
            for _ in range(5):
                party.channel.messages.clear()
                await party.start(holes=1)
                await party.play(think=0.02)
                assert "Wins so far" in party.channel.newest_first()[0].text

        await while_others_play(discord, bot, f"a couple with {matches // 50} of {matches} matches plays on", job)


async def with_servers(discord, bot, servers, moment):
    channels = [discord.add_channel() for _ in range(servers)]
    async with stored_tables(bot):
        filling.add_servers(bot.folder / "golf.db", [(each.guild_id, each.id) for each in channels], moment)
    (bot.folder / "brisk.py").write_text(BRISK)
    return channels


async def idle(servers=5000):
    """Each has a clubhouse and a champion with the role, and was last used a month ago."""
    async with rig("brisk") as (discord, bot):
        await with_servers(discord, bot, servers, time.time() - 30 * DAY)
        await bot.start()
        await until(lambda: "is ready" in bot.log)
        await asyncio.sleep(5)
        print(f"a round of upkeep: {re.findall(r'statements: ([0-9]+)', bot.log)[-1]} statements")
        await bot.kill()
        job = partial(asyncio.sleep, 3 + servers / 400)
        await while_others_play(discord, bot, f"upkeep of {servers} idle servers", job)


async def news(servers=200):
    """A season has just ended in each, and Discord takes 100 ms for a post."""
    async with rig("brisk") as (discord, bot):
        discord.delay = lambda method, path: 0.1 if path[0] == "channels" else 0
        discord.rate_limits = True
        channels = await with_servers(discord, bot, servers, time.time())

        async def job():
            with closing(sqlite3.connect(bot.folder / "golf.db")) as db, db:
                db.execute("UPDATE clubhouses SET told_season = 0, role_id = NULL")
                db.execute("DELETE FROM champions")
            await poll(lambda: all(channel.messages for channel in channels))

        await while_others_play(discord, bot, f"{servers} servers get their news", job)
        assert {len(channel.messages) for channel in channels} == {1}


async def cards(people=20, matches=13):
    """Each person has the 39 holes that a handicap and its trend need, and none has been judged."""
    async with rig() as (discord, bot):
        channel = discord.add_channel()
        users = [User(f"Player {number}") for number in range(people)]
        played = [play(Level.ROOKIE, Level.CASUAL, deal, seat=0)[2] for deal in range(matches)]
        async with stored_tables(bot) as tables:
            for user, (deal, entries) in product(users, enumerate(played)):
                players = (Player(user.id, user.name), Player(level=Level.CASUAL))
                table = Table(channel.guild_id, channel.id, Setup(holes=3), players, Mode.QUICK, seed=deal.to_bytes(32))
                await tables.create(table.dealt())
                await tables.change(table.id, lambda newest, entries=entries: newest.after(entries))

        async def job():
            await asyncio.gather(*(discord.slash(user, channel, "golf stats", is_timed=False) for user in users))
            await poll(lambda: all("Handicap" in channel.newest_first(user)[0].text for user in users))

        await while_others_play(discord, bot, f"{people} people open their cards for the first time", job)


async def removal(matches=100_000):
    async with rig() as (discord, bot):
        async with stored_tables(bot):
            boards.fill(bot.folder / "golf.db", matches)
        channel = discord.add_channel(boards.GUILD)
        manager = User("Mo", is_manager=True)

        async def job():
            answer = await ask(discord, manager, channel, "golf:remove:1")
            await poll(lambda: "no longer counts" in answer.text)

        await while_others_play(discord, bot, f"the first of {2 * matches} results is removed", job)


def casual_entries(match):
    while not match.ending:
        seat = match.waiting_for[0]
        entry = Entry(seat, choose(Level.CASUAL, match.view(seat)))
        match = match.apply(entry)
        yield entry


def peak_megabytes(bot):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


async def download(matches=20_000):
    """Three holes of six-card for two, played as Casual would."""
    async with rig() as (discord, bot):
        ada = User("Ada")
        channel = discord.add_channel()
        async with stored_tables(bot) as tables:
            for seed in range(min(100, matches - 1)):
                table = await start_match(tables, ada.id, 1, guild_id=channel.guild_id, setup=Setup(holes=3), seed=seed)
                table = await tables.change(table.id, lambda newest: newest.after(casual_entries(newest.match)))
                await tables.note_posts(table.id, table.posts._replace(announced=table.turn))
        filling.copy_matches(bot.folder / "golf.db", matches)

        async def job():
            before = peak_megabytes(bot)
            await ask(discord, ada, channel, "golf:export")
            await poll(lambda: any(message.files for message in channel.newest_first(ada)))
            [size] = channel.newest_first(ada)[0].files.values()
            print(f"a file of {size / 2**20:.1f} MB; peak memory from {before:.0f} to {peak_megabytes(bot):.0f} MB")

        await while_others_play(discord, bot, f"{matches} matches are downloaded", job)


async def replay_pages(pages=100):
    async with rig() as (discord, bot):
        ada = User("Ada")
        channel = discord.add_channel()
        party = Party(discord)
        [table] = await longest_matches(bot, channel, [ada], 1)
        await bot.start()
        await party.start(holes=18)
        await party.play(20)
        first = await ask(discord, ada, channel, f"golf:frame:{table.id}:0")
        await until(lambda: "Replay" in first.text)
        start, _ = bot.usage()
        await party.play(2 * pages, think=0.02)
        middle, _ = bot.usage()
        for page in range(1, pages + 1):
            assert "Replay" in (await ask(discord, ada, channel, f"golf:frame:{table.id}:{500 + page}")).text
            await asyncio.sleep(0.02)
        click = (middle - start) / (2 * pages)
        page = (bot.usage()[0] - middle) / pages
        print(f"a replay page: {1000 * page:.1f} ms of CPU = {page / click:.1f} × a click's {1000 * click:.1f} ms")


JOBS = {
    "daily": closing_rounds,
    "reviews": reviews,
    "crowd": crowd,
    "cards": cards,
    "couple": couple,
    "removal": removal,
    "download": download,
    "idle": idle,
    "news": news,
    "replay": replay_pages,
}


def main(which: Annotated[str, typer.Argument(help=", ".join(JOBS))], size: int | None = None):
    asyncio.run(JOBS[which](size) if size else JOBS[which]())


if __name__ == "__main__":
    typer.run(main)
