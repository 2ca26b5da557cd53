"""Several real processes on one PostgreSQL database."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from bot.boards.storage import results
from bot.db.connect import connect
from bot.tables.storage import matches
from tests.support.forked import ForkedBot
from tests.support.process import Party, drop_the_locks, free_port, until


async def stored(address):
    """Each match replayed from its entries, and each person's count of matches."""
    database = await connect(address)
    tables = [
        await matches.load(database, row["id"], results) for row in await database.fetch("SELECT id FROM matches")
    ]
    counts = await database.fetch("SELECT matches FROM tallies WHERE period = 'all' AND scope = 'all'")
    await database.close()
    return [table.status for table in tables], [row["matches"] for row in counts]


async def test_two_processes_start_together_and_matches_survive_a_change_of_shards(discord, postgres, tmp_path):
    parties = [Party(discord, guild_id=n << 22) for n in (2, 3)]
    bots = [ForkedBot(discord, tmp_path, GOLF_DATABASE=postgres, GOLF_SHARD_COUNT="2", GOLF_SHARD_IDS=n) for n in "01"]
    try:
        await asyncio.gather(*(bot.launch() for bot in bots))
        await until(lambda: len(discord.shards) == 2)
        for party in parties:
            await party.start(holes=1, cpus=1)
            await party.play(7)
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    async with ForkedBot(discord, tmp_path, GOLF_DATABASE=postgres) as bot:
        for party in parties:
            await party.refresh()
            await party.play()
    assert await stored(postgres) == (["finished"] * 2, [1] * 4)
    assert discord.faults == []
    assert "Traceback" not in bot.log


UNGUARDED = """
import runpy, bot.db.sole_use
bot.db.sole_use.WATCH_SECONDS = 3600
runpy.run_module("bot", run_name="__main__")
"""


async def test_two_processes_on_one_shard_cannot_fork_a_match_or_count_it_twice(discord, postgres, tmp_path):
    party = Party(discord)
    (tmp_path / "unguarded.py").write_text(UNGUARDED)
    async with ForkedBot(discord, tmp_path, "unguarded", GOLF_DATABASE=postgres):
        await party.start(holes=1, cpus=1)
        await drop_the_locks(postgres)
        async with ForkedBot(discord, tmp_path, GOLF_DATABASE=postgres), asyncio.timeout(60):
            while not party.over:
                await (discord.click(*choice) if (choice := party.choice()) else party.refresh())
                await asyncio.sleep(0.02)
    assert any("already been acknowledged" in fault for fault in discord.faults), "both did answer"
    assert await stored(postgres) == (["finished"], [1, 1])


class Relay:
    """Stands between the bot and PostgreSQL, so that a test can take the database away."""

    def __init__(self, address):
        self.target = urlsplit(address)
        self.port = free_port()
        self.writers = []
        login = self.target.netloc.rpartition("@")[0]
        self.address = self.target._replace(netloc=f"{login}@127.0.0.1:{self.port}").geturl()

    async def up(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", self.port)

    def down(self):
        self.server.close()
        for writer in self.writers:
            writer.close()

    async def _serve(self, reader, writer):
        their_reader, their_writer = await asyncio.open_connection(self.target.hostname, self.target.port or 5432)
        self.writers += [writer, their_writer]
        await asyncio.gather(self._pass(reader, their_writer), self._pass(their_reader, writer))

    async def _pass(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()


async def test_the_bot_rides_out_a_restart_of_the_database(discord, postgres, tmp_path):
    party = Party(discord)
    relay = Relay(postgres)
    await relay.up()
    async with ForkedBot(discord, tmp_path, GOLF_DATABASE=relay.address) as bot:
        await party.start(holes=1)
        await party.play(5)
        relay.down()
        answer = await discord.click(*await until(party.choice))
        assert "couldn't reach my database" in answer.reply.text
        await relay.up()
        await party.play()
        await until(lambda: "held again" in bot.log)
    relay.down()
    assert await stored(postgres) == (["finished"], [1, 1])
    assert "Traceback" not in bot.log, bot.log
