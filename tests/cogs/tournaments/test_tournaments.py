"""Game nights and leagues, as their players and organisers meet them."""

import json
import re

from bot.base.times import DAY, MINUTE, now
from tests.support.club import button, labels, parts, text


async def erase(club, person):
    notice = await club.slash(person, "golf privacy")
    await club.press(person, await club.press(person, notice, "Erase"), "Erase everything")


async def stall(club):
    """A click that brings the end of the hole no nearer."""
    for person in (club.ada, club.bo):
        for label in ("Draw", "Discard", "?"):
            if (grid := club.grid(person)) and button(grid, label):
                return await club.press(person, grid, label)
    return None


async def open_newest(club, person):
    history = await club.slash(person, "golf history")
    return await club.pick(person, history, parts(history)[0].options[0].value)


async def test_a_game_night_runs_from_sign_up_to_the_podium_through_a_restart(club, night, address):
    six = club.people[:6]
    await night.start(6)
    assert sorted(club.pings) == sorted(person.id for person in six)
    await night.play(*six)
    state = await night.state()
    assert "Round 2 of 2" in night.text
    assert "Round 2 has begun" in text(club.private(club.ada)[0])
    assert "So far you are" in text(club.private(club.ada)[0])
    places = {rank.player: rank.place for rank in state.standings}
    by_seat = [places[booking.entrant] for booking in state.bookings]
    assert by_seat == sorted(by_seat)
    await club.restart(downtime=20 * MINUTE)
    await club.wait(3)
    assert len(club.public) == 2
    await night.play(*six)
    [final] = club.public
    assert "Final standings" in text(final)
    assert all(person.name in text(final) for person in six)
    assert final.embeds[0].image.url
    assert "You finished" in text(club.private(club.bo)[0])
    assert "Rating" in text(await club.slash(club.ada, "golf stats"))
    past = await club.press(club.ada, await club.slash(club.ada, "golf history"), "Tournaments")
    assert "**Ada** (you)" in text(await club.pick(club.ada, past, parts(past)[0].options[0].value))


async def test_a_no_show_holds_a_table_up_once_and_is_seated_again_only_after_a_click(club, night):
    ada, bo, cy, di, ed = club.people[:5]
    await night.start(4, rounds=3)
    await night.play(ada, bo)
    await club.wait(80)
    assert (await club.bot.tables.get((await night.state()).bookings[0].match_id)).match.people == [0, 1, 2, 3]
    await club.wait(10)
    assert "You missed this round" in text(await night.press(di, "My grid"))
    assert "in for round 2" in text(await night.press(ed, "Join"))
    await night.play(ada, bo)
    assert sorted(club.pings) == sorted(person.id for person in (ada, bo, di, ed))
    assert (await night.state()).rank_of(cy.id).score.points == 0


async def test_the_first_grid_counts_down_the_time_to_begin_and_later_ones_the_clock(club, night):
    await night.announce(2)
    assert "20 seconds a turn" in night.text
    await night.press(club.moderator, "Start")
    assert f"<t:{int(now() + 90)}:R>" in text(await night.press(club.ada, "My grid"))
    await night.press(club.bo, "My grid")
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Ready")
    assert f"<t:{int(now() + 20)}:R>" in text(club.grid(club.ada))


async def test_a_replay_says_who_never_came(club, night):
    await night.start(2, rounds=1)
    match_id = (await night.state()).bookings[0].match_id
    await club.wait(91)
    page = await club.press_old(club.ada, await club.slash(club.ada, "golf help"), f"golf:replay:{match_id}")
    told = text(page)
    while button(page, "Next"):
        told += text(page := await club.press(club.ada, page, "Next"))
    assert "**Bo** ran out of time.\n**Bo** left." in told


async def test_when_nobody_comes_it_closes_and_frees_the_channel(club, night):
    await night.start(3)
    await club.wait(91)
    assert "too few people" in night.text
    assert "Game night" in text(await club.slash(club.ada, "golf tournament"))


async def test_a_table_where_everyone_wanders_off_does_not_pause(club, night):
    await night.start(2, holes=3, variant="six")
    for person in (club.ada, club.bo):
        await night.press(person, "My grid")
    for _ in range(8):
        await club.wait(21)
    assert "too few people" in night.text


async def test_when_time_is_up_the_cpu_finishes_a_slow_table_and_its_players_keep_their_scores(club, night):
    await night.start(2, rounds=1, clock=90, variant="six")
    for person in (club.ada, club.bo):
        await night.press(person, "My grid")
    warnings = []
    while await night.state():
        warnings.append("The round ends" in text(club.grid(club.ada)))
        await club.wait(44)
        await stall(club)
    assert 25 < warnings.index(True) < len(warnings) - 4
    assert "the CPU finished the hole for **" in text(await open_newest(club, club.ada))
    assert "Final standings" in night.text
    assert "**Ada**" in night.text
    assert "**Bo**" in night.text


async def test_stroke_play_deals_alike_and_keeps_the_deal_secret_until_the_round_ends(club, night):
    await night.start(2, format="open")
    await night.play(club.ada)
    first = (await night.state()).bookings
    done = club.private(club.ada)[0]
    assert "seed" not in text(await club.press_old(club.cy, night.live, f"golf:scores:{first[0].match_id}"))
    for verb in ("review", "replay", "record"):
        assert "secret" in text(await club.press_old(club.ada, done, f"golf:{verb}:{first[0].match_id}"))
    await night.play(club.bo)
    ada, bo = [await club.bot.tables.get(booking.match_id) for booking in first]
    assert ada.seed == bo.seed
    assert "Replay" in text(await club.press_old(club.cy, night.live, f"golf:replay:{ada.id}"))
    assert button(await night.press(club.cy, "Join"), "Ready")
    assert (await club.bot.tables.get((await night.state()).bookings[-1].match_id)).seed != ada.seed
    assert club.pings == []


async def test_a_league_round_keeps_its_length_and_gets_downtime_back(club, night):
    await night.announce(2, round_length="1h 30m", starts="10m", rounds=1)
    assert "90 minutes" in night.text
    await club.wait(601)
    await night.play(club.ada)
    unfinished = await night.press(club.bo, "My grid")
    await club.restart(downtime=2 * DAY)
    await club.wait(80 * MINUTE)
    assert "Round 1 of 1" in night.text
    await club.wait(20 * MINUTE)
    assert "🥇 **Ada**" in night.text
    assert "earns no points" in text(await club.press(club.bo, unfinished, "Ready"))


async def test_neither_leaving_nor_erasure_buys_a_second_attempt(club, night, address):
    await night.start(3, format="open", rounds=1)
    await night.press(club.bo, "My grid")
    await club.press(club.bo, await night.press(club.bo, "Leave"), "Leave the tournament")
    assert "earns no points" in text(await night.press(club.bo, "Join"))
    await night.play(club.ada)
    export = await club.press(club.ada, await club.slash(club.ada, "golf privacy"), "Download")
    assert json.loads(await export.attachments[0].read())["entrants"][0]["name"] == "Ada"
    await erase(club, club.ada)
    await club.wait(3)
    assert "Ada" not in night.text
    assert "Ready" not in labels(await night.press(club.ada, "Join"))
    await night.play(club.cy)
    assert "Final standings" in night.text


async def test_only_the_organiser_or_a_manager_starts_and_ends_it(club, night):
    await club.slash(club.ada, "golf tournament", variant="four")
    assert "two players" in text(await night.press(club.ada, "Start"))
    assert "aren't in" in text(await night.press(club.bo, "Leave"))
    for person in (club.ada, club.bo):
        await night.press(person, "Join")
    for label in ("Start", "End"):
        assert "Only the organiser" in text(await night.press(club.bo, label))
    await night.press(club.ada, "Start")
    await night.press(club.bo, "My grid")
    assert "call off your own match" in text(await night.press(club.ada, "End"))
    await club.press(club.moderator, await club.slash(club.moderator, "golf-admin end"), "End the tournament")
    assert "called off" in night.text
    assert "called off" in text(club.private(club.bo)[0])


async def test_a_match_may_outlive_its_tournament(club, night, errors):
    await night.start(2)
    [match] = await club.bot.tables.with_person(club.bo.id)
    await night.play(club.ada, club.bo)
    await club.bot.database.write([("DELETE FROM tournaments", ())])
    await club.restart()
    club.bot.director.hear_of(await club.bot.tables.get(match.id))
    await club.bot.tasks.finish(5)
    assert not errors.take()


async def test_an_open_round_can_be_ended_without_waiting_for_the_absent(club, night):
    await night.start(3, format="open", rounds=1)
    await night.play(club.bo)
    await night.press(club.ada, "My grid")
    await club.press(club.moderator, await night.press(club.moderator, "End"), "End only this round")
    assert "🥇 **Bo**" in night.text


async def test_a_deleted_message_comes_back_and_a_channel_has_one_tournament(club, night):
    await night.announce(1, starts=f"<t:{int(now()) + 600}:R>")
    assert "already has" in text(await club.slash(club.bo, "golf tournament", rounds=1))
    await night.live.delete()
    await club.wait(3)
    assert "1 player has joined" in night.text
    await club.slash(club.bo, "golf table")
    assert len(club.public) == 1
    await club.wait(600)
    assert "too few people" in night.text


async def test_bad_options_are_refused_with_the_reason(club):
    for options, reason in [
        ({"starts": "tonight"}, "can't read `starts`"),
        ({"starts": "20"}, "can't read `starts`"),
        ({"starts": "<t:1000:R>"}, "in the future"),
        ({"starts": "5 weeks"}, "within 31 days"),
        ({"round_length": "1m"}, "from 5 minutes"),
        ({"round_length": "2 moons"}, "written like"),
        ({"format": "tables", "round_length": "1h"}, "Leave out `round_length`"),
        ({"format": "open", "clock": 20}, "Leave out `clock`"),
    ]:
        assert reason in text(await club.slash(club.ada, "golf tournament", **options))
    club.bot.access.is_member = lambda guild_id: False
    assert "needs a server" in text(await club.slash(club.ada, "golf tournament"))
    assert club.public == []


async def test_locking_its_thread_ends_a_game_night_and_rates_nobody_as_absent(club, night):
    club.env.backend.create_thread(club.channel.id, "night", club.ada.id)
    [club.channel] = club.channel.threads
    await night.start(2)
    club.env.backend.edit_channel(club.channel.id, {}, thread_metadata={"locked": True})
    await club.wait(91)
    assert await night.state() is None
    assert await club.bot.database.fetch("SELECT * FROM ratings") == []


async def test_a_no_show_who_comes_back_in_time_plays_and_everyone_is_listed(club, night, address):
    ada, bo, cy, di = club.people[:4]
    await night.start(4)
    await night.play(ada, bo)
    assert "The CPU plays for them" in text(club.grid(ada))
    await club.wait(91)
    await night.play(ada, bo)
    assert "your rivals are CPUs" in text(await night.press(cy, "My grid"))
    await night.play(cy)
    await night.press(ada, "My grid")
    await night.press(bo, "My grid")
    await club.wait(91)
    too_late = await night.press(di, "My grid")
    assert "too late for a seat" in text(too_late)
    assert labels(too_late) == ["Standings"]
    await club.restart()
    await night.play(ada, bo)
    assert "**Di** · no score" in night.text
    assert "**Cy** · no score" not in night.text
    assert "unfinished" in text(await club.slash(di, "golf history"))


async def test_the_end_is_a_new_message_and_heads_everyones_last_screen(club, night):
    await night.start(2, format="open", rounds=1)
    live = night.live
    await night.play(club.ada, club.bo)
    assert night.live.id > live.id
    assert "strokes" in night.text
    assert text(club.private(club.ada)[0]).splitlines()[1].startswith("### 🏆")
    assert night.text.count("Ada") == 1
    assert club.ada.id in club.pings or club.bo.id in club.pings
    assert club.private(club.ada)[0].attachments, "the last hole's cards"


async def test_a_leagues_strokes_say_when_they_are_from_fewer_rounds(club, night):
    await night.start(2, round_length="5m", rounds=2)
    for players in ((club.ada, club.bo), (club.ada,)):
        await night.play(*players)
        await club.wait(300)
    ada, bo = (next(line for line in night.text.splitlines() if f"**{name}** ·" in line) for name in ("Ada", "Bo"))
    assert ada.endswith("strokes")
    assert bo.endswith("strokes (1 round)")


async def test_an_organiser_who_ends_it_while_playing_is_warned_and_does_not_win(club, night):
    await club.slash(club.ada, "golf tournament", format="open", variant="four", holes=1)
    for person in (club.ada, club.bo, club.cy):
        await night.press(person, "Join")
    await night.press(club.ada, "Start")
    await night.play(club.ada, club.bo, club.cy)
    question = await night.press(club.ada, "End")
    assert "give up your own place" in text(question)
    await club.press(club.ada, question, "End the tournament")
    await club.restart()
    final = text(await night.press(club.bo, "Standings"))
    assert "**Ada** · ended it" in final
    assert "ended early" in final


async def test_a_league_goes_back_to_its_usual_hour_after_an_outage(club, night):
    await night.start(2, round_length="2h")
    usual = (await night.state()).due_at
    await club.restart(downtime=20 * MINUTE)
    await club.wait(125 * MINUTE)
    league = await night.state()
    assert league.round == 2
    assert round(league.due_at - usual) == 120 * MINUTE


async def test_in_a_large_field_a_finisher_is_told_their_place_a_moment_later(club, night, monkeypatch):
    monkeypatch.setattr("bot.tournaments.tournament.LARGE_FIELD", 2)
    await night.start(3, format="open")
    await night.press(club.ada, "My grid")
    await club.play_out()
    assert "pts" not in text(club.private(club.ada)[0])
    await club.wait(3)
    assert "pts" in text(club.private(club.ada)[0])


async def test_those_yet_to_play_an_open_round_do_not_count_as_beaten(club, night):
    await night.start(5, format="open", rounds=1)
    await night.play(club.ada, club.bo)
    assert "**#1** of 2, with 50 pts" in text(club.private(club.bo)[0])


async def test_a_latecomer_to_the_last_round_is_told_that_it_is_too_late(club, night):
    await night.start(2, rounds=1)
    assert "too late to join" in text(await night.press(club.cy, "My grid"))


async def test_entrants_are_told_once_of_a_tournament_that_is_called_off(club, night):
    await night.announce(2, starts="1h")
    await club.press(club.moderator, await night.press(club.moderator, "End"), "End")
    await club.restart()
    await club.wait(10)
    assert club.notified == [club.ada.id, club.bo.id]


async def test_history_gives_a_leagues_round_with_its_place(club, night):
    await night.start(2, round_length="5m")
    await night.play(club.ada, club.bo)
    await club.wait(301)
    assert re.search(r"League, round 1 · \d+ strokes · #1", text(await club.slash(club.ada, "golf history")))
