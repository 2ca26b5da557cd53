"""Names stay text, and the largest screens fit Discord's limits."""

import io
import re
from functools import partial

import discord
import pytest
from PIL import Image

from bot.base.caller import Player
from bot.client import PERMISSIONS
from bot.pictures import fonts
from bot.pictures.render import render
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.table import Table
from cogs.kit.delivery.payload import Parcel
from cogs.kit.language import ENGLISH, choices, language_for
from cogs.kit.notices import with_warning
from cogs.kit.words.naming import drawn_names, escape
from cogs.rules.screens.editor import Editor, editor_screen
from cogs.rules.screens.how_to_play import rules_screen
from cogs.rules.screens.questions import PAGES
from cogs.rules.screens.saved import saved_screen
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.public import scores_screen, table_screen
from engine.cards import Rank
from engine.rules import Rules
from engine.variants import VARIANTS
from tests.support.club import text
from tests.support.holes import random_entries
from tests.support.limits import broken_limit

NASTY = ["@everyone", "<@&1234>", "[a](http://x.y) **b** [c](z)", "# `x` ||s|| <t:1:R>", "\u202eevil", "مرحبا 田中 🎉"]


@pytest.mark.parametrize("name", [*NASTY, "discord.gg/abc", "a\nb", "-# x", "_a_ ~~b~~ \\"])
def test_an_escaped_name_has_no_live_markup_link_or_mention(name):
    live = re.sub(r"\\.", "", escape(name))
    assert not re.search(r"[*_~|`<>\[\]#\\\n\u202e]|@\w|://|\w\.\w", live)
    assert re.sub(r"\\(.)|[\u200b\u2068\u2069]", r"\1", escape(name)) == " ".join(name.replace("\u202e", "").split())


def drawn(*names):
    drawn_names.cache_clear()
    return drawn_names(tuple(Player(n, name, f"user{n}") for n, name in enumerate(names, 1)), ENGLISH)


def test_a_name_is_drawn_without_its_emoji_or_else_as_the_username(monkeypatch):
    monkeypatch.setattr(fonts, "_files", fonts._files[:1])
    assert drawn("Ada 🌸", "❤️ Zoë Жук", "田中 Bo", "🎉", "\u200b", "مرحبا") == (
        "Ada",
        "Zoë Жук",
        "user3",
        "user4",
        "user5",
        "user6",
    )


def test_names_that_differ_only_in_emoji_are_still_told_apart_in_pictures():
    assert drawn("Ada 🌸", "Ada 🔥", "user1") == ("Player A", "user2", "user1")


def test_chinese_japanese_and_korean_names_are_drawn_where_their_font_is_installed():
    fonts.use_second_font(None)
    if not fonts.can_draw("田"):
        pytest.skip("This test needs a CJK font, such as Debian's fonts-noto-cjk")
    assert drawn("王芳", "田中さくら 🌸", "김민준") == ("王芳", "田中さくら", "김민준")


async def test_no_name_notifies_anyone(club):
    club.people = [club.add(f"user{n}", nick=name) for n, name in enumerate(NASTY)]
    await club.start(6, variant="four", holes=1)
    await club.wait(46)  # They are all pinged at half time.
    await club.play_on()
    shown = text(club.table) + text(await club.slash(club.people[0], "golf leaderboard"))
    assert all(shown.count(escape(name)) >= 2 for name in NASTY)
    bodies = [
        request.json.get("data", request.json) for request in club.env.http_requests if isinstance(request.json, dict)
    ]
    messages = [body for body in bodies if "content" in body or "embeds" in body]
    assert all(body["allowed_mentions"]["parse"] == [] for body in messages)
    assert len([body for body in messages if body["allowed_mentions"].get("users")]) == 1


def screens_of(in_lobby, stages, language):
    screens = [table_screen(in_lobby, language), rules_screen(in_lobby.setup.rules, language)]
    saved = {"*" * 31 + str(number): in_lobby.setup.rules.code for number in range(10)}
    screens.append(saved_screen(saved, language))
    for topic in ("Joker", *(topics[0] for topics in PAGES.values())):
        screens.append(editor_screen(Editor(str(in_lobby.id), in_lobby.setup, saved), topic, language))
    for stage in stages:
        grid = partial(grid_screen, stage, stage.match.board.turn, "x" * 80)
        screens += [table_screen(stage, language), scores_screen(stage, language), grid(language)]
        screens.append(grid(language.in_text_mode).without_picture())
    return [with_warning(screen, ("embed_links", "attach_files"), language) for screen in screens]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("allowed", [PERMISSIONS, discord.Permissions.none()], ids=["pictures", "text"])
async def test_six_long_names_over_eighteen_holes_fit_every_limit_in_every_language(variant, allowed):
    wishes = {str(rank): str(20 - rank) for rank in Rank} | {"knock": "yes", "finisher_penalty": "double"}
    rules = Rules.of("six", wishes | {"pass": "yes", "remember": "no", "peek": "1", "target": "500"}).for_variant(
        variant
    )
    players = tuple(Player(10**18 + n, "*" * 31 + str(n), "W" * 32) for n in range(6))
    table = Table(1, 1, Setup(rules, 18, 86400), players, id=2**62, seed=bytes(32))
    started = lobby.start(table, players[0].user_id)
    entries = random_entries(started.match)
    stages = [started.after(entries[:count]) for count in (0, len(entries) - 25, len(entries) - 1, len(entries))]
    screens = [each for code in choices() for each in screens_of(table, stages, language_for(code))]
    for screen in screens:
        payload = Parcel(screen, allowed).as_new()
        body = {
            "content": payload["content"],
            "embeds": [embed.to_dict() for embed in payload["embeds"]],
            "components": payload["view"].to_components(),
            "attachments": [{"description": file.description} for file in payload["files"]],
        }
        assert broken_limit(body, {file.filename for file in payload["files"]}) is None
        if screen.picture:
            assert Image.open(io.BytesIO(render(screen.picture.drawing))).width == 720
