"""Handicaps, puzzles and the tour, through their services and on both databases."""

import asyncio
from dataclasses import replace

import pytest

from bot.base.caller import Caller, Player
from bot.base.errors import Refusal
from bot.base.times import DAY
from bot.base.venue import Venue
from bot.boards import moderation
from bot.boards.storage import results
from bot.coaching import puzzles, reviewing, solving, storage, touring
from bot.coaching.judging import JudgedHole, Judgement
from bot.coaching.puzzles import Progress
from bot.coaching.tour import Score
from bot.daily import attempts
from bot.privacy import service as privacy
from bot.privacy.storage import erase
from bot.rules.setup import Setup
from bot.servers import storage as guilds
from bot.stats.card import card
from bot.tables.live import Tables
from bot.tables.mode import Mode
from bot.tables.storage import matches
from bot.tables.table import Table
from engine.ai import coach
from engine.ai.players import choose
from engine.match import Entry
from engine.moves import DRAW, TAKE
from engine.rules import Rules
from engine.seats import Character, Level
from tests.engine.ai.positions import position
from tests.support.known_tables import NOON, refused

ADA = Caller(Player(1, "Ada"), Venue(guild_id=1, channel_id=10))
AT_HOME = ADA._replace(venue=Venue(guild_id=2, channel_id=20))
TAKE_THE_QUEEN = position("Q 3 ? / ? ? ?", "4 5 ? / ? ? ?", discards="Q")

on_sqlite_alone = pytest.mark.parametrize("address", ["sqlite"], indirect=True)


@pytest.fixture
def tables(database, same_deals, monkeypatch):
    monkeypatch.setattr(puzzles, "from_cpu_play", lambda *_: TAKE_THE_QUEEN)
    return Tables(database, results)


@pytest.fixture
def five_a_hole(monkeypatch):
    """In place of the coach, where only the bookkeeping is in question. It lists what it has judged."""
    judged = []

    def judge_hole(start, entries, seat):
        if start.board.number == 1:
            judged.append(start)
        return JudgedHole(5, [])

    monkeypatch.setattr(reviewing, "judge_hole", judge_hole)
    return judged


async def finish(tables, table, as_level=Level.ROOKIE, rival=Level.CASUAL):
    def played_out(table):
        while waiting := table.match.waiting_for:
            seat = waiting[0]
            table = table.after([Entry(seat, choose(rival if seat else as_level, table.match.view(seat)))])
        return table

    return await tables.change(table.id, played_out)


async def play(tables, holes=3, **changes):
    table = Table(*ADA.venue, Setup(holes=holes), (ADA.player, Player(level=Level.CASUAL)), Mode.QUICK)
    return await finish(tables, await tables.create(replace(table, **changes).dealt()))


async def handicap(tables):
    return (await card(tables, ADA, ADA.user_id)).handicap


async def answer(tables, move, puzzle=None):
    puzzle = puzzle or (await solving.pose(tables, ADA.user_id)).puzzle
    return await solving.answer(tables, ADA.user_id, puzzle.id, puzzle.tries, move)


async def test_a_match_is_judged_once_and_its_handicap_goes_with_its_result(tables, five_a_hole):
    table = await play(tables, holes=9)
    assert five_a_hole == []
    first, second = await asyncio.gather(handicap(tables), handicap(tables))
    assert first.strokes == second.strokes == 5
    assert len(five_a_hole) == 1
    await moderation.remove(tables.database, ADA.guild_id, table.outcome.number)
    assert await handicap(tables) is None


@on_sqlite_alone
@pytest.mark.parametrize(
    "changes",
    [{"mode": Mode.PRACTICE}, {"guild_id": 2}, {"setup": Setup(Rules.of("six", {"knock": "yes"}), holes=1)}],
    ids=["practice", "another server", "house rules"],
)
async def test_a_ninth_hole_gives_no_handicap_if_it_is_from(tables, five_a_hole, changes):
    await play(tables, holes=8)
    await play(tables, holes=1, **changes)
    assert await handicap(tables) is None


@on_sqlite_alone
async def test_a_secret_round_is_not_judged_until_it_is_over(tables, five_a_hole, time_travel):
    time_travel(NOON)
    await play(tables, holes=6)
    await finish(tables, await attempts.attempt(tables, ADA))
    assert await handicap(tables) is None
    await solving.pose(tables, ADA.user_id)
    assert [match.holes for match in five_a_hole] == [6]
    time_travel(NOON + DAY)
    assert await handicap(tables)


@on_sqlite_alone
async def test_a_review_compares_a_match_with_the_others(tables, five_a_hole):
    await play(tables, holes=8)
    ninth = await play(tables, holes=1)
    assert (await reviewing.study(tables, ADA, ninth.id))[1].usual is None
    tenth = await play(tables, holes=1)
    assert (await reviewing.study(tables, ADA, tenth.id))[1].usual.strokes == 5


async def test_own_mistakes_come_first_from_anywhere_and_go_with_their_result(tables):
    waiting = (await solving.pose(tables, ADA.user_id)).puzzle
    table = await play(tables, guild_id=2)
    own = (await solving.pose(tables, ADA.user_id)).puzzle
    assert own.is_own
    await moderation.remove(tables.database, 2, table.outcome.number)
    assert (await solving.pose(tables, ADA.user_id)).puzzle.id == waiting.id
    with refused(Refusal.NO_SUCH_PUZZLE):
        await answer(tables, DRAW, own)


async def test_someone_who_is_erased_while_the_coach_thinks_stays_erased(tables):
    table = await play(tables, holes=1)
    await erase(tables.database, ADA.user_id)
    await storage.save_judgement(tables.database, table.id, 0, ADA.user_id, Judgement([5], {}), [])
    assert await storage.judgement(tables.database, table.id, 0) is None


@on_sqlite_alone
async def test_a_puzzle_that_is_still_being_found_goes_with_an_erasure(tables):
    await asyncio.gather(solving.pose(tables, ADA.user_id), privacy.erase(tables, [], ADA.user_id))
    assert await storage.first_due(tables.database, ADA.user_id, answered=0) is None


async def test_only_the_first_of_two_clicks_counts(tables):
    puzzle = (await solving.pose(tables, ADA.user_id)).puzzle
    first, second = await asyncio.gather(answer(tables, DRAW, puzzle), answer(tables, TAKE, puzzle))
    assert first == second
    await storage.save_answer(tables.database, ADA.user_id, puzzle, TAKE, None, Progress(9, 9, 9))  # Another process.
    assert await storage.progress(tables.database, ADA.user_id) == Progress(answered=1, run=0, best_run=0)


@on_sqlite_alone
async def test_a_puzzle_is_its_owners_and_cannot_be_skipped(tables):
    puzzle = (await solving.pose(tables, ADA.user_id)).puzzle
    assert (await solving.pose(tables, ADA.user_id)).puzzle.id == puzzle.id
    with refused(Refusal.NO_SUCH_PUZZLE):
        await solving.answer(tables, 2, puzzle.id, 0, TAKE)


@on_sqlite_alone
async def test_a_missed_puzzle_comes_back_after_five_others_and_a_solved_one_never(tables):
    set_ids = [(await answer(tables, move))[0].puzzle.id for move in [DRAW] + [TAKE] * 7]
    assert set_ids[6] == set_ids[0]
    assert len(set(set_ids)) == 7


async def test_progress_on_the_tour_follows_a_person_and_outlasts_a_server(tables):
    with refused(Refusal.OPPONENT_LOCKED):
        await touring.deal(tables, ADA, Character.DASH)
    table, _ = await touring.deal(tables, ADA, Level.ROOKIE)
    await finish(tables, table, Level.PRO, Level.ROOKIE)
    assert (await touring.ladder(tables, ADA.user_id))[0].score == Score(1, 0)
    await guilds.delete(tables.database, ADA.guild_id)
    table, _ = await touring.deal(tables, AT_HOME, Character.DASH)
    assert (await Tables(tables.database, results).get(table.id)).players[1].level is Character.DASH


@on_sqlite_alone
async def test_fifteen_presses_of_review_are_one_job_and_its_holes_add_up_to_the_whole_review(tables, monkeypatch):
    table = await play(tables, holes=2)
    whole = coach.review(table.first_deal(), await matches.entries(tables.database, table.id), 0)
    holes = []
    review_hole = reviewing._review_hole
    monkeypatch.setattr(reviewing, "_review_hole", lambda *hole: holes.append(hole) or review_hole(*hole))
    studies = await asyncio.gather(*(reviewing.study(tables, ADA, table.id) for _ in range(15)))
    review = studies[-1][1].review
    assert len(holes) == 2
    assert review.costliest == whole.costliest
    assert review.given_away == pytest.approx(whole.given_away)
    assert review.luck == pytest.approx(whole.luck)
