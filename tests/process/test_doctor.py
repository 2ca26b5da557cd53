"""`golf-bot doctor`."""

import pytest

from bot.app.doctor.checkup import check_up
from bot.app.doctor.verdict import Verdict
from bot.db import schema
from bot.db.connect import connect, schema_version
from bot.version import VERSION
from tests.support.forked import ForkedBot
from tests.support.process import Party
from tests.support.standin import TOKEN


@pytest.fixture
def found(here, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    async def with_verdict(verdict, channel_id=None):
        return "\n".join([f"{f.text} {f.mend}" async for f in check_up(channel_id) if f.verdict is verdict])

    return with_verdict


async def test_beside_a_running_bot_it_tries_a_table_and_leaves_no_trace(discord, tmp_path):
    party = Party(discord)
    spare = discord.add_channel()
    seen = []
    discord.portal["privacy_policy_url"] = "https://example.com/privacy"
    async with ForkedBot(discord, tmp_path) as bot:
        await party.start()
        commands = discord.commands
        discord.watch = lambda message: message.channel is spare and seen.append(message.files["golf.png"])
        status, said = await bot.subcommand("doctor", "--channel", f"<#{spare.id}>")
        assert await party.move()
    assert status == 0, said
    assert {line.split()[0] for line in said.splitlines()[:-1] if "temporary disk" not in line} == {"ok"}
    assert f"Golf {VERSION}" in said
    assert "read back" in said
    assert TOKEN not in said
    assert len(set(seen)) == 2
    assert spare.messages == {}
    assert discord.commands is commands
    assert discord.calls["identified"] == 1
    assert discord.faults == []


async def test_before_the_first_start_it_only_advises_and_makes_no_file(discord, here, found):
    link = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.installs = {"0": link}
    notes = await found(Verdict.NOTE)
    assert "tick User Install" in notes
    assert "the scope bot, with View Channel, Send Messages" in notes
    assert "The bot is in no server" in notes
    assert "Start the bot" in notes
    assert list(here.iterdir()) == []


async def test_what_the_owner_overlooked_is_noted(found, monkeypatch):
    monkeypatch.setenv("GOLF_DATBASE", "club.db")
    assert "GOLF_DATBASE, in the environment, is not a setting" in await found(Verdict.NOTE)


async def test_each_fault_of_the_application_comes_with_its_mend(discord, found):
    discord.installs = {"1": {}}
    discord.portal = {"interactions_endpoint_url": "https://example.org", "bot_require_code_grant": True}
    discord.logins["remaining"] = 3
    discord.commands = [{"name": "ping"}]
    failures = await found(Verdict.FAIL, discord.add_channel(place="commands only").id)
    assert "tick Guild Install" in failures
    assert "empty the Interactions Endpoint URL" in failures
    assert "switch off Requires OAuth2 Code Grant" in failures
    assert "Only 3 of today's" in failures
    assert "Restart the bot" in failures
    assert "The bot is not in that server" in failures


async def test_a_picture_that_an_edit_does_not_change_is_reported_and_the_table_still_goes(discord, found):
    channel = discord.add_channel()
    discord.watch = lambda message: message.files.update({"golf.png": 1})
    assert "its picture did not change" in await found(Verdict.FAIL, channel.id)
    assert channel.messages == {}


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DISCORD_TOKEN", "", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN", "hunter2", "Discord rejected DISCORD_TOKEN"),
        ("GOLF_CPU_PACE", "fast", "GOLF_CPU_PACE is wrong"),
        ("GOLF_DATABASE", "notes.txt", "not a database"),
        ("GOLF_DATABASE", "postgresql://golf:hunter2/x@127.0.0.1/golf", "The address should read"),
    ],
)
async def test_a_wrong_setting_is_named_and_no_secret_is_quoted(here, found, monkeypatch, name, value, cause):
    (here / "notes.txt").write_text("Buy milk, and a pack of cards.")
    monkeypatch.setenv(name, value)
    failures = await found(Verdict.FAIL)
    assert cause in failures
    assert "hunter2" not in failures


async def test_an_older_database_is_not_upgraded(address, found, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        await (await connect(address)).close()
    monkeypatch.setenv("GOLF_DATABASE", address)
    assert "the next start upgrades it" in await found(Verdict.OK)
    assert await schema_version(address) == 1
