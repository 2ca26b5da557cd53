"""The longest that a click waits while a long job runs, and what a replay page costs: `python -m benchmarks.stalls`."""

import asyncio
import random
import re
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from itertools import product
from pathlib import Path
from typing import Literal

import typer

from benchmarks import boards
from benchmarks.handicaps import play
from benchmarks.harness import play_steadily, rig, seat, spread
from bot.daily import attempts as daily
from bot.days import UTC
from bot.services.tables import Tables
from bot.storage.connect import connect
from bot.tables import lobby
from bot.tables.mode import Mode
from bot.tables.setup import Setup
from bot.tables.table import Player, Table
from engine.ai.players import choose
from engine.match import Entry
from engine.rules import Rules
from engine.seats import Level
from tests.support.holes import random_entries
from tests.support.process import Party, until
from tests.support.tables import start_match
from tests.support.world import Message, User, snowflake

# The bot, with its clock moved on.
LATER = """
import datetime, runpy, discord.utils
discord.utils.utcnow = lambda: datetime.datetime.now(datetime.UTC) + datetime.timedelta(seconds={})
runpy.run_module("bot", run_name="__main__")
"""


@asynccontextmanager
async def stored_tables(bot):
    database = await connect(str(bot.folder / "golf.db"))
    yield Tables(database)
    await database.close()


async def while_others_play(discord, bot, name, job):
    parties = [Party(discord, seed=n) for n in range(20)]
    await bot.start()
    await seat(parties, holes=18)
    discord.answer_times.clear()
    playing = asyncio.create_task(play_steadily(parties, 600, think=1))
    began = time.monotonic()
    await job()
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


async def longest_matches(bot, channel, user, matches):
    """Eighteen holes of twelve-card for six, played at random."""
    players = (Player(user.id, user.name), *(Player(n, f"Guest {n}") for n in range(1, 6)))
    async with stored_tables(bot) as tables:
        made = []
        for _ in range(matches):
            table = Table(channel.guild_id, channel.id, Setup(Rules.of("twelve"), 18), players)
            table = await tables.create(lobby.start(table, user.id))
            table = await tables.change(table.id, lambda newest: newest.after(random_entries(newest.match)))
            made.append(await tables.note_posts(table.id, table.posts._replace(announced=table.turn)))
        return made


async def reviews():
    async with rig() as (discord, bot):
        ada = User("Ada")
        channel = discord.add_channel()
        made = await longest_matches(bot, channel, ada, 4)

        async def job():
            await asyncio.gather(*(ask(discord, ada, channel, f"golf:review:{table.id}") for table in made))
            await poll(lambda: sum(bool(message.files) for message in channel.newest_first(ada)) == len(made))

        await while_others_play(discord, bot, "four long matches are reviewed", job)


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


def copy_matches(bot, in_all):
    """The stored matches, over and over. Rows are written directly, as playing them would take too long."""
    rng = random.Random(0)
    with closing(sqlite3.connect(bot.folder / "golf.db")) as db, db:
        played = [table_id for (table_id,) in db.execute("SELECT id FROM matches")]
        copies = [(played[n % len(played)], rng.getrandbits(62), n + 1) for n in range(len(played), in_all)]
        for table, key in {"matches": "id", "seats": "match_id", "entries": "match_id", "results": "match_id"}.items():
            changed = {key: "?2", "number": "?3"} if table == "results" else {key: "?2"}
            columns = [changed.get(name, name) for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            sql = f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {table} WHERE {key} = ?1"
            db.executemany(sql, [copy[: 1 + len(changed)] for copy in copies])


def peak_megabytes(bot):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


async def download(matches=20_000):
    """Three holes of six-card for two, played as Casual would."""
    async with rig() as (discord, bot):
        ada = User("Ada")
        channel = discord.add_channel()
        async with stored_tables(bot) as tables:
            for seed in range(100):
                table = await start_match(tables, ada.id, 1, guild_id=channel.guild_id, setup=Setup(holes=3), seed=seed)
                table = await tables.change(table.id, lambda newest: newest.after(casual_entries(newest.match)))
                await tables.note_posts(table.id, table.posts._replace(announced=table.turn))
        copy_matches(bot, matches)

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
        [table] = await longest_matches(bot, channel, ada, 1)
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


def main(which: Literal["daily", "reviews", "cards", "removal", "download", "replay"]):
    jobs = {"daily": closing_rounds, "reviews": reviews, "cards": cards, "removal": removal, "download": download}
    asyncio.run({**jobs, "replay": replay_pages}[which]())


if __name__ == "__main__":
    typer.run(main)
