"""Matches played through kills, simultaneous clicks, server errors, dead tokens, deletions and outages."""

import asyncio
import random
import re
import signal
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from bot.boards.storage import results
from bot.db.connect import connect
from bot.tables.storage import matches
from cogs.kit.language import ENGLISH
from cogs.tables.screens.scenes import board_picture, own_result_picture, tags_of
from engine.match import Ending
from tests.support.forked import ForkedBot
from tests.support.process import Party
from tests.support.standin import StandIn
from tests.support.world import PLACES

PATIENCE = 0.7
FEWEST_CLICKS = 20
"""What two holes take of each person: in each, two cards turned up and four turns of two clicks."""


class Chaos:
    def __init__(self, discord, seed, matches, outage_seconds):
        self.outage_seconds = outage_seconds
        self.discord = discord
        self.rng = random.Random(seed)
        self.parties = [
            Party(discord, 1 if place == "bot's DM" else self.rng.choice([1, 2, 2, 3]), seed + n, place=place)
            for n, place in zip(range(matches), cycle(["server", *PLACES]))
        ]
        self.shown = defaultdict(set)
        """Every table that each channel was ever shown, as the cards in its alt text."""
        self.positions = {}
        self.tally = Counter()
        discord.watch = self._watch
        discord.error_rate = 0.02
        jitter = random.Random(seed)
        discord.delay = lambda method, path: jitter.choice([0, 0, 0, 0.03])

    def _watch(self, message):
        for attachment in message.body.get("attachments") or []:
            if attachment["description"].startswith("Top discard"):
                self.shown[message.channel.id].add(attachment["description"])
        for button in message.buttons():
            if found := re.match(r"golf:move:\d+:(\d+)[.-](\d+)", button["custom_id"]):
                position = tuple(map(int, found.groups()))
                self.tally["went back"] += position < self.positions.get(message.id, position)
                self.positions[message.id] = position

    async def play(self, party):
        host, *guests = party.people
        while not party.public("Start"):
            await self.discord.slash(host, party.channel, "golf start", holes=2, cpus=int(not guests), clock=600)
            if offer := next((m for m in party.channel.newest_first(host) if m.buttons("Resume")), None):
                await party.press(host, "Resume", offer)
            await asyncio.sleep(0.05)
        while lobby := party.public("Start"):
            missing = [guest for guest in guests if f"**{guest.name}**" not in lobby.text]
            await party.press(*((missing[0], "Join") if missing else (host, "Start")), lobby)
            await asyncio.sleep(0.05)
        while not party.over:
            party.channel.changed.clear()
            if choice := party.choice():
                twice = party.rng.random() < 0.15
                party.turns += choice[2]["label"].startswith(("Draw", "Take"))
                self.tally["clicks"] += 1 + twice
                self.tally["simultaneous clicks"] += twice
                await asyncio.gather(*(self.discord.click(*c) for c in [choice, party.choice()][: 1 + twice] if c))
                self._mishap(party)
                await asyncio.sleep(0.01)
                continue
            try:
                await asyncio.wait_for(party.channel.changed.wait(), PATIENCE)
            except TimeoutError:
                await self._find_the_way_back(party)
        self.tally["matches"] += 1

    def _mishap(self, party):
        luck = party.rng.random()
        if luck < 0.02:
            self.discord.expire_tokens(party.channel)
            self.tally["token expiries"] += 1
        elif luck < 0.04 and not party.over:
            party.rng.choice(list(party.channel.messages.values())).delete()
            self.tally["deletions"] += 1
        elif party.turns > 8 and party in self.parties[::5] and not party.channel.uploads_limited:
            party.channel.uploads_limited = True
            self.tally["upload limits"] += 1

    async def outage(self, bot):
        """The host freezes, or the gateway falls silent. Then another program replaces the commands."""
        if (kind := ("freezes", "silences")[self.tally["kills"] % 2]) == "freezes":
            bot.process.send_signal(signal.SIGSTOP)
        self.discord.silent = kind == "silences"
        await asyncio.sleep(self.outage_seconds)
        bot.process.send_signal(signal.SIGCONT)
        self.discord.silent = False
        self.discord.commands = []
        self.tally[kind] += 1
        await asyncio.sleep(0.2)

    async def _find_the_way_back(self, party):
        await party.refresh()
        for person in party.people:
            if not party.grid(person) and not party.over:
                if table := party.public("My grid"):
                    await party.press(person, "My grid", table)
                else:
                    await self.discord.slash(person, party.channel, "golf table")

    async def verify(self, address):
        database = await connect(address)
        try:
            ids = [row["id"] for row in await database.fetch("SELECT id FROM matches")]
            assert len(ids) == len(self.parties)
            for table_id in ids:
                table = await matches.load(database, table_id, results)
                assert table.match.ending is Ending.PLAYED_OUT
                start = table.first_deal()
                entries = await matches.entries(database, table_id)
                states = [start, *(after for _, _, after in start.steps(entries))]
                kept = {
                    board_picture(table.players, state.board, state.totals, tags_of(state), language=ENGLISH).alt
                    for state in states
                }
                kept |= {
                    board_picture(
                        table.players,
                        state.board,
                        state.totals,
                        tags_of(state),
                        view,
                        frames_each_seat=table.is_duel,
                        language=ENGLISH,
                    ).alt
                    for state in states
                    for view in map(state.view, state.people)
                }
                kept |= {
                    own_result_picture(table.players, state.results, seat, ENGLISH, state.view(seat)).alt
                    for state in states
                    for seat in state.board.opening
                    if state.results
                }
                assert self.shown[table.channel_id], "nothing was seen, so nothing was checked"
                assert self.shown[table.channel_id] <= kept, "a move that was shown is not in the stored match"
                self.tally["states shown and kept"] += len(self.shown[table.channel_id])
            counted = await database.fetch(
                "SELECT user_id, matches FROM tallies WHERE period = 'all' AND scope = 'all'"
            )
            assert dict(map(tuple, counted)) == {person.id: 1 for party in self.parties for person in party.people}
        finally:
            await database.close()


async def run(folder, seed, match_count, kills, at_once=20, outage_seconds=6):
    """Returns what happened, having checked that nothing was lost."""
    async with StandIn() as discord:
        chaos = Chaos(discord, seed, match_count, outage_seconds)
        seats = asyncio.Semaphore(at_once)

        async def play(party):
            async with seats:
                await chaos.play(party)

        # Kills fall on clicks that are sure to be made, so that there is time for all of them on any machine.
        sure_clicks = FEWEST_CLICKS * sum(len(party.people) for party in chaos.parties)
        goals = sorted(chaos.rng.sample(range(1, sure_clicks), kills))
        async with ForkedBot(discord, folder) as bot:
            playing = asyncio.gather(*map(play, chaos.parties))
            for goal in goals:
                while chaos.tally["clicks"] < goal and not playing.done():
                    with suppress(TimeoutError):
                        await asyncio.wait_for(asyncio.shield(playing), chaos.rng.uniform(0, 0.02))
                chaos.tally["kills"] += not playing.done()
                if chaos.tally["kills"] % 10 in (1, 2):
                    await chaos.outage(bot)
                await bot.kill()
                await bot.start()
                assert discord.commands
            await playing
        assert discord.faults == []
        assert "Traceback" not in bot.log, bot.log
        assert chaos.tally["went back"] == 0
        await chaos.verify(str(Path(folder, "golf.db")))
        return chaos.tally + Counter({"server errors": discord.calls[503]})
