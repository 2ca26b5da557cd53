"""A database that meets another application, and an application that meets another database."""

import sqlite3
from contextlib import closing

from bot.client import GolfBot
from bot.db.connect import connect
from bot.settings import Settings
from tests.support.forked import ForkedBot
from tests.support.process import Party, until
from tests.support.standin import TOKEN


def own_messages(party):
    return [message for message in party.channel.newest_first() if not message.is_anothers]


async def test_a_new_application_posts_the_open_tables_and_tournaments_again_and_calls_the_players(discord, tmp_path):
    slow = Party(discord)
    lobby = Party(discord)
    event = Party(discord)
    async with ForkedBot(discord, tmp_path) as bot:
        await slow.start(holes=1, clock=86400)
        await discord.slash(lobby.people[0], lobby.channel, "golf start", clock=86400)
        await lobby.press(lobby.people[1], "Join")
        await discord.slash(event.people[0], event.channel, "golf tournament")
        await slow.play(4)
        bot.process.terminate()
        await bot.process.wait()
        for party in (slow, lobby, event):
            for message in party.channel.messages.values():
                message.is_anothers = True
        with closing(sqlite3.connect(tmp_path / "golf.db")) as stored, stored:
            stored.execute("UPDATE synced_commands SET application_id = 1")
            stored.execute("UPDATE matches SET attention = '[]'")  # As when their last click is long past.
        await bot.start()
        await until(lambda: any(message.buttons("Draw") for message in own_messages(slow)))
        await until(lambda: any(message.text.startswith("<@") for message in own_messages(slow)))
        await until(lambda: own_messages(lobby))
        await until(lambda: own_messages(event))
    assert "was another application's" in bot.log
    assert discord.faults == []


async def test_a_new_database_under_a_bot_that_has_run_before_is_pointed_out_once(here, caplog):
    async def is_pointed_out(address):
        caplog.clear()
        database = await connect(address)
        async with GolfBot(Settings(), database) as bot:
            await bot.login(TOKEN)
        await database.close()
        return "has run before, but its database is new" in caplog.text

    assert not await is_pointed_out("golf.db")
    assert await is_pointed_out("elsewhere.db")
    assert not await is_pointed_out("elsewhere.db")
