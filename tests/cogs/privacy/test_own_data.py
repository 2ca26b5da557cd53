"""Downloading and erasing a person's data, and a server's, on both databases."""

import json
import re

import pytest

from bot.base.times import DAY
from engine.record import Record
from tests.support.club import text
from tests.support.looking import file_of, open_newest, stored_text

pytestmark = pytest.mark.usefixtures("address")


async def test_a_person_downloads_and_erases_their_data_and_others_keep_theirs(club):
    await club.play_match(variant="four")
    await club.start_playing(3, turns=3, variant="four", holes=1)
    await club.slash(club.bo, "golf daily")
    notice = await club.slash(club.bo, "golf privacy")
    data = json.loads(file_of(club, await club.press(club.bo, notice, "Download")))
    assert [row["name"] for row in data["members"]] == ["Bo"]
    assert len(data["results"]) == 1
    assert len(data["seats"]) == 3
    assert "Ada" not in str(data)

    await club.press(club.bo, await club.press(club.bo, notice, "Erase my data"), "Erase everything")
    assert not re.search(r"\bBo\b", text(club.table) + club.table.attachments[0].description)
    await club.play_out()
    stored = await stored_text(club)
    assert str(club.bo.id) not in stored
    assert "'Bo'" not in stored
    assert "2 matches" in await club.details(club.ada, "golf leaderboard")
    record = await club.press(club.ada, await open_newest(club, club.ada), "Download")
    assert Record.loads(file_of(club, record)).names == ["Ada", "Anonymous", "Cy"]
    assert "one attempt" in text(await club.slash(club.bo, "golf daily"))


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_is_erased_thirty_days_after_the_bot_is_removed(club, while_down):
    await club.play_match(variant="four")
    await club.wait(301)
    if while_down:
        del club.env.backend.guilds[club.guild.id]
    else:
        club.env.backend.remove_guild(club.guild.id)
    for days, kept in [(0, True), (29.9, True), (0.1, False)]:
        await club.restart(downtime=days * DAY)
        await club.wait(301)
        assert (str(club.ada.id) in await stored_text(club)) is kept
    assert str(club.guild.id) not in await stored_text(club)
