"""What needs Manage Server is refused without it, even when the button is in hand."""

import pytest

from bot.db.copying import TABLES
from tests.support.club import text


async def stored(club):
    return [[tuple(row) for row in await club.bot.database.fetch(f"SELECT * FROM {table}")] for table in TABLES]


@pytest.mark.parametrize("verb", ["remove", "end", "channels", "season", "set", "topic", "clubhouse"])
async def test_a_managers_button_changes_nothing_for_anyone_else(club, verb):
    await club.play_match(variant="four")
    await club.start(variant="four")
    custom_id, *values = {
        "remove": ["golf:remove:1"],
        "end": ["golf:end", str((await club.state()).id)],
        "channels": ["golf:channels", club.channel],
        "season": ["golf:season:2"],
        "clubhouse": ["golf:clubhouse-channel", club.channel],
        "set": ["golf:set:server:holes", "3"],
        "topic": ["golf:topic:server", "holes"],
    }[verb]
    message = await club.slash(club.ada, "golf help")
    before = await stored(club)
    assert "Manage Server" in text(await club.press_old(club.ada, message, custom_id, *values))
    assert await stored(club) == before
