"""The demo, in a real browser at a phone's width."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import discord
import pytest
from playwright.sync_api import TimeoutError as Impatient
from playwright.sync_api import expect, sync_playwright

from bot.app.demo import locale_named
from bot.app.demo.room import PEOPLE, Room
from bot.app.demo.simulator import simulate
from bot.base.times import MINUTE
from bot.base.venue import Install
from bot.settings import Settings
from tests.support.club import open_club

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MOVES = re.compile(r"^(\?|Draw)")
WITH_THE_SAME_DEALS = """
import random, runpy, secrets
secrets.token_bytes = random.Random(0).randbytes
runpy.run_module("bot", run_name="__main__")
"""
NOTE_BROKEN_PICTURES = """
broken = 0;
new MutationObserver(() => broken += [...document.images].filter((picture) => !picture.naturalWidth).length)
    .observe(document, { childList: true, subtree: true });
"""


@contextmanager
def demo(folder):
    command = [sys.executable, "-u", "-c", WITH_THE_SAME_DEALS, "demo", "--no-browser"]
    options = {"cwd": folder, "env": {**os.environ, "GOLF_CPU_PACE": "0.1"}, "text": True}
    # A shell's background job ignores Ctrl-C, and so would the demo.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20)[1] == ""
        assert process.returncode == 0


@contextmanager
def phone_browser():
    if not CHROMIUM:
        pytest.skip("The browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_context(viewport={"width": 390, "height": 844})


def run(page, command):
    page.get_by_role("textbox").fill(command)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Run").click()


def test_a_match_against_the_cpu_is_played_to_the_leaderboard_while_a_second_tab_follows(tmp_path):
    with phone_browser() as phone, demo(tmp_path) as url:
        phone.add_init_script(NOTE_BROKEN_PICTURES)
        watcher = phone.new_page()
        page = phone.new_page()
        watcher.goto(f"{url}?as=Bo")
        page.goto(url)
        page.get_by_role("button", name="Start").click()
        private = page.get_by_role("article").filter(has_text="Only you can see this").last
        expect(private).to_be_in_viewport(ratio=0.99)
        page.reload()
        expect(private).to_be_in_viewport(ratio=0.99)
        leaderboard = page.get_by_role("button", name="Leaderboard").last
        # A doubled tap adds two lines to say that it changed nothing, and whether one is doubled is a race.
        grid = private.filter(has_text="Refresh").filter(has_not=page.locator("i"))
        heights = []
        for _ in range(150):
            if leaderboard.count():
                break
            with suppress(Impatient):  # The CPU is moving.
                private.get_by_role("button", name=MOVES, disabled=False).first.click(timeout=600)
                heights += grid.evaluate_all("(grids) => grids.map((grid) => grid.offsetHeight)")
        assert max(heights) <= 600
        assert page.evaluate("broken") == 0
        expect(watcher.get_by_text("Final scores")).to_be_visible()
        expect(watcher.get_by_text("Only you can see this")).to_have_count(0)
        run(page, "/golf leaderboard")
        expect(page.get_by_text("Ada (you)")).to_be_visible()
        page.get_by_role("button", name="Details").click()
        expect(page.get_by_text(re.compile("1 match"))).to_be_visible()


def test_a_host_who_has_left_the_dm_for_an_hour_is_notified_there(tmp_path):
    with phone_browser() as phone, demo(tmp_path) as url:
        ada = phone.new_page()
        ada.goto(f"{url}?in=dm")
        expect(ada.get_by_role("link", name="DM with Bo")).to_be_visible()
        run(ada, "/golf start")
        expect(ada.get_by_text("No clock")).to_be_visible()
        ada.get_by_role("link", name="# golf").click()
        expect(ada.get_by_text("2 holes")).to_be_visible()
        clock = "Date.parse(document.getElementById('clock').dateTime)"
        before = ada.evaluate(clock)
        ada.get_by_role("button", name="+1 hour").click()
        expect(ada.get_by_text("This lobby closed")).to_be_visible()
        assert ada.evaluate(clock) - before > 3_590_000
        bo = phone.new_page()
        bo.goto(f"{url}?as=Bo&in=dm")
        bo.get_by_role("button", name="Join").click()
        expect(bo.get_by_text("@Ada")).to_be_visible()
        expect(bo.get_by_text("Notified you")).to_have_count(0)
        expect(ada.locator("#unread-dm")).to_have_text("1")
        ada.get_by_role("link", name="DM with Bo").click()
        expect(ada.get_by_role("article").filter(has_text="Notified you")).to_contain_text("@Ada")
        expect(ada.locator("#unread-dm")).to_be_empty()


@pytest.fixture
async def env(sqlite):
    async with simulate(Settings(golf_database=sqlite), datetime(2031, 5, 4, tzinfo=UTC)) as simulated:
        yield simulated


def button(room, name, label):
    """The newest with this label, as the ids that a tap sends."""
    for message_id, html in reversed(room.messages(name)):
        if found := re.search(f'data-id="([^"]+)">{re.escape(label)}', html):
            return int(message_id), found[1]
    raise AssertionError(f"{name} sees no {label}")


async def test_there_are_people_for_a_tournament_of_two_tables(env):
    room = Room(env, discord.Locale.british_english)
    await room.run_command("Ada", "golf tournament", {"rounds": "1", "holes": ""})
    for name in PEOPLE:
        await room.press(name, *button(room, name, "Join"))
    await room.press("Ada", *button(room, "Ada", "Start"))
    await env.advance_time(1)
    assert len(await env.bot.database.fetch("SELECT id FROM matches")) == 2


async def test_a_tap_on_a_button_that_has_just_gone_still_reaches_the_bot(env):
    room = Room(env, discord.Locale.british_english)
    await room.run_command("Ada", "golf start", {})
    join = button(room, "Bo", "Join")
    await room.press("Ada", *button(room, "Ada", "Start"))
    await room.press("Bo", *join)
    assert "Only you can see this" in room.messages("Bo")[-1][1]


async def test_a_lobbys_choices_are_behind_options(env):
    room = Room(env, discord.Locale.british_english)
    await room.run_command("Ada", "golf start", {})
    await room.press("Ada", *button(room, "Ada", "Options"))
    await room.press("Ada", *button(room, "Ada", "Make it 3 holes"))
    [(_, lobby)] = room.messages("Bo")
    assert "3 holes" in lobby


async def test_a_role_that_the_bot_makes_is_shown_by_its_name(env):
    room = Room(env, discord.Locale.british_english)
    await env.settle()
    role = await env.bot.guilds[0].create_role(name="Golf Champion")
    await room.chat("Ada", role.mention)
    assert "@Golf Champion" in room.messages("Bo")[-1][1]


async def test_only_a_new_message_that_may_mention_its_reader_is_marked(env):
    room = Room(env, discord.Locale.british_english)
    await env.settle()
    channel = discord.utils.get(env.bot.get_all_channels(), name="news")
    mention = f"<@{room.people()['Bo']}>"
    allowed = discord.AllowedMentions(users=True)
    await channel.send(mention, allowed_mentions=allowed)
    await channel.send(mention)
    await (await channel.send("Hello")).edit(content=mention, allowed_mentions=allowed)
    assert ["Notified you" in html for _, html in room.messages("Bo", "news")] == [True, False, False]
    assert room.unread("Bo") == {"golf": 0, "news": 1, "dm": 0}
    assert room.unread("Cy") == {"golf": 0, "news": 0}


async def test_a_thumbnail_is_shown_once_inside_its_embed_and_below_the_content(env):
    room = Room(env, discord.Locale.british_english)
    await env.settle()
    embed = discord.Embed(title="Title").set_thumbnail(url="attachment://cup.png")
    file = discord.File(io.BytesIO(b"picture"), "cup.png")
    await discord.utils.get(env.bot.get_all_channels(), name="golf").send("Content", embed=embed, file=file)
    [(_, html)] = room.messages("Ada")
    assert re.findall("Content|with-thumbnail|<img|</section", html) == [
        "Content",
        "with-thumbnail",
        "<img",
        "</section",
    ]


async def test_the_dm_has_no_server_and_no_bot_and_its_tokens_die(sqlite):
    async with open_club(sqlite) as club:
        dm = club.dm()
        heard = []

        @club.bot.listen()
        async def on_interaction(interaction):
            heard.append(interaction)

        await dm.start_playing(turns=1)
        assert (await dm.state()).install is Install.DM
        last = heard[-1]
        assert last.guild_id is None
        assert last.context.private_channel
        assert last.is_user_integration()
        with pytest.raises(discord.Forbidden):
            await club.bot.get_partial_messageable(dm.channel.id).send("Hello")
        await dm.wait(14 * MINUTE)
        await last.followup.send("Hello")
        await dm.wait(2 * MINUTE)
        with pytest.raises(discord.NotFound):
            await last.followup.send("Hello")


async def test_the_bot_has_its_name_the_date_given_and_the_peoples_language(env):
    room = Room(env, locale_named("pt_br"))
    await room.run_command("Ada", "golf start", {})
    [(_, html)] = room.messages("Ada")
    assert "<b>Golf</b>" in html
    assert f'data-at="{int(datetime(2031, 5, 4, tzinfo=UTC).timestamp())}"' in html
    assert [row["locale"] for row in await env.bot.database.fetch("SELECT locale FROM matches")] == ["pt-BR"]


def test_a_language_that_discord_lacks_is_named():
    with pytest.raises(LookupError, match=r"no language 'Klingon'.*pt-BR"):
        locale_named("Klingon")
