"""In a DM every message notifies, unless it is sent as silent."""


def is_silent(club):
    return club.public[0].flags.suppress_notifications


async def test_a_new_lobby_notifies_and_the_same_table_posted_again_does_not(club):
    dm = club.dm()
    await dm.slash(dm.ada, "golf start")
    assert not is_silent(dm)
    await dm.slash(dm.ada, "golf table")
    assert is_silent(dm)


async def test_a_repeated_challenge_that_says_it_pinged_nobody_is_silent(club):
    await club.slash(club.ada, "golf start", opponent=club.bo)
    assert not is_silent(club)
    await club.press(club.ada, club.public[0], "Cancel")
    await club.slash(club.ada, "golf start", opponent=club.bo)
    assert is_silent(club)
