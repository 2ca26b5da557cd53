"""The demo, in a real browser at a phone's width."""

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

from bot.demo import locale_named
from bot.demo.room import PEOPLE, Room
from bot.settings import Settings
from bot.simulator import simulate

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MOVES = re.compile(r"^(\?|Draw)")
NOTE_BROKEN_PICTURES = """
broken = 0;
new MutationObserver(() => broken += [...document.images].filter((picture) => !picture.naturalWidth).length)
    .observe(document, { childList: true, subtree: true });
"""


@contextmanager
def demo(folder):
    command = [sys.executable, "-u", "-m", "bot", "demo", "--no-browser"]
    options = {"cwd": folder, "env": {**os.environ, "GOLF_CPU_PACE": "0.1"}, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1\S+", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=20)[1] == ""
        assert process.returncode == 0


@pytest.mark.skipif(not CHROMIUM, reason="The browser test needs chromium on PATH")
def test_a_match_against_the_cpu_is_played_to_the_leaderboard_while_a_second_tab_follows(tmp_path):
    with sync_playwright() as playwright, demo(tmp_path) as url:
        phone = playwright.chromium.launch(executable_path=CHROMIUM).new_context(viewport={"width": 390, "height": 844})
        phone.add_init_script(NOTE_BROKEN_PICTURES)
        watcher, page = phone.new_page(), phone.new_page()
        watcher.goto(f"{url}?as=Bo")
        page.goto(url)
        page.get_by_role("button", name="Start").click()
        private = page.get_by_role("article").filter(has_text="Only you can see this").last
        expect(private).to_be_in_viewport(ratio=0.99)
        page.reload()
        expect(private).to_be_in_viewport(ratio=0.99)
        leaderboard = page.get_by_role("button", name="Leaderboard").last
        heights = []
        for _ in range(150):
            if leaderboard.count():
                break
            with suppress(Impatient):  # The CPU is moving.
                private.get_by_role("button", name=MOVES, disabled=False).first.click(timeout=600)
                if box := private.filter(has_text="Refresh").bounding_box(timeout=600):
                    heights.append(box["height"])
        assert max(heights) <= 600
        assert page.evaluate("broken") == 0
        expect(watcher.get_by_text("Final scores")).to_be_visible()
        expect(watcher.get_by_text("Only you can see this")).to_have_count(0)
        page.get_by_role("textbox").fill("/golf leaderboard")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Run").click()
        expect(page.get_by_text("Ada (you)")).to_be_visible()
        page.get_by_role("button", name="Details").click()
        expect(page.get_by_text(re.compile("1 match"))).to_be_visible()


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
