"""The real process, over real sockets."""

import asyncio
import re
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from bot.client import PERMISSIONS
from bot.version import VERSION
from tests.support.forked import ForkedBot
from tests.support.process import BotProcess, Party, free_port, until
from tests.support.standin import TOKEN


@pytest.mark.parametrize(("token", "cause"), [("", "is not set"), ("wrong.secret.token", "rejected")])
async def test_a_missing_or_rejected_token_gets_plain_advice(discord, tmp_path, token, cause):
    bot = BotProcess(discord, tmp_path, DISCORD_TOKEN=token)
    await bot.launch()
    assert await bot.process.wait() == 78
    assert cause in bot.log
    assert "Reset Token" in bot.log
    assert not re.search("Traceback|wrong.secret", bot.log)


async def test_it_logs_an_invite_backs_up_and_reports_its_health_and_metrics(discord, tmp_path):
    party = Party(discord)
    port = free_port()
    bot = ForkedBot(discord, tmp_path, GOLF_METRICS_PORT=str(port), GOLF_BACKUP_DAYS="7")
    async with bot, aiohttp.ClientSession() as http:
        await until(lambda: list(tmp_path.glob("daily-backups/golf.db.????-??-??")))
        await party.start()
        await discord.reconnect()
        await until(lambda: discord.calls["resumed"])
        await party.play(6)
        health = await http.get(f"http://127.0.0.1:{port}/health")
        assert health.status == 200
        assert await health.json() == {"gateway": True, "database": True}
        metrics = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
    assert f"Golf {VERSION} is starting" in bot.log
    assert f"the database {tmp_path / 'golf.db'}, and the token from the environment" in bot.log
    assert "a new, empty database" in bot.log
    assert "has run before" not in bot.log
    assert "In the last 24 hours: matches finished 0" in bot.log
    assert "golf_tables_open 1.0" in metrics
    assert float(re.search(r"golf_click_seconds_count (\S+)", metrics)[1]) >= 9
    assert f"scope=bot+applications.commands&permissions={PERMISSIONS.value}" in bot.log
    assert not re.search(f"Traceback|secret-|{TOKEN}", bot.log)
    assert discord.faults == []


async def test_sigterm_finishes_the_click_in_hand_and_exits_cleanly(discord, tmp_path):
    party = Party(discord)
    async with ForkedBot(discord, tmp_path) as bot:
        await party.start()
        await party.play(4)
        await until(party.choice)

        def stop_during_the_answer(method, path):
            if path[0] == "interactions":
                bot.process.terminate()
            return 0.3 if path[0] == "interactions" else 600  # Every other request hangs.

        discord.delay = stop_during_the_answer
        assert (await discord.click(*party.choice())).answered.is_set()
        assert await bot.process.wait() == 0
    assert "Traceback" not in bot.log


async def test_a_slow_edit_delays_no_other_table_and_never_lands_on_a_newer_screen(discord, tmp_path):
    slow = Party(discord)
    other = Party(discord)
    async with ForkedBot(discord, tmp_path):
        await asyncio.gather(slow.start(), other.start(holes=1))
        await slow.play(5)
        mover, _, _ = await until(slow.choice)
        waiter = next(person for person in slow.people if person is not mover)
        held = []

        def hold_the_waiters_edit(method, path):
            interaction = discord.interactions.get(path[2]) if method == "PATCH" else None
            if interaction and interaction.reply is slow.grid(waiter) and not held:
                held.append(path)
                return 2
            return 0.1 if interaction and interaction.channel is slow.channel else 0  # The table lags a little too.

        discord.delay = hold_the_waiters_edit
        await slow.move()
        await until(lambda: held)
        await until(lambda: f"{waiter.name}'s turn" in slow.public("Draw").text.replace("*", ""))
        await slow.press(waiter, "Draw")  # On the public table, as their own grid is behind.
        await other.play()
        await asyncio.sleep(2)
        assert other.over
        assert slow.grid(waiter).buttons("Discard")
    assert discord.faults == []


async def test_a_rate_limit_is_waited_out(discord, tmp_path):
    party = Party(discord)
    async with ForkedBot(discord, tmp_path) as bot:
        await party.start(holes=1)
        discord.rate_limits = True
        await party.play()
    assert party.over
    assert discord.calls[429] == 0
    assert discord.faults == []
    assert "Traceback" not in bot.log


async def test_while_the_database_is_slow_clicks_and_commands_are_acknowledged_and_then_answered(discord, tmp_path):
    party = Party(discord)
    newcomers = Party(discord)
    async with ForkedBot(discord, tmp_path):
        await party.start()
        await asyncio.sleep(0.2)
        person, grid, _ = choice = party.choice()
        with closing(sqlite3.connect(tmp_path / "golf.db")) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            starting = discord.slash(newcomers.people[0], newcomers.channel, "golf start")
            await asyncio.gather(discord.click(*choice), starting)
        await until(lambda: "1 more card" in party.grid(person).text and newcomers.public("Join"))
        await until(lambda: len(newcomers.channel.messages) == 1)
    assert party.grid(person) == grid
    assert discord.faults == []


async def test_where_only_the_commands_were_added_a_match_lasts_and_the_proper_invite_is_offered(discord, tmp_path):
    party = Party(discord, place="commands only")
    seen = []
    discord.watch = lambda message: seen.append(message.text)
    async with ForkedBot(discord, tmp_path) as bot:
        await party.start(holes=1)
        await party.play(6)
        await bot.kill()
        await bot.start()
        await until(lambda: bot.log.count("Shard 0 is ready"))
        await party.refresh()
        await party.play()
    assert "scope=bot+applications.commands" in seen[0]
    assert party.over
    assert discord.faults == []


async def test_where_uploads_are_limited_a_match_is_played_in_text_and_they_are_hardly_tried(discord, tmp_path):
    party = Party(discord)
    party.channel.uploads_limited = True
    async with ForkedBot(discord, tmp_path):
        await party.start(holes=1, clock=600)
        await party.play()
    assert party.over
    assert discord.calls[403] == 1
    assert discord.faults == []


async def test_a_table_that_is_clicked_before_discord_confirms_it_is_not_taken_for_an_old_one(discord, tmp_path):
    party = Party(discord)
    ada, bo = party.people
    async with ForkedBot(discord, tmp_path):
        await party.start()
        old = party.public("Pause")
        confirmed = asyncio.Event()
        discord.before_confirming = confirmed.wait
        await discord.slash(ada, party.channel, "golf table")
        new = await until(lambda: party.public("Pause") is not old and party.public("Pause"))
        await party.press(bo, "Pause", new)
        assert new.buttons("My grid")
        confirmed.set()
        await until(lambda: "pause" in new.text)
    assert discord.faults == []
