"""The first release's commands, its database, and the buttons that it posted, each id written out whole."""

import re

import pytest

from engine.seats import Level
from tests.support.club import button, labels, text
from tests.support.released import INTERFACES, press, restart_on

# As they are in club-1.sql.
GUILD = 1456074443980800004
ADA = 1456074443980800008
BO = 1456074443980800009
CY = 1456074443980800010
CHANNELS = (1456074443980800007, 1456074443980800313, 1456074443980800355, 1456074443980800386)
FINISHED = 3269352057850011258
DAILY_DONE = 690295763641045078
DAILY_OPEN = 700983932984394344
SIX_CARD = 36466251897975242
FOUR_CARD = 1350397957471638305
LOBBY = 2193461652056876830


@pytest.fixture
async def upgraded(club, tmp_path):
    """The club, restarted on the released database."""
    club.channels = [club.channel, *(club.guild.create_text_channel(name) for name in ("six", "four", "lobby"))]
    ours = [club.guild, club.ada, club.bo, club.cy, *club.channels]
    await restart_on(club, "club-1.sql", dict(zip((GUILD, ADA, BO, CY, *CHANNELS), ours, strict=True)), tmp_path)
    return club


def spellings(options, path=""):
    for option in options:
        here = f"{path} {option['name']}"
        yield here, option.get("type"), option.get("required", False), option.get("default_member_permissions")
        yield from ((here, limit, option[limit]) for limit in ("min_value", "max_value") if limit in option)
        yield from ((here, choice["value"]) for choice in option.get("choices", []))
        yield from spellings(option.get("options", []), here)


async def test_every_released_command_option_and_choice_is_still_offered(club):
    [synced] = [r.json for r in club.env.http_requests if r.method == "PUT" and r.path.endswith("/commands")]
    for release in INTERFACES:
        assert set(spellings(release["commands"])) - set(spellings(synced)) == set()


@pytest.mark.usefixtures("address")
async def test_both_seasons_keep_their_figures(upgraded):
    boards = {
        ("rating", 1): [("Cy", "1001"), ("Bo", "1000"), ("Ada", "998")],
        ("rating", 2): [("Bo", "1042"), ("Ada", "953")],
        ("wins", 1): [("Ada", "1"), ("Bo", "1"), ("Cy", "0")],
        ("wins", 2): [("Bo", "1"), ("Ada", "0")],
    }
    for (by, season), figures in boards.items():
        board = await upgraded.slash(upgraded.ada, "golf leaderboard", by=by, season=season)
        assert re.findall(r"\*\*(\w+)\*\*[^·\n]*· (\d+)", text(board)) == figures


@pytest.mark.usefixtures("address")
@pytest.mark.parametrize(
    ("table_id", "channel", "mover", "held"), [(SIX_CARD, 1, "ada", "9♠"), (FOUR_CARD, 2, "bo", "A♥")]
)
async def test_a_match_in_progress_plays_on_from_its_old_buttons(upgraded, table_id, channel, mover, held):
    club = upgraded
    mover = getattr(upgraded, mover)
    club.channel = club.channels[channel]
    for person in (club.ada, club.bo):
        await press(club, person, f"golf:grid:{table_id}")
    assert button(club.grid(mover), f"Discard {held}")
    await club.press_old(mover, club.grid(mover), f"golf:move:{table_id}:1.6:discard")
    other = await club.mover()
    assert f"Take {held}" in labels(club.grid(other), enabled=True)
    await club.press_old(other, club.table, f"golf:move:{table_id}:1-3:take")
    await club.press_old(other, club.grid(other), f"golf:move:{table_id}:1.8:swap 2")
    assert labels(club.grid(other))[1] == held
    await club.finish()


@pytest.mark.usefixtures("address")
async def test_a_daily_round_resumes_with_the_same_deals(upgraded):
    club = upgraded
    resumed = await press(club, club.cy, f"golf:grid:{DAILY_OPEN}")
    newcomer = club.people[-1]
    fresh = await club.press(newcomer, await club.slash(newcomer, "golf daily"), "?")
    assert labels(resumed)[0] == labels(fresh)[0] != "?"
    assert "**Bo** · 1 January\n🟥🟥🟥 73 strokes" in text(await press(club, club.bo, f"golf:share:{DAILY_DONE}"))


async def test_a_lobbys_old_buttons_work(upgraded):
    club = upgraded
    ada = upgraded.ada
    club.channel = club.channels[3]
    lobby = await club.slash(ada, "golf table")
    seating = f"{str(ada.id)[-3:]}ual"
    await club.press_old(ada, lobby, f"golf:cpu:{LOBBY}:{seating}")
    await club.press_old(ada, lobby, f"golf:seat:{LOBBY}:{seating}ual", "2 pro")
    await club.press_old(club.cy, lobby, f"golf:join:{LOBBY}")
    await club.press_old(club.bo, lobby, f"golf:join:{LOBBY}")
    await club.press_old(club.cy, lobby, f"golf:unseat:{LOBBY}")
    await club.press_old(ada, lobby, f"golf:practice:{LOBBY}:1")
    assert "This table's rules" in text(await press(club, ada, f"golf:rules:{LOBBY}"))
    await press(club, ada, f"golf:topic:{LOBBY}", "cards")
    await press(club, ada, f"golf:topic:{LOBBY}:rank", "K")
    await press(club, ada, f"golf:set:{LOBBY}:K:-10", "-2")
    await press(club, ada, f"golf:set:{LOBBY}:holes", "2")
    await club.press_old(ada, lobby, f"golf:start:{LOBBY}")
    table = await club.state()
    assert [player.level or player.name for player in table.players] == ["Ada", Level.CASUAL, Level.PRO, "Bo"]
    assert table.setup.rules.differences == {"K": "-2"}
    assert table.match.holes == 2
    assert "💡" in text(await press(club, ada, f"golf:hint:{LOBBY}"))


async def test_old_buttons_cancel_resume_and_give_up_a_table(upgraded):
    club = upgraded
    club.channel = club.channels[3]
    await press(club, club.ada, f"golf:resume:{LOBBY}")
    await press(club, club.ada, f"golf:giveup:{LOBBY}:3:nine:20:2:pro")
    table = await club.state()
    assert table.setup.holes == 3
    assert table.setup.rules.variant.name == "nine"
    assert table.setup.clock == 20
    assert [player.level for player in table.players] == [None, Level.PRO, Level.PRO]
    await press(club, club.ada, f"golf:giveup:{table.id}:::::")
    await club.press_old(club.ada, club.table, f"golf:cancel:{(await club.state()).id}")
    assert "cancelled" in text(club.table)


async def test_every_other_old_button_gets_its_screen(upgraded):
    club = upgraded
    for person, custom_id, values, words in [
        (club.ada, f"golf:scores:{SIX_CARD}", [], "No hole has been scored"),
        (club.ada, f"golf:howto:{FOUR_CARD}", [], "How to play Four-Card Golf"),
        (club.ada, "golf:dismiss", [], "Nothing was changed"),
        (club.ada, "golf:standings:daily", [], "Daily round · Today"),
        (club.ada, "golf:board:wins:season:four:1:0", [], "Wins · Season 1"),
        (club.ada, "golf:board-by:rating:season:four:1", ["best"], "Best round · Season 1"),
        (club.ada, "golf:board-period:wins:season:six:2", ["all"], "Wins · All time"),
        (club.ada, f"golf:history:{club.cy.id}:0", [], "`#2`"),
        (club.ada, f"golf:past:{club.ada.id}:0", [str(FINISHED)], "Match 1"),
        (club.ada, f"golf:replay:{FINISHED}", [], "Hole 1, the opening"),
        (club.ada, f"golf:frame:{FINISHED}:2", [], "Hole 1, turn 2"),
        (club.ada, f"golf:frame:{FINISHED}", ["1"], "Hole 1, turn 1"),
        (club.ada, f"golf:review:{FINISHED}", [], "Your review"),
        (club.ada, f"golf:mistake:{FINISHED}:1", [], "Your review"),
        (club.ada, f"golf:record:{FINISHED}", [], "golf-match-1.json"),
        (club.ada, f"golf:rematch:{FINISHED}", [], "wants a rematch"),
        (club.bo, f"golf:leave:{SIX_CARD}", [], "You left the match"),
        (club.moderator, "golf:end", [str(FOUR_CARD)], "I ended the table"),
        (club.moderator, "golf:remove:3", [], "Match 3 no longer counts"),
        (club.moderator, "golf:set:server:clock", ["600"], "10 minutes a turn"),
        (club.moderator, "golf:topic:server", ["holes"], "No jokers"),
        (club.moderator, "golf:channels", [club.channel], f"only in {club.channel.mention}"),
        (club.moderator, "golf:season:3", [], "Season 3 has begun"),
        (club.cy, "golf:export", [], "what I hold about you"),
        (club.cy, "golf:erase-ask", [], "This erases your name"),
        (club.cy, "golf:erase", [], "Your data is erased"),
    ]:
        assert words in text(await press(club, person, custom_id, *values)), custom_id
