"""A game night, for someone who only watches."""

from tests.support.club import labels, parts, text


def edits_of(club, since):
    requests = club.env.http_requests[since:]
    return [request for request in requests if request.method == "PATCH" and "Game night" in str(request.json)]


async def test_the_message_shows_the_leading_table_and_is_edited_at_most_once_in_five_seconds(club, night):
    await night.start(6, variant="six")
    await club.wait(5)
    assert night.live.attachments
    first = night.live.attachments[0].description
    since = len(club.env.http_requests)
    for person in club.people[:6]:
        await night.press(person, "My grid")
    for _ in range(80):
        await club.move()
        await club.wait(0.25)
    assert 1 <= len(edits_of(club, since)) <= 4
    assert night.live.attachments[0].description != first


async def test_a_watcher_follows_any_table_and_sees_no_hidden_card(club, night):
    await night.start(6)
    view = await night.press(club.moderator, "Watch")
    other = parts(view)[0].options[1]
    view = await club.pick(club.moderator, view, other.value)
    players = [person for person in club.people if person.name in other.label]
    assert players[0].name in view.attachments[0].description
    for person in players:
        await club.press(person, await night.press(person, "My grid"), "Ready")
    await club.wait(5)
    view = club.find(club.moderator, view)
    assert "turn." in text(view)
    assert view.attachments[0].description.count("all face down") == 6
    assert labels(view) == ["Standings"]


async def test_a_watcher_moves_on_with_the_night_and_is_offered_the_replay(club, night):
    await night.start(2)
    view = await night.press(club.moderator, "Watch")
    await night.play(club.ada, club.bo)
    assert "Final scores" in text(club.find(club.moderator, view))
    assert "🥇" in text(club.find(club.moderator, view))
    assert "Replay · Hole 1" in text(await club.press(club.moderator, club.find(club.moderator, view), "Replay"))
    for person in (club.ada, club.bo):
        await club.press(person, await night.press(person, "My grid"), "Ready")
    await club.wait(5)
    assert "Round 2 of 2" in text(club.find(club.moderator, view))
    await night.play(club.ada, club.bo)
    assert "Final standings" in text(club.find(club.moderator, view))
    assert "Replay" in labels(club.find(club.moderator, view))


async def test_after_a_restart_choosing_a_table_brings_the_view_back(club, night):
    await night.start(2, rounds=1)
    view = await night.press(club.moderator, "Watch")
    await club.restart()
    await club.pick(club.moderator, view, parts(view)[0].options[0].value)
    await night.play(club.ada, club.bo)
    assert "Final standings" in text(club.find(club.moderator, view))


async def test_a_view_in_text_mode_has_words_for_the_picture(club, night):
    await club.press(club.cy, await club.slash(club.cy, "golf settings"), "Turn text mode on")
    await night.start(2)
    view = await night.press(club.cy, "Watch")
    assert not view.attachments
    assert "Top: all face down" in text(view)


async def test_deals_that_others_have_yet_to_play_cannot_be_watched(club, night):
    await night.start(2, format="open")
    grid = await night.press(club.ada, "My grid")
    match_id = parts(grid)[0].custom_id.split(":")[2]
    await club.wait(5)
    assert "Watch" not in labels(night.live)
    assert not night.live.attachments
    forged = await club.press_old(club.bo, night.live, f"golf:watch-table:{(await night.state()).id}:0", match_id)
    assert not forged.attachments


async def test_an_erased_name_leaves_a_watchers_view(club, night):
    await night.start(3)
    view = await night.press(club.moderator, "Watch")
    asked = await club.press(club.cy, await club.slash(club.cy, "golf privacy"), "", "erase-ask")
    await club.press(club.cy, asked, "", "erase")
    await club.wait(5)
    for message in (club.find(club.moderator, view), night.live):
        assert "Cy" not in text(message) + message.attachments[0].description + str(parts(message))
