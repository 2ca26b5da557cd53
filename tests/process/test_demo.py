"""The demo, in a real browser at a phone's width."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as Impatient
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MOVES = re.compile(r"^(\?|Draw)")


@pytest.fixture
def demo(tmp_path, monkeypatch):
    monkeypatch.setenv("GOLF_CPU_PACE", "0.3")
    command = [sys.executable, "-u", "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        yield re.search(r"http://127\.0\.0\.1\S+", process.stdout.readline())[0]
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=20)[1], process.returncode) == ("", 0)


@pytest.mark.skipif(not CHROMIUM, reason="The browser test needs chromium on PATH")
def test_the_demo_plays_a_match_against_the_cpu_to_the_leaderboard(demo):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(viewport={"width": 390, "height": 844})
        page.goto(demo)
        page.get_by_role("button", name="Start").click()
        leaderboard = page.get_by_role("button", name="Leaderboard").last
        private = page.get_by_role("article").filter(has_text="Only you can see this").last
        heights = []
        for _ in range(150):
            if leaderboard.count():
                break
            with suppress(Impatient):  # The CPU is moving, or the page has just been redrawn.
                private.get_by_role("button", name=MOVES, disabled=False).first.click(timeout=600)
                if box := private.filter(has_text="Refresh").bounding_box(timeout=600):
                    heights.append(box["height"])
        assert max(heights) <= 600
        leaderboard.click()
        expect(page.get_by_text("Ada (you)")).to_be_visible()
        expect(page.get_by_text(re.compile("1 match"))).to_be_visible()
