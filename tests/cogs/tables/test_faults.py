"""Restarts, a failing database, and Discord misbehaving."""

import asyncio
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.app.demo.simulator import dispatch
from bot.base.errors import StorageError
from bot.base.times import DAY, HOUR, MINUTE, now
from bot.db import sqlite as sqlite_storage
from bot.tables.table import Status
from cogs.tables.registry import registry_of
from tests.support.club import button, labels, open_club, text


async def deny(club, **permissions):
    overwrite = Overwrite(club.bot.user.id, 1, deny=discord.Permissions(**permissions).value)
    club.env.backend.set_overwrite(club.channel.id, overwrite)
    await club.env.settle()


async def status(club, table):
    return (await club.bot.tables.get(table.id)).status


def bot_token_requests(club, since):
    return [request for request in club.requests(since) if "/channels/" in request]


@pytest.mark.usefixtures("address")
async def test_after_a_restart_the_same_card_is_held_and_downtime_is_not_charged(club):
    await club.start_playing(holes=1)
    await club.move()
    mover = await club.mover()
    before = await club.state()
    await club.restart(downtime=3 * DAY)
    after = await club.state()
    assert after.match == before.match
    assert after.deadline == pytest.approx(now() + 90, abs=1)
    assert f"<t:{int(after.deadline)}:R>" in text(club.table)
    await club.press(mover, club.grid(mover), "Discard")
    assert (await club.state()).match.board.turns_played == 1


async def test_a_restart_gives_back_only_the_downtime_of_a_long_clock(club):
    await club.start_playing(clock=86400)
    await club.wait(10 * HOUR)
    mark = len(club.requests())
    await club.restart(downtime=5 * HOUR)
    assert (await club.state()).deadline - now() == pytest.approx(14 * HOUR, abs=5 * MINUTE + 1)
    assert bot_token_requests(club, mark) == []


async def test_lobbies_and_cpu_players_carry_on_after_a_restart(sqlite, same_deals):
    async with open_club(sqlite, pace=2) as club:
        await club.lobby(1, cpus=2)
        await club.restart()
        await club.begin()
        while await club.move():
            pass
        await club.restart()
        await club.wait(5)
        assert await club.mover() is club.ada


async def test_a_gateway_outage_stops_the_clocks(club):
    await club.start_playing()
    await club.wait(30)
    dispatch(club.env, "shard_disconnect", 0)
    await club.wait(HOUR)
    dispatch(club.env, "shard_resumed", 0)
    await club.wait(88)
    assert (await club.state()).match.board.turns_played == 0
    await club.wait(4)
    assert (await club.state()).match.board.turns_played == 1


async def test_commands_are_synced_once_however_often_the_bot_restarts(club):
    await club.restart()
    assert len([request for request in club.requests() if request.startswith("PUT")]) == 1


def register_an_old_command(club):
    club.env.backend.register_commands(None, [{"name": "putt", "description": "From another release", "type": 1}])


async def test_an_out_of_date_command_gets_a_plain_answer(club):
    register_an_old_command(club)
    assert "That command is out of date" in text(await club.slash(club.ada, "putt"))


async def test_an_out_of_date_command_has_the_commands_registered_again(club):
    offered = club.ada.available_commands(club.channel)
    register_an_old_command(club)
    await club.slash(club.ada, "putt")
    assert club.ada.available_commands(club.channel) == offered


@pytest.mark.parametrize("damage", ["UPDATE entries SET entry = '1 swap 9'", "UPDATE matches SET setup = '{}'"])
async def test_a_match_that_cannot_be_loaded_is_set_aside_and_the_rest_go_on(club, errors, damage):
    await club.start_playing()
    broken = await club.state()
    first = club.channel
    async with club.bot.database.transaction() as session:
        await session.execute(damage)
    club.channel = club.guild.create_text_channel("other")
    await club.start_playing(holes=1)
    await club.restart()
    await club.wait(1)
    logged = errors.take()
    assert f"Match {broken.id} cannot be loaded" in logged
    assert broken.seed.hex() not in logged
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Refresh")
    await club.play_on()
    club.channel = first
    assert "set it aside" in text(await club.press(club.ada, club.table, "My grid"))
    assert "Six-Card Golf" in text(await club.slash(club.ada, "golf start"))


async def test_when_the_database_is_locked_the_player_is_told_and_nothing_moves(sqlite, errors, monkeypatch):
    monkeypatch.setattr(sqlite_storage, "BUSY_SECONDS", 0.01)
    async with open_club(sqlite) as club:
        await club.start_playing()
        mover = await club.mover()
        before = await club.state()
        with closing(sqlite3.connect(sqlite)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            assert "couldn't reach my database" in text(await club.press(mover, club.grid(mover), "Draw"))
            await club.wait(200)
        assert "database is locked" in errors.take()
        await club.wait(11)
        assert (await club.state()).match == before.match, "nobody is timed out for the database's fault"
        assert button(await club.press(mover, club.grid(mover), "Draw"), "Discard")


async def test_when_the_disk_is_full_memory_and_disk_still_agree(club, errors):
    await club.start_playing(holes=1)
    database = club.bot.database
    async with database.transaction() as session:
        await session.execute("CREATE TABLE filler (data)")
        await session.execute(
            "CREATE TRIGGER fill AFTER INSERT ON entries BEGIN INSERT INTO filler VALUES (zeroblob(9999)); END"
        )
        await session.fetch("PRAGMA max_page_count = 1")
    before = await club.state()
    await club.move()
    assert "disk is full" in errors.take()
    assert await club.state() == before
    async with database.transaction() as session:
        await session.fetch("PRAGMA max_page_count = 100000")
    await club.play_on()


async def test_the_last_move_and_the_results_commit_together_or_not_at_all(club, errors, monkeypatch):
    async def fail(*_):
        raise StorageError("no room for results")

    await club.start_playing(holes=1)
    with monkeypatch.context() as patch:
        patch.setattr("bot.boards.storage.results.add_to_tallies", fail)
        while "no room" not in errors.take():
            await club.move()
    assert (await club.state()).status is Status.PLAYING
    assert await club.bot.database.fetch("SELECT * FROM results") == []
    await club.finish()


async def test_final_scores_that_were_never_shown_appear_after_a_restart(club):
    await club.start_playing(holes=1)
    club.env.inject_error("PATCH", "*", status=503, times=None)
    while await club.bot.tables.in_channel(club.guild.id, club.channel.id):
        if not await club.move():
            mover = await club.mover()
            await club.press(mover, club.grid(mover), "Refresh")
    assert not club.over
    club.env.backend.faults.clear()
    await club.restart()
    assert club.over


@pytest.mark.parametrize("minutes", [3, 15, 70])
async def test_buttons_work_however_long_they_are_left(club, minutes):
    await club.lobby(clock=86400)
    await club.wait(minutes * MINUTE)
    await club.begin()
    await club.wait(minutes * MINUTE)
    assert labels(await club.press(club.bo, club.grid(club.bo), "?"))[0] != "?"


async def test_the_table_updates_after_its_token_has_lapsed(club):
    await club.start_playing(clock=86400)
    await club.wait(20 * MINUTE)
    await club.turn()
    assert "swapped it for" in text(club.table)


async def test_a_token_that_dies_early_is_tried_once(club):
    await club.start_playing()
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await club.turn()
    assert "swapped it for" in text(club.table)
    mark = len(club.requests())
    await club.wait(30)
    assert club.requests(mark) == []


async def test_a_screen_catches_up_after_server_errors(club):
    await club.start_playing()
    club.env.inject_error("PATCH", "*", status=503, times=4)
    await club.turn()
    assert "swapped it for" not in text(club.table)
    await club.wait(10)
    assert "swapped it for" in text(club.table)


async def test_a_deleted_table_comes_back_by_the_next_move(club):
    await club.start_playing()
    club.env.backend.delete_message(club.channel.id, club.table.id)
    await club.turn()
    assert "swapped it for" in text(club.table)


@pytest.mark.parametrize("code", [30046, 50083], ids=["too old to edit", "archived thread"])
async def test_a_table_that_cannot_be_edited_is_posted_anew(club, code):
    await club.start_playing()
    old = club.table.id
    club.env.inject_error("PATCH", "*", status=400, code=code, times=2)  # The other grid, and the table.
    await club.turn()
    assert [(message.id > old, "swapped it for" in text(message)) for message in club.public] == [(True, True)]


async def test_a_locked_thread_pauses_the_match_until_it_is_unlocked(club):
    club.env.backend.create_thread(club.channel.id, "side table", club.ada.id)
    [club.channel] = club.channel.threads
    await club.start_playing()
    club.env.backend.edit_channel(club.channel.id, {}, thread_metadata={"locked": True})
    await club.wait(HOUR)
    assert (await club.state()).match.board.turns_played == 0
    club.env.backend.edit_channel(club.channel.id, {}, thread_metadata={"locked": False})
    await club.wait(DAY - 1)
    assert (await club.state()).match.board.turns_played == 0, "nobody chose that moment"
    await club.wait(2)
    assert (await club.state()).match.board.turns_played == 1


async def test_a_thread_found_locked_on_an_edit_pauses_too_and_is_not_retried(club):
    await club.start_playing()
    club.env.inject_error("*", "*/messages*", status=403, code=160005, times=None)
    await club.wait(91)
    mark = len(club.requests())
    await club.wait(HOUR)
    assert (await club.state()).locked
    assert club.requests(mark) == []


async def test_a_forum_post_holds_a_match(club):
    forum = club.guild.create_forum_channel("games")
    club.env.backend.create_thread(forum.id, "Golf tonight", club.ada.id)
    [club.channel] = forum.threads
    await club.play_match()
    assert "I need" not in text(club.table)


@pytest.mark.parametrize("what", ["channel", "thread", "server", "channel, unannounced"])
async def test_a_match_closes_and_its_timers_stop_when_its_place_is_gone(club, what):
    if what == "thread":
        club.env.backend.create_thread(club.channel.id, "side table", club.ada.id)
        [club.channel] = club.channel.threads
    await club.start_playing()
    table = await club.state()
    if what == "server":
        club.env.backend.remove_guild(club.guild.id)
    elif what == "channel, unannounced":
        club.env.inject_error("*", "*/messages*", status=404, code=10003, times=None)
    else:
        club.env.backend.delete_channel(club.channel.id)
    await club.wait(100)
    assert await status(club, table) == Status.FINISHED
    assert len(club.bot.timers) == 0


async def test_an_outage_is_not_a_removal(club):
    await club.start_playing()
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.env.settle()
    assert club.bot.get_guild(club.guild.id).unavailable
    assert (await club.state()).status is Status.PLAYING


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_without_embeds_or_files_the_table_is_text_and_names_what_it_needs(club, from_the_start):
    if from_the_start:
        await deny(club, embed_links=True, attach_files=True)
    await club.start_playing(holes=1)
    await deny(club, embed_links=True, attach_files=True)
    await club.move()
    assert club.table.embeds == []
    assert club.table.attachments == []
    assert "I need Embed Links and Attach Files here" in club.table.content
    assert " Showing: 10. `A♥ 9♦ ?" in text(club.table)
    await club.play_on()


async def test_without_send_messages_play_goes_on_and_the_bot_token_is_left_alone(club):
    await club.start_playing(holes=1, clock=86400)
    await deny(club, send_messages=True)
    await club.wait(20 * MINUTE)
    mark = len(club.requests())
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Refresh")
    assert "I need Send Messages" in text(club.grid(club.ada))
    await club.finish()
    assert bot_token_requests(club, mark) == []


async def test_a_refusal_of_the_bot_token_is_not_retried(club):
    await club.start_playing(clock=600)
    await club.wait(9 * MINUTE)
    await club.restart()
    club.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    mark = len(club.requests())
    await club.wait(HOUR)
    assert len(bot_token_requests(club, mark)) == 2, "once as it is, and once as plain text"


async def test_a_name_that_automod_blocks_is_left_out(club):
    await club.start_playing()
    club.env.inject_error("PATCH", "*", status=400, code=200000, times=2)
    await club.turn()
    for message in (club.table, club.grid(club.ada)):
        assert "Anonymous B" in text(message)
        assert "Bo" not in text(message)


@pytest.mark.parametrize("permission", ["view_channel", "send_messages", "embed_links", "attach_files"])
async def test_each_missing_permission_is_named(club, permission):
    await deny(club, **{permission: True})
    await club.start()
    assert permission.replace("_", " ").title() in text(club.grid(club.ada))


async def test_a_quick_reconnection_changes_nothing(club):
    await club.start_playing()
    before = await club.state()
    mark = len(club.requests())
    for event in ("shard_disconnect", "shard_resumed"):
        dispatch(club.env, event, 0)
        await club.wait(1)
    assert await club.state() == before
    assert club.requests(mark) == []


async def test_a_commit_that_landed_but_reported_failure_does_not_freeze_the_match(club, errors, monkeypatch):
    await club.start_playing(1)
    await club.move()
    turns = (await club.state()).match.board.turns_played
    write = club.bot.database.write

    async def lose_the_acknowledgement(statements):
        await write(statements)
        raise StorageError("connection lost")

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.database, "write", lose_the_acknowledgement)
        await club.move()
    assert "connection lost" in errors.take()
    await club.wait(11)
    assert (await club.state()).match.board.turns_played == turns + 2
    assert button(club.grid(club.ada), "Draw")


async def test_a_ping_outlasts_a_long_spell_of_server_errors(club):
    await club.start_playing(clock=86400)
    await club.move()
    for path in ("/webhooks/*", "/channels/*"):
        club.env.inject_error("*", path, status=503, times=None)
    await club.move()
    await club.wait(HOUR)
    club.env.backend.faults.clear()
    await club.wait(10 * MINUTE)
    assert club.pings == [(await club.mover()).id]


async def test_an_answer_that_fails_is_tried_again(club):
    await club.start_playing()
    club.env.inject_error("POST", "/interactions/*", status=503)
    assert button(await club.press(await club.mover(), club.table, "Draw"), "Discard")


async def test_an_old_table_is_removed_even_if_the_first_try_fails(club):
    await club.start_playing()
    club.env.inject_error("DELETE", "*", status=503)
    await club.slash(club.bo, "golf table")
    await club.wait(2)
    assert len(club.public) == 1


@pytest.mark.parametrize(
    ("people", "who", "label", "shown"), [(1, "ada", "Start with a CPU", "Hole 1"), (2, "cy", "Join", "**Cy**")]
)
async def test_a_lobby_that_missed_a_change_catches_up_at_the_next_click(club, people, who, label, shown):
    await club.lobby(people)
    await club.wait(121)  # A host who was still owed a call would bring the lobby up to date at the restart.
    for method, path in (("POST", "/interactions/*"), ("PATCH", "*")):
        club.env.inject_error(method, path, status=503, times=None)
    await getattr(club, who).click(club.table, label=label)
    club.env.backend.faults.clear()
    await club.restart()
    assert shown not in text(club.table)
    await club.press(getattr(club, who), club.table, label)
    assert shown in text(club.table)


async def test_a_table_that_is_crowded_out_of_memory_plays_on(club, monkeypatch):
    for module in ("bot.tables.live", "cogs.tables.registry"):
        monkeypatch.setattr(f"{module}.MOST_IN_MEMORY", 1)
    await club.restart()
    await club.start_playing(holes=1)
    await club.slash(club.cy, "golf daily")
    assert len(club.bot.tables) == 1
    assert len(registry_of(club.bot).copies()) == 1
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Refresh")
    await club.play_on()


async def test_finished_matches_leave_nothing_behind(club):
    await club.wait(0)
    tasks = len(asyncio.all_tasks())
    for _ in range(3):
        await club.play_match(variant="four")
    await club.wait(6 * MINUTE)
    assert [
        len(held) for held in (club.bot.tables, club.bot.timers, club.bot.tasks, registry_of(club.bot).copies())
    ] == [0] * 4
    assert len(asyncio.all_tasks()) == tasks
    assert club.bot.persistent_views == []


async def test_a_refusal_that_we_do_not_know_still_ends_in_a_plain_answer(club):
    await club.start_playing()
    club.env.inject_error("POST", "/interactions/*", status=403, code=987654, times=2)
    assert "Discord refused my answer" in text(await club.press(club.ada, club.table, "My grid"))


async def test_pictures_come_back_an_hour_after_an_upload_was_refused(club):
    await club.start_playing(clock=86400)
    club.env.inject_error("POST", "/interactions/*", status=403, code=400001)
    await club.turn()
    assert club.table.attachments == []
    await club.wait(HOUR + 1)
    await club.turn()
    assert club.table.attachments


async def test_a_server_that_is_only_unlisted_loses_nothing(club, monkeypatch):
    await club.start_playing(clock=86400)
    await club.wait(301)
    monkeypatch.setattr(club.bot.access, "is_member", lambda _: False)
    await club.wait(301)
    assert (await club.state()).status is Status.PLAYING


async def test_an_erased_name_is_in_none_of_the_databases_files(club, tmp_path):
    def on_disk():
        return b"Rumpelstiltskin" in b"".join(file.read_bytes() for file in tmp_path.glob("golf.db*"))

    club.people[1] = guest = club.add("Rumpelstiltskin")
    await club.play_match(variant="four")
    assert on_disk()
    await club.press_old(guest, await club.slash(guest, "golf privacy"), "golf:erase")
    assert not on_disk()


async def test_a_long_clock_stops_where_its_ping_cannot_be_posted(club):
    await club.start_playing(clock=600)
    await club.restart()
    club.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await club.wait(HOUR)
    table = await club.state()
    assert table.locked
    assert table.match.board.turns_played == 0


async def test_a_table_that_was_left_behind_shows_the_end_when_it_is_clicked(club):
    await club.start_playing(holes=1, variant="four")
    old = club.table
    club.env.inject_error("DELETE", "*", status=403, code=50013, times=None)
    await club.slash(club.ada, "golf table")
    await club.play_on()
    await club.press(club.ada, club.find(club.ada, old), "My grid")
    assert "Final scores" in text(club.find(club.ada, old))
