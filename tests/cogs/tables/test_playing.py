import asyncio
import re
from dataclasses import replace

import pytest

from cogs.tables.handlers import play
from cogs.tables.registry import registry_of
from engine.variants import VARIANTS
from tests.support.club import button, labels, open_club, text


def apart_from_clicks(table):
    """Even one that changes nothing else notes that its person is there."""
    return replace(table, version=0, attention=None)


async def test_a_nine_hole_match_ends_on_the_leaderboard(club):
    await club.start(holes=9)
    await club.finish()
    assert labels(club.table) == ["Rematch", "Review", "Leaderboard", "Replay"]
    totals = {
        name: int(total) for name, total in re.findall(r"\*\*(\w+)\*\* · (\d+)(?: strokes)? · rating", text(club.table))
    }
    board = await club.details(club.bo, "golf leaderboard")
    for name, total in totals.items():
        wins = "1 win" if total == min(totals.values()) else "0 wins"
        assert re.search(rf"{name}\*\*.*\n\W+1 match · 🏆 {wins} · ⛳ {total / 9:.1f} a hole", board)
    assert len(totals) == 2
    assert len(club.public) == 1
    assert "**Bo** (you)" in board


@pytest.mark.parametrize(("people", "cpus"), [(1, 1), (4, 0), (2, 4), (6, 0)])
async def test_any_table_plays_to_the_end_and_only_people_are_listed(club, people, cpus):
    await club.start(people, cpus=cpus, holes=1)
    await club.play_on()
    board = await club.details(club.ada, "golf leaderboard")
    assert board.count("1 match") == people
    assert "Casual" not in board


@pytest.mark.parametrize("variant", VARIANTS)
async def test_each_variant_lays_out_its_grid_and_plays_through_a_restart_and_a_timeout(club, variant):
    await club.start_playing(holes=1, variant=variant, cpus=1, level="pro")
    shape = VARIANTS[variant]
    assert [len(row.children) for row in club.grid(club.ada).components] == [shape.columns] * shape.rows + [3, 3]
    await club.restart()
    turns = (await club.state()).match.board.turns_played
    await club.wait(91)
    assert (await club.state()).match.board.turns_played > turns
    for person in (club.ada, club.bo):
        await club.press(person, club.grid(person), "Refresh")
    await club.play_on()


async def test_among_three_only_the_next_player_is_told_so(club):
    await club.start_playing(3)
    following = (club.people.index(await club.mover()) + 1) % 3
    assert [seat for seat in range(3) if "You're next" in text(club.grid(club.people[seat]))] == [following]


async def test_a_turn_is_two_clicks_and_the_other_grid_follows_by_itself(club):
    await club.start_playing()
    mover = await club.mover()
    other = club.bo if mover is club.ada else club.ada
    assert labels(club.grid(other), enabled=True) == ["Refresh", "Scores", "How to play"]
    assert f"It's **{mover.name}**'s turn" in text(club.grid(other))
    drawn = await club.press(mover, club.grid(mover), "Draw")
    card = re.search(r"You drew (\w+.)", text(drawn))[1]
    await club.press(mover, drawn, "Discard")
    assert f"Take {card}" in labels(club.grid(other), enabled=True)


async def test_a_drawn_card_reaches_no_other_screen(club):
    await club.start_playing()
    mover = await club.mover()
    drawn = await club.press(mover, club.table, "Draw")
    card = str((await club.state()).match.hole.drawn)
    assert drawn.flags.ephemeral
    assert card in text(drawn)
    for message in (club.table, club.grid(club.bo if mover is club.ada else club.ada)):
        assert card not in text(message).split("plays first")[-1] + str(labels(message))
    messages = registry_of(club.bot).of(await club.state())
    held = [grids[-1].shown.picture.drawing.held for grids in messages._grids.values()]
    assert sorted(map(str, held)) == sorted([card, "None"])


async def test_in_four_card_only_the_owners_grid_has_the_cards_that_they_have_seen(club):
    await club.start_playing(variant="four")
    mover = await club.mover()
    await club.press(mover, await club.press(mover, club.grid(mover), "Take"), "?")
    table = await club.state()
    known = [str(card) for card in table.match.view(table.seat_of(mover.id)).grid if card]
    assert [label for label in labels(club.grid(mover))[:4] if label != "?"] == known
    for message in (club.table, club.grid(await club.mover())):
        everything = text(message) + str(labels(message)) + message.attachments[0].description
        assert not [card for card in known if card in everything]
    spectators = registry_of(club.bot).of(table).public.shown.picture.drawing
    assert not any(card for hand in spectators.hands for card in hand.grid)
    assert [pile.top for pile in spectators.piles] == [None, table.match.board.discards[-1]]


async def test_a_taken_discard_can_be_put_back_without_restarting_the_clock(club):
    await club.start_playing()
    mover = await club.mover()
    deadline = (await club.state()).deadline
    await club.wait(10)
    grid = await club.press(mover, await club.press(mover, club.grid(mover), "Take"), "Put back")
    assert button(grid, "Draw")
    assert (await club.state()).deadline == deadline


async def test_a_doubled_click_changes_nothing_and_gets_the_current_screen(club):
    await club.start_playing()
    mover = await club.mover()
    draw = button(club.grid(mover), "Draw").custom_id
    await club.press(mover, club.grid(mover), "Draw")
    before = await club.state()
    answer = await club.press_old(mover, club.grid(mover), draw)
    assert "changed nothing" in text(answer)
    assert button(answer, "Discard")
    assert await club.state() == before


async def test_a_button_from_an_earlier_turn_is_stale_even_where_its_move_is_legal(club):
    await club.start_playing()
    mover = await club.mover()
    draw = button(club.grid(mover), "Draw").custom_id
    for _ in range(4):
        await club.move()
    before = await club.state()
    assert "changed nothing" in text(await club.press_old(mover, club.grid(mover), draw))
    assert apart_from_clicks(await club.state()) == apart_from_clicks(before)


async def test_the_public_tables_buttons_serve_one_turn_once(club):
    await club.start_playing()
    mover = await club.mover()
    draw = button(club.table, "Draw").custom_id
    await club.press(mover, club.table, "Draw")
    assert "changed nothing" in text(await club.press(mover, club.table, "Take"))
    for _ in range(3):
        await club.move()
    assert "changed nothing" in text(await club.press_old(mover, club.table, draw))


async def test_nobodys_opening_flip_makes_another_stale(club):
    await club.start()
    ids = [part.custom_id for part in club.grid(club.ada).components[0].children]
    await club.press(club.bo, club.grid(club.bo), "?")
    for custom_id in ids:
        grid = await club.press_old(club.ada, club.grid(club.ada), custom_id)
    assert [label == "?" for label in labels(grid)[:3]] == [False, False, True]


async def test_a_click_out_of_turn_or_from_a_bystander_is_answered_privately(club):
    await club.start_playing()
    before = await club.state()
    mover = await club.mover()
    waiting = await club.press(club.bo if mover is club.ada else club.ada, club.table, "Draw")
    bystander = await club.press(club.cy, club.table, "Draw")
    assert f"It's **{mover.name}**'s turn, so that changed nothing" in text(waiting)
    assert "no seat in this match" in text(bystander)
    assert waiting.flags.ephemeral
    assert bystander.flags.ephemeral
    assert apart_from_clicks(await club.state()) == apart_from_clicks(before)


@pytest.mark.parametrize("custom_id", ["golf:teleport:1", "golf:join", "golf:join:x", "golf:join:1:2", "chess:join:1"])
async def test_an_unknown_or_malformed_button_is_answered(club, custom_id):
    await club.lobby()
    assert "don't know that button" in text(await club.press_old(club.ada, club.table, custom_id))


async def test_a_handler_that_raises_is_answered_and_logged_and_play_goes_on(club, errors, monkeypatch):
    await club.start_playing(holes=1)
    with monkeypatch.context() as patch:
        patch.setattr(play, "scores_screen", lambda *_: 1 / 0)
        answer = await club.press(club.ada, club.table, "Scores")
    assert answer.flags.ephemeral
    assert "Your match is safe" in text(answer)
    assert f"match {(await club.state()).id}" in errors.take()
    await club.finish()


async def test_my_grid_opens_a_new_grid_and_removes_the_old_one(club):
    await club.start()
    old = club.grid(club.bo)
    await club.press(club.bo, club.table, "My grid")
    assert [message.id > old.id for message in club.private(club.bo)] == [True]


async def test_the_result_of_a_hole_stays_until_its_viewer_is_ready(club):
    await club.start(holes=2)
    while not (await club.state()).match.results:
        await club.move()
    assert all("Hole 1 is over" in text(m) for m in (club.table, club.grid(club.ada), club.grid(club.bo)))
    assert "?" not in club.table.attachments[0].description
    for _ in range(2):
        await club.press(club.ada, club.grid(club.ada), "?")
    assert ["Hole 1 is over" in text(m) for m in (club.table, club.grid(club.ada))] == [True, False]
    assert "Scores after 1 hole" in text(await club.press(club.cy, club.table, "Scores"))


async def test_the_table_warns_of_the_last_turn(club):
    await club.start(holes=1)
    while (await club.state()).match.board.out is None:
        await club.move()
    assert "Last turn!" in text(club.table)


async def test_cpu_moves_are_paced(sqlite, same_deals):
    async with open_club(sqlite, pace=2) as club:
        await club.start(1, cpus=3)
        while await club.move():
            pass
        turns = [(await club.state()).match.board.turns_played]
        for seconds in (1.9, 0.2):
            await club.wait(seconds)
            turns.append((await club.state()).match.board.turns_played)
        assert turns == [turns[0], turns[0], turns[0] + 1]


async def test_golf_table_brings_the_table_down(club):
    await club.start_playing()
    await club.cy.send(club.channel, "hello")
    brought = await club.slash(club.bo, "golf table")
    assert [message.id for message in club.public] == [brought.id]
    assert club.channel.last_message.id == brought.id
    assert "My grid" in labels(brought)


async def test_a_buried_table_is_reposted_between_holes_and_grids_follow_it_down(club):
    await club.start_playing(holes=2)
    first = club.table.id
    for _ in range(8):
        await club.cy.send(club.channel, "chatter")
    while not (await club.state()).match.results:
        assert club.table.id == first
        await club.move()
    assert [message.id > first for message in club.public] == [True]
    await club.press(club.ada, club.grid(club.ada), "?")
    assert [message.id > club.table.id for message in club.private(club.ada)] == [True]


async def test_play_needs_no_bot_token_and_sends_no_edit_that_changes_nothing(club):
    await club.start_playing()
    mover = await club.mover()
    mark = len(club.requests())
    await club.press(mover, club.grid(mover), "Draw")
    await club.press(mover, club.grid(mover), "Refresh")
    sent = club.env.http_requests[mark:]
    assert [request.path.split("/")[1] for request in sent] == ["interactions", "interactions"]
    assert sent[1].json == {"type": 6}
    await club.press(mover, club.grid(mover), "Discard")
    assert [request.split("/")[1] for request in club.requests(mark + 2)] == ["interactions", "webhooks", "webhooks"]


@pytest.mark.parametrize("pause", [0, 0.005])
async def test_a_pause_between_the_commit_and_the_answer_costs_no_request(club, monkeypatch, pause):
    change = club.bot.tables.change

    async def change_and_pause(*args):
        table = await change(*args)
        await asyncio.sleep(pause)
        return table

    monkeypatch.setattr(club.bot.tables, "change", change_and_pause)
    await club.lobby(1)
    mark = len(club.requests())
    await club.press(club.bo, club.table, "Join")
    assert [request.json["type"] for request in club.env.http_requests[mark:]] == [7]
    await club.begin()
    while (await club.state()).match.board.opening:
        await club.move()
    mark = len(club.requests())
    await club.move()
    assert [request.json["type"] for request in club.env.http_requests[mark:]] == [7]


async def test_showing_a_table_changes_nothing_and_is_not_published(club):
    published = []
    club.bot.tables.listeners.append(published.append)
    await club.start()
    assert [table.version for table in published] == [0, 1, 2, 3], "opened, joined, started, and seen by Bo"
    await club.restart()
    assert (await club.state()).posts.message_id == club.table.id


async def test_rules_teach_the_game_and_follow_the_table(club):
    standard = await club.slash(club.cy, "golf rules")
    assert "How to play Six-Card Golf" in text(standard)
    assert "jack, queen = 10" in standard.attachments[0].description
    await club.start(variant="eight")
    assert "you must turn up a card" in text(await club.slash(club.cy, "golf rules"))


async def test_help_lists_every_command(club):
    listed = text(await club.press(club.ada, await club.slash(club.ada, "golf help"), "All commands"))
    commands = [name for name in club.ada.available_commands(club.channel) if name != "golf help"]
    assert len(commands) == 15
    assert not [name for name in commands if f"</{name}:" not in listed]


async def test_a_tables_messages_never_go_back_to_an_older_table(club):
    await club.start_playing()
    older = await club.state()
    await club.turn()
    shown = text(club.table)
    for listener in club.bot.tables.listeners:
        listener(older)
    await club.wait(1)
    assert text(club.table) == shown
