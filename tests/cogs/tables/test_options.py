"""A plain lobby, with the rest behind Options, and help that is a few things to do."""

from tests.support.club import labels, parts, text


async def test_a_lobby_has_five_things_to_press_and_a_guest_finds_the_rules(club):
    await club.lobby(cpus=2)
    assert len(parts(club.table)) == 5
    assert "How to play" in text(await club.press(club.bo, club.table, "Options"))


async def test_an_option_changes_the_lobby_and_stays_open(club):
    await club.lobby()
    options = await club.option("Make it 3 holes")
    assert "Make it 9 holes" in labels(options)
    assert "3 holes" in text(club.table)


async def test_the_hosts_last_rules_are_one_tap_away(club, address):
    await club.play_match(variant="four", clock=20)
    await club.lobby()
    assert "Use my last rules" not in labels(await club.option("Use my last rules"))
    assert "Four-Card Golf" in text(club.table)
    assert "1 hole · 20 seconds" in text(club.table)


async def test_a_guest_last_time_has_no_last_rules(club):
    await club.play_match(variant="four")
    assert "Use my last rules" not in labels(
        await club.press(club.bo, await club.slash(club.bo, "golf start"), "Options")
    )


async def test_help_starts_things_and_has_the_commands_one_tap_away(club):
    screen = await club.slash(club.ada, "golf help")
    assert "Join" in labels(await club.press(club.ada, screen, "With friends"))
    assert "Skip practice" in labels(await club.press(club.ada, screen, "Learn to play"))
    assert "</golf privacy:" in text(await club.press(club.ada, screen, "All commands"))


async def test_history_says_who_was_played_and_who_won(club):
    await club.play_match(variant="four")
    winner = text(club.table).split("🏆 ")[1].split()[0]
    history = text(await club.slash(club.ada, "golf history"))
    assert f"🏆 {winner}" in history
    assert "**Bo**" in history
