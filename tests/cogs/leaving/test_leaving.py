"""`/golf leave` finds everything that one is in."""

from tests.support.club import parts, text


def choices(question):
    return {option.label: option.value for option in parts(question)[0].options}


async def test_with_a_lobby_and_a_quick_match_it_asks_which(club):
    await club.slash(club.ada, "golf start")
    await club.slash(club.ada, "golf play", holes=1)
    question = await club.slash(club.ada, "golf leave")
    assert choices(question).keys() == {"Lobby", "Quick match · Hole 1 of 1"}
    assert "counts as a loss" in text(
        await club.pick(club.ada, question, choices(question)["Quick match · Hole 1 of 1"])
    )
    assert (await club.state()).is_open


async def test_it_finds_a_sign_up(club, night):
    await night.announce(1)
    assert "You left the tournament" in text(await club.slash(club.ada, "golf leave"))
    assert "aren't in" in text(await club.slash(club.ada, "golf leave"))


async def test_a_lobby_in_another_channel_is_offered_and_not_left_unasked(club):
    await club.slash(club.ada, "golf start")
    club.channel = club.guild.create_text_channel("other")
    question = await club.slash(club.ada, "golf leave")
    assert "You closed the lobby" in text(await club.pick(club.ada, question, choices(question)["Lobby"]))


async def test_whoever_stops_after_a_walk_out_is_told_that_they_stopped(club):
    await club.start_playing()
    await club.press(club.bo, await club.slash(club.bo, "golf leave"), "Leave")
    assert "You stopped" in text(await club.press(club.ada, await club.slash(club.ada, "golf leave"), "Stop"))


async def test_a_moderator_is_asked_whether_to_end_the_table_or_the_tournament(club, night):
    await night.announce(0)
    await club.slash(club.ada, "golf start")
    question = await club.slash(club.moderator, "golf-admin end")
    assert "Call off" in text(await club.press(club.moderator, question, "End the tournament"))
