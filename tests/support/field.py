"""A tournament's entrants, playing against the real process by what is on their screens."""

import asyncio
import random
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from bot.boards.storage import results
from bot.db.connect import connect
from bot.tables.storage import matches
from engine.match import Ending
from tests.support.process import BotProcess
from tests.support.standin import StandIn
from tests.support.world import User


class Field:
    def __init__(self, discord, size, seed=0, **options):
        self.discord = discord
        self.channel = discord.add_channel()
        self.options = options
        self.people = [User(f"P{n:04}") for n in range(size)]
        self.organiser = User("Organiser")
        self.rng = random.Random(seed)
        self.clicks = 0
        self.live = None
        self.screens = {}
        self.calls = Counter()
        self._changed = {person: asyncio.Event() for person in self.people}
        self._seen = set()

    @property
    def over(self):
        return "Final standings" in self.live.text

    def watch(self, message):
        person = message.only_for
        is_new = message.id not in self._seen
        self._seen.add(message.id)
        if person is None and message.text.startswith("⛳"):
            self.calls[message.text.split(" is ")[0]] += is_new
        elif person is None and (not self.live or message.id >= self.live.id):
            self.live = message
        elif person in self._changed and (is_new or message is self.screens.get(person)):
            self.screens[person] = message
            self._changed[person].set()

    async def run(self, think=0.0, arrive_within=0.0, patience=1.0):
        while not self.live:
            await self.discord.slash(self.organiser, self.channel, "golf tournament", **self.options)
            if not self.live:
                await self.discord.slash(self.organiser, self.channel, "golf table")
        await asyncio.gather(*(self._join(person, arrive_within, patience) for person in self.people))
        while self.live.buttons("Start"):
            await self._click(self.organiser, self.live, self.live.buttons("Start")[0])
            await asyncio.sleep(0.1)
        await asyncio.gather(*(self._play(person, think, arrive_within, patience) for person in self.people))

    async def _join(self, person, within, patience):
        await asyncio.sleep(self.rng.uniform(0, within))
        while not (person in self.screens and "You're in" in self.screens[person].text):
            self._changed[person].clear()
            await self._click(person, self.live, self.live.buttons("Join")[0])
            await self._wait(person, patience)

    async def _play(self, person, think, within, patience):
        await asyncio.sleep(self.rng.uniform(0, within))
        is_stuck = True
        while not self.over:
            screen = self.screens[person]
            self._changed[person].clear()
            if button := self._choice(screen, is_stuck):
                await self._click(person, screen, button)
            elif is_stuck and (way_in := self.live.buttons("My grid")):
                await self._click(person, self.live, way_in[0])
            is_stuck = not await self._wait(person, patience)
            if self._choice(self.screens[person], False):
                await asyncio.sleep(think * self.rng.uniform(0.5, 1.5))

    def _choice(self, screen, is_stuck):
        if "has begun" in screen.text:
            return screen.buttons("My grid")[0]
        moves = screen.buttons("Ready") or screen.buttons("Draw") or screen.buttons("?") or screen.buttons("Discard")
        if screen.buttons("Knock") and self.rng.random() < 0.5:
            moves = screen.buttons("Knock")
        if not moves and is_stuck:
            moves = screen.buttons("Refresh") or screen.buttons("I'm back") or screen.buttons("My grid")
        return self.rng.choice(moves) if moves else None

    async def _click(self, *click):
        self.clicks += 1
        await self.discord.click(*click)

    async def _wait(self, person, seconds):
        with suppress(TimeoutError):
            return await asyncio.wait_for(self._changed[person].wait(), seconds)
        return False

    async def verify(self, database):
        """Works the standings out again from the matches' moves, in fractions, and compares them with the screen."""
        sql = "SELECT id, round FROM matches WHERE channel_id = $1"
        groups = {}
        played = Counter()
        for match_id, number in await database.fetch(sql, self.channel.id):
            table = await matches.load(database, match_id, results)
            assert table.match.ending is Ending.PLAYED_OUT
            group = groups.setdefault((number, match_id if self.options["format"] == "tables" else 0), {})
            for seat, player in enumerate(table.people):
                assert not table.match.seats[seat].gone
                group[player.name] = table.match.totals[seat]
                played[player.name, number] += 1
        assert played == {(p.name, n + 1): 1 for p in self.people for n in range(self.options["rounds"])}
        points = Counter()
        margins = Counter()
        for group in groups.values():
            for name, own in group.items():
                rivals = [total for other, total in group.items() if other != name]
                points[name] += Fraction(sum(2 * (own < r) + (own == r) for r in rivals), 2 * len(rivals))
                margins[name] += own - Fraction(sum(rivals), len(rivals))
        keys = {name: (-points[name], margins[name]) for name in points}
        shown = re.findall(r"^(\S+) \*\*(P\d+)\*\* · ([\d.]+) pts", self.live.text, re.MULTILINE)
        assert [keys[name] for _, name, _ in shown] == sorted(keys.values())[:10]
        for medal, name, figure in shown:
            place = 1 + sum(key < keys[name] for key in keys.values())
            assert medal == {1: "🥇", 2: "🥈", 3: "🥉"}.get(place, f"#{place}")
            assert abs(float(figure) - 100 * points[name]) < 0.51


def watch_all(discord, fields):
    by_channel = {field.channel: field for field in fields}
    discord.watch = lambda message: by_channel[message.channel].watch(message)


async def verify_all(fields, folder):
    database = await connect(str(Path(folder, "golf.db")))
    try:
        for field in fields:
            await field.verify(database)
    finally:
        await database.close()


async def chaos(folder, count, kills, seed=0):
    """Tournaments of both formats, through kills, server errors and deleted messages. Returns what happened."""
    rng = random.Random(seed)
    tally = Counter()
    async with StandIn() as discord:
        options = {"rounds": 3, "holes": 1, "variant": "four"}
        formats = ({"format": "tables", "clock": 90}, {"format": "open"})
        fields = [Field(discord, rng.randint(2, 11), n, **options, **formats[n % 2]) for n in range(count)]
        watch_all(discord, fields)
        discord.error_rate = 0.02
        seats = asyncio.Semaphore(5)

        async def play(field):
            async with seats:
                await field.run()

        async with BotProcess(discord, folder) as bot:
            playing = asyncio.gather(*map(play, fields))
            gap = 25 * sum(len(field.people) for field in fields) // kills
            while not playing.done():
                goal = sum(field.clicks for field in fields) + rng.randint(1, 2 * gap)
                while sum(field.clicks for field in fields) < goal and not playing.done():
                    await asyncio.wait([playing], timeout=rng.uniform(0, 0.02))
                if running := [f for f in fields if f.live and not f.over and not f.live.buttons("Start")]:
                    rng.choice(running).live.delete()
                    tally["deletions"] += 1
                if not playing.done():
                    await bot.kill()
                    await bot.start()
                    tally["kills"] += 1
            await playing
        assert discord.faults == []
        assert "Traceback" not in bot.log, bot.log
    await verify_all(fields, folder)
    assert [call for field in fields for call, times in field.calls.items() if times > 1] == []
    return {"tournaments": count, "clicks": sum(f.clicks for f in fields), "server errors": discord.calls[503], **tally}
