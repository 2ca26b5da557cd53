import json
import re

import pytest

from tests.support.club import labels, text


async def switch(club, person):
    return await club.press(person, await club.slash(person, "golf settings"), "Turn text mode")


def hear(message):
    return text(message) + str(labels(message))


async def test_a_grid_has_the_whole_table_in_words_and_only_for_its_reader(club):
    await club.start_playing(turns=2)
    await switch(club, club.ada)
    grid = await club.press(club.ada, club.grid(club.ada), "Refresh")
    assert grid.attachments == grid.embeds == []
    assert re.search(
        r"Top discard: \w+ of \w+\.\n\*\*Your cards\*\*.*Showing: .*Top: .*Bottom: .*\n\*\*Bo\*\*", text(grid)
    )
    assert re.fullmatch(r"Top left, \w+ of \w+", labels(grid)[0])
    assert labels(grid)[4:6] == ["Bottom middle, face down", "Bottom right, face down"]
    assert not re.search("[♠♥♦♣?]", hear(grid))
    assert club.table.attachments
    assert club.grid(club.bo).attachments


async def test_a_match_plays_to_its_end_and_no_private_screen_has_a_picture(club):
    await switch(club, club.ada)
    await club.slash(club.ada, "golf play", holes=2, variant="ten")
    assert labels(club.grid(club.ada))[1] == "Top 2, face down"
    while grid := club.grid(club.ada):
        assert not grid.attachments
        open_ = labels(grid, enabled=True)
        await club.press(club.ada, grid, next((label for label in open_ if "face down" in label), "Draw"))
    final = club.private(club.ada)[0]
    assert re.search(r"\*\*Ada\*\*, total \d+: \d+ · \d+", text(final))
    await club.press(club.ada, final, "Review")
    for command in ("rules", "stats"):
        await club.slash(club.ada, f"golf {command}")
    assert [message for message in club.private(club.ada) if message.attachments] == []
    assert (await club.press(club.ada, final, "Share")).attachments


@pytest.mark.usefixtures("address")
async def test_it_is_saved_exported_and_erased(club):
    await switch(club, club.ada)
    await club.restart()
    assert "Text mode is on" in text(await club.slash(club.ada, "golf settings"))
    notice = await club.slash(club.ada, "golf privacy")
    export = await club.press(club.ada, notice, "Download")
    [saved] = json.loads(await export.attachments[0].read())["people"]
    assert saved == {"user_id": club.ada.id, "text_mode": 1, "language": ""}
    await club.press(club.ada, await club.press(club.ada, notice, "Erase my data"), "Erase everything")
    assert "Text mode, for screen readers, is off" in text(await club.slash(club.ada, "golf settings"))
    assert await club.bot.database.fetch("SELECT * FROM people") == []


async def test_switching_it_off_brings_the_picture_back(club):
    await switch(club, club.ada)
    grid = await club.slash(club.ada, "golf play")
    await switch(club, club.ada)
    assert (await club.press(club.ada, grid, "Refresh")).attachments
