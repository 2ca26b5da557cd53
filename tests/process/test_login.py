"""Why a login fails, and which failures are waited out."""

import asyncio
import shutil
import ssl
import subprocess

import certifi
import pytest
from aiohttp import web
from discord.http import Route
from tenacity import wait_none

from bot.app import run
from bot.app.login import RejectedTokenError, UnreachableError, visiting
from bot.base.errors import TemporaryError
from bot.client import GolfBot
from bot.db.connect import connect
from bot.settings import Settings
from tests.support.process import BotProcess, free_port, until
from tests.support.standin import TOKEN, RefusalError


async def failure_of(token=TOKEN):
    with pytest.raises((UnreachableError, RejectedTokenError)) as caught:
        async with visiting(token):
            pass
    return caught.value


@pytest.fixture
async def certificate(discord, here, monkeypatch):
    """The stand-in is reached over TLS with this certificate, by a Python that has no root certificates."""
    if not shutil.which("openssl"):
        pytest.skip("It needs the openssl command")
    command = "openssl req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=stand-in"
    command += " -addext subjectAltName=IP:127.0.0.1 -addext keyUsage=digitalSignature,keyCertSign"
    await asyncio.to_thread(subprocess.run, command.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("cert", "key")
    port = free_port()
    await web.TCPSite(discord._runner, "127.0.0.1", port, ssl_context=context).start()
    monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{port}/api/v10")
    monkeypatch.setenv("SSL_CERT_FILE", "none")
    monkeypatch.setenv("SSL_CERT_DIR", "none")
    return "cert"


async def test_a_python_with_no_root_certificates_logs_in_with_those_that_come_with_the_bot(certificate, monkeypatch):
    monkeypatch.setattr(certifi, "where", lambda: certificate)
    async with visiting(TOKEN) as bot:
        assert bot.user.name == "Golf"


async def test_an_unknown_certificate_is_refused_and_the_cure_that_is_named_works(certificate, monkeypatch):
    said = str(await failure_of())
    assert "certificate is not trusted" in said
    assert "set SSL_CERT_FILE" in said
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    async with visiting(TOKEN) as bot:
        assert bot.user.name == "Golf"


@pytest.mark.parametrize(
    ("in_environment", "in_file", "source", "cure"),
    [
        ("old.secret", TOKEN, "came from the environment", "It hides another in .env"),
        ("old.secret", "", "came from the environment", "Change it where it is set"),
        ("", "old.secret", ".env. It may have been reset", "Put DISCORD_TOKEN=the-token in a file named .env"),
    ],
)
async def test_a_rejected_token_is_traced_to_its_source(here, monkeypatch, in_environment, in_file, source, cure):
    monkeypatch.setenv("DISCORD_TOKEN", in_environment)
    (here / ".env").write_text(f"DISCORD_TOKEN={in_file}\n")
    said = str(await failure_of("old.secret"))
    assert source in said
    assert cure in said
    assert "old.secret" not in said


async def test_a_blocked_address_is_named_and_may_pass(here, discord, monkeypatch):
    """The block is a page of text from Discord's front door, and not an answer from its API."""
    monkeypatch.setattr("tests.support.standin._json", lambda *_, **__: web.Response(status=429, text="<html>"))
    failure = await failure_of()
    assert "blocked this host's address" in str(failure)
    assert isinstance(failure, TemporaryError)


async def test_a_login_is_tried_again_whichever_of_its_requests_fails(here, discord, monkeypatch):
    route = discord._route
    failed = set()

    def fail_each_once(method, path, *rest):
        if (request := (method, path[-1])) not in failed:
            failed.add(request)
            raise RefusalError(503, 0, "Service Unavailable", fault=False)
        return route(method, path, *rest)

    monkeypatch.setattr(discord, "_route", fail_each_once)
    database = await connect("golf.db")
    try:
        async with GolfBot(Settings(), database) as bot:
            await run._get_ready.retry_with(wait=wait_none())(bot, TOKEN)
    finally:
        await database.close()
    assert {("PUT", "commands"), ("GET", "bot")} <= failed
    assert discord.commands


async def test_with_no_network_the_bot_waits_and_starts_when_it_comes(discord, tmp_path):
    port = free_port()
    bot = BotProcess(discord, tmp_path)
    bot.command[bot.command.index(discord.url)] = f"127.0.0.1:{port}"
    await bot.launch()
    try:
        await until(lambda: "tries again in 1 s. Discord cannot be reached" in bot.log)
        await web.TCPSite(discord._runner, "127.0.0.1", port).start()
        await until(lambda: discord.calls["identified"])
    finally:
        await bot.kill()
    assert "ERROR" not in bot.log


async def test_it_waits_for_postgresql_too_and_can_be_stopped_meanwhile(discord, tmp_path):
    bot = BotProcess(discord, tmp_path, GOLF_DATABASE=f"postgresql://golf:hunter2@127.0.0.1:{free_port()}/golf")
    await bot.launch()
    try:
        await until(lambda: "tries again in 1 s. PostgreSQL" in bot.log)
        bot.process.terminate()
        assert await bot.process.wait() == 0
    finally:
        await bot.kill()
    assert "hunter2" not in bot.log
