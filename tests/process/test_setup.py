"""From no token to a running bot."""

import asyncio
import os
import pty
import stat
import termios
from contextlib import suppress

import pytest
from typer.testing import CliRunner

from bot.app.cli import app
from tests.support.process import BotProcess, until
from tests.support.standin import TOKEN


async def set_up(typed):
    return await asyncio.to_thread(CliRunner().invoke, app, ["setup"], input=typed)


async def test_a_first_run_at_a_terminal_asks_for_the_token_unseen_and_then_plays(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, DISCORD_TOKEN="")
    said = bytearray()
    keyboard, terminal = pty.openpty()
    os.set_blocking(keyboard, False)

    def screen():
        with suppress(BlockingIOError):
            said.extend(os.read(keyboard, 65536))
        return said.decode()

    def is_hiding_input():
        _, _, _, modes, *_ = termios.tcgetattr(terminal)
        return not modes & termios.ECHO

    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    bot.process = await asyncio.create_subprocess_exec(
        *bot.command, cwd=tmp_path, env=bot.env, start_new_session=True, **streams
    )
    try:
        await until(lambda: "Set it up now?" in screen())
        os.write(keyboard, b"\n")
        for attempt, token in enumerate(["wrong.secret.token", TOKEN], 1):
            await until(lambda attempt=attempt: screen().count("press Enter:") == attempt)
            await until(is_hiding_input)  # What is typed before that is thrown away.
            os.write(keyboard, f"{token}\n".encode())
        await until(lambda: screen() and discord.calls["identified"])
    finally:
        await bot.kill()
        os.close(keyboard)
        os.close(terminal)
    text = said.decode()
    assert "Discord rejected it" in text
    assert "scope=bot+applications.commands" in text
    assert "integration_type=1" in text
    assert TOKEN not in text
    assert "wrong.secret" not in text
    assert (tmp_path / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("wrong.secret", "Discord rejected it"),
        ("wrong secret", "a space"),
        ("", "it is empty"),
        pytest.param("a" * 100_001, "the limit is 100,000 bytes", id="too long"),
        ("\x16", "Right-click"),
    ],
)
async def test_a_bad_token_is_named_and_the_old_one_stays(here, typed, cause):
    (here / ".env").write_text("DISCORD_TOKEN=old\n")
    result = await set_up(typed)
    assert result.exit_code == 1
    assert cause in result.output
    assert "wrong" not in result.output
    assert (here / ".env").read_text() == "DISCORD_TOKEN=old\n"


async def test_setup_says_what_would_still_stand_in_the_way(discord, here, monkeypatch):
    del discord.installs["1"]
    monkeypatch.setenv("DISCORD_TOKEN", "older")
    (here / ".env").write_text("GOLF_CPU_PACE=fast\n")
    result = await set_up(f'DISCORD_TOKEN="{TOKEN}"\r\n')
    assert "tick User Install" in result.output
    assert "The environment has another DISCORD_TOKEN" in result.output
    assert "GOLF_CPU_PACE is wrong" in result.output
    assert (here / ".env").read_text() == f"GOLF_CPU_PACE=fast\nDISCORD_TOKEN={TOKEN}\n"
    assert discord.commands == []


@pytest.mark.parametrize("typed", [f"\x16\x16{TOKEN}", TOKEN * 2], ids=["after Ctrl+V", "twice"])
async def test_a_token_that_was_pasted_blind_is_saved_as_it_was_meant(here, typed):
    await set_up(typed)
    assert (here / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
