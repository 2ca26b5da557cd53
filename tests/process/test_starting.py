"""What the real process checks as it starts."""

import asyncio
import os
import re

import pytest

from bot.base.errors import StorageError
from bot.db import sole_use as locks
from bot.db.connect import is_postgres
from bot.db.sole_use import sole_use
from tests.support.forked import ForkedBot
from tests.support.process import BotProcess, until


async def refusal(bot):
    await bot.launch()
    assert await bot.process.wait() != 0
    assert "Traceback" not in bot.log
    return bot.log


async def test_commands_that_another_program_replaced_come_back_and_a_second_process_stops(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        await bot.kill()
        discord.commands = [{"id": "2", "name": "ping", "version": "2"}]
        await bot.start()
        assert [command["name"] for command in discord.commands] == ["golf", "golf-admin", "Challenge to Golf"]
        assert "already running" in await refusal(BotProcess(discord, tmp_path))
    assert discord.calls["identified"] == 2


@pytest.mark.parametrize(
    ("first", "second", "fits"),
    [(None, None, False), (None, [1], False), ([1], None, False), ([0, 1], [1, 2], False), ([0, 1], [2], True)],
)
async def test_processes_share_a_database_only_with_different_shards(address, monkeypatch, caplog, first, second, fits):
    """On SQLite the second stops. On PostgreSQL it waits, and starts when the first has gone."""

    async def second_starts():
        try:
            async with sole_use(address, second):
                return True
        except StorageError:
            return False

    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.05)
    async with sole_use(address, first):
        starting = asyncio.create_task(second_starts())
        await until(lambda: starting.done() or "waits for that one" in caplog.text)
        assert (starting.done() and starting.result()) is fits
    assert await starting is (fits or is_postgres(address))


async def test_commands_that_discord_refuses_are_not_called_a_network_fault(discord, tmp_path):
    discord.refuses_commands = True
    said = await refusal(BotProcess(discord, tmp_path))
    assert "refused the slash commands: Max number" in said
    assert "network" not in said


async def test_with_few_logins_left_it_waits_for_more(discord, tmp_path):
    discord.logins |= {"remaining": 20, "reset_after": 1}
    bot = BotProcess(discord, tmp_path)
    await bot.launch()
    try:
        await until(lambda: "Only 20 of today's 1000 logins" in bot.log)
        await asyncio.sleep(0.2)
        assert discord.calls["identified"] == 0
        discord.logins["remaining"] = 1000
        await until(lambda: discord.calls["identified"])
    finally:
        await bot.kill()


@pytest.mark.parametrize("name", ["", "golf.db", "golf.db-wal"])
async def test_a_database_that_cannot_be_written_is_named(tmp_path, monkeypatch, name):
    for file in ("golf.db", "golf.db-wal"):
        (tmp_path / file).touch()
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path / name)  # No mode stops root, as CI is.
    with pytest.raises(StorageError, match=re.escape(f"no permission to write to {tmp_path / name}.")):
        async with sole_use(str(tmp_path / "golf.db"), None):
            pass


async def test_a_start_makes_a_backup_and_a_private_env_file_and_a_lost_database_comes_back(discord, tmp_path):
    (tmp_path / ".env").touch(mode=0o644)
    async with ForkedBot(discord, tmp_path) as bot:
        await until(lambda: "Backed up to" in bot.log)
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
    (tmp_path / "golf.db").unlink()
    assert "its newest backup is" in await refusal(bot)
    assert bot.process.returncode == 78
    async with ForkedBot(discord, tmp_path, GOLF_RESTORE="newest") as bot:
        assert "has been restored" in bot.log
