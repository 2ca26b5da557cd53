"""The private grid, and the ending, as they are drawn and worded."""

import io
import random
from dataclasses import replace

import pytest
from PIL import Image

from bot.base.caller import Player
from bot.boards.storage import results as stored_results
from bot.pictures.render import render
from bot.pictures.scene import HoleEnd, Mark, Spot
from bot.rules.setup import Setup
from bot.tables import lobby
from bot.tables.live import Tables
from bot.tables.table import Outcome, Table
from cogs.kit.buttons import read
from cogs.kit.language import ENGLISH
from cogs.tables.screens.final import final_screen
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.highlights import hole_highlight, match_highlight
from cogs.tables.screens.scenes import mistake_picture
from engine.match import Ending, Entry, HoleResult
from engine.moves import DISCARD, DRAW, KNOCK, SKIP, TAKE, Action, flip, swap
from engine.rules import Rules
from engine.seats import Level
from tests.support.club import button, text
from tests.support.holes import random_entries
from tests.support.tables import play_match

ADA = Player(1, "Ada")
BO = Player(2, "Bo")


def started(rules=None, players=(ADA, BO), holes=2):
    return lobby.start(Table(1, 1, Setup(rules or Rules(), holes), players, seed=bytes(32)), ADA.user_id)


def states(table):
    yield table
    for entry in random_entries(table.match):
        yield (table := table.after([entry]))


def scored(*holes, players=(ADA, BO)):
    """A finished match with these scores, and no penalties."""
    table = started(players=players, holes=len(holes))
    board = table.match.board
    match = replace(table.match, results=tuple(HoleResult(board, hole) for hole in holes), ending=Ending.PLAYED_OUT)
    return replace(table, started=match)


async def test_the_prompt_is_outside_the_embed_and_the_picture_is_ones_own(club):
    await club.start_playing(3)
    mover = await club.mover()
    before = await club.grid(mover).attachments[0].read()
    drawn = await club.press(mover, club.grid(mover), "Draw")
    assert "You drew" in drawn.content
    assert [(embed.title, embed.description) for embed in drawn.embeds] == [(None, None)]
    assert len({before, await drawn.attachments[0].read(), await club.table.attachments[0].read()}) == 3


def test_the_others_are_pictured_in_playing_order():
    table = started(players=(ADA, BO, Player(3, "Cy"), Player(4, "Di")))
    closeup = grid_screen(table, 2, None, ENGLISH).picture.drawing
    assert [hand.name for hand in (closeup.own, *closeup.others)] == ["Cy", "Di", "Ada", "Bo"]


def test_the_picture_keeps_one_size_through_a_match():
    pictures = [grid_screen(table, 0, None, ENGLISH).picture for table in states(started()) if table.is_open]
    assert len({Image.open(io.BytesIO(render(picture.drawing))).size for picture in pictures}) == 1


@pytest.mark.parametrize("variant", ["four", "six"])
def test_the_cards_in_the_middle_are_always_those_on_the_buttons(variant):
    ends = 0
    for table in states(started(Rules.of(variant))):
        if not table.is_open:
            break
        screen = grid_screen(table, 1, None, ENGLISH)
        drawing = screen.picture.drawing
        if is_end := isinstance(drawing, HoleEnd):
            assert [hand.grid for hand in drawing.finished] == list(reversed(table.match.results[-1].board.grids))
            ends += 1
        middle = drawing.fresh if is_end else drawing.own
        shown = [(str(card) if card.suit else "JK") if card else "?" for card in middle.grid]
        assert [one.label.rstrip("\u2004\u2800") for row in screen.rows[:2] for one in row] == shown
    assert ends


@pytest.mark.parametrize(
    ("played", "better", "slot", "crossed", "ticked"),
    [
        (DRAW, TAKE, 4, Spot.STOCK, [Spot.DISCARD, 4]),
        (TAKE, DRAW, None, Spot.DISCARD, [Spot.STOCK]),
        (DISCARD, swap(2), 2, Spot.DISCARD, [2]),
        (swap(1), DISCARD, None, 1, [Spot.DISCARD]),
        (KNOCK, flip(0), 0, Spot.KNOCK, [0]),
        (flip(3), SKIP, None, 3, [Spot.SKIP]),
    ],
)
def test_a_review_crosses_the_move_played_and_ticks_the_better(played, better, slot, crossed, ticked):
    picture = mistake_picture((ADA, BO), started().match.view(0), played, better, slot, ENGLISH)
    assert picture.drawing.marks == (Mark(crossed, False), *(Mark(on, True) for on in ticked))


@pytest.mark.parametrize("variant", ["four", "six"])
def test_no_grid_pictures_a_card_that_its_owner_may_not_see(variant):
    for table in states(started(Rules.of(variant), holes=1)):
        if table.is_open:
            closeup = grid_screen(table, 0, None, ENGLISH).picture.drawing
            board = table.match.board
            assert closeup.others[0].grid == board.grids[1]
            assert closeup.held is None or board.turn == 0
            assert closeup.piles[0].top is None


@pytest.mark.parametrize(
    "rules",
    [Rules.of("four"), Rules.of("six", {"knock": "yes", "flip_on_discard": "optional", "opening": "0"})],
    ids=["four", "six"],
)
def test_a_second_tap_in_a_turn_lands_on_nothing_or_on_a_move_that_can_be_undone(rules):
    table = started(rules, holes=18)
    rng = random.Random(0)
    under_thumb = set()
    while table.is_open:
        seat = table.match.waiting_for[0]
        open_ = [
            (row, place, read(one.id)[1][-1])
            for row, buttons in enumerate(grid_screen(table, seat, None, ENGLISH).rows)
            for place, one in enumerate(buttons)
            if one.enabled and ":move:" in one.id
        ]
        row, place, move = rng.choice(open_)
        table = table.after([Entry(seat, move)])
        if table.is_open and (second := grid_screen(table, seat, None, ENGLISH).rows[row][place]).enabled:
            under_thumb.add(read(second.id)[1][-1].action)
    assert under_thumb == {Action.TAKE}


@pytest.mark.parametrize(("chat", "label", "moves"), [(3, "Draw", False), (4, "Draw", True), (1, "Refresh", True)])
async def test_a_grid_under_chat_comes_down_at_its_owners_next_click(club, chat, label, moves):
    await club.start_playing()
    mover = await club.mover()
    old = club.grid(mover)
    for _ in range(chat):
        await club.cy.send(club.channel, "chatter")
    await club.press(mover, old, label)
    assert [message.id != old.id for message in club.private(mover)] == [moves]


async def test_the_grid_and_the_table_agree_on_a_pause_and_give_the_clock_once(club):
    await club.start_playing(clock=20)
    deadline = int((await club.state()).deadline)
    for message in (club.table, club.grid(await club.mover())):
        assert text(message).count(f"⏱️\xa0<t:{deadline}:R>") == 1
    for _ in range(4):
        await club.wait(21)
    for message in (club.table, club.grid(club.ada)):
        assert "Paused, as everyone is away" in text(message)
    assert "the CPU is playing" not in text(club.grid(club.ada))
    assert button(club.grid(club.ada), "I'm back")


def test_the_ending_marks_its_winner_and_shows_a_penalty_as_a_sum():
    *_, table = states(started(Rules.of("six", {"finisher_penalty": "10", "knock": "yes"}), holes=2))
    screen = final_screen(table, ENGLISH)
    (board, scores) = table.match.results[-1]
    scene = screen.picture.drawing
    totals = table.match.totals
    assert scene.sheet.winners == {seat for seat, total in enumerate(totals) if total == min(totals)}
    assert scene.sheet.holes == range(1, 3)
    sum_ = f"{scores[board.out] - 10}\xa0+\xa010"
    assert scene.hands[board.out].note == sum_
    assert sum_ in screen.without_picture().text


def test_only_a_persons_first_hole_below_zero_is_called_out():
    assert "**Bo** scored −3" in hole_highlight(scored((5, 9), (0, -3)), ENGLISH)
    assert hole_highlight(scored((5, -1), (0, -3)), ENGLISH) == ""
    assert hole_highlight(scored((5, -3), players=(ADA, Player(level=Level.PRO))), ENGLISH) == ""


def test_an_ending_calls_out_one_thing_at_most():
    ada = frozenset({0})
    comeback = scored((28, 10), (-2, 20))
    assert match_highlight(comeback, ada, ENGLISH) == "📈 What a comeback! **Ada** was 18 strokes behind."
    assert match_highlight(scored((27, 10), (0, 20)), ada, ENGLISH) == ""
    best = replace(comeback, outcome=Outcome(1, {}, bests=ada))
    assert match_highlight(best, ada, ENGLISH) == "⭐ A personal best over 2 holes for **Ada**!"


async def test_a_personal_best_beats_at_least_three_like_it_and_is_still_one_later(database):
    tables = Tables(database, stored_results)
    setup = Setup(Rules.of("four"), holes=1)
    played = [await play_match(tables, 1, 2, setup=setup, seed=seed) for seed in range(14)]
    for seat in (0, 1):
        totals = [table.match.totals[seat] for table in played]
        expected = [n >= 3 and total < min(totals[:n]) for n, total in enumerate(totals)]
        assert [seat in table.outcome.bests for table in played] == expected
    assert any(table.outcome.bests for table in played)
    assert [(await tables.get(table.id)).outcome for table in played] == [table.outcome for table in played]
