"""Results on their way through the database to the boards. The rules themselves are in tests/rules."""

import random
from itertools import product

import pytest

from bot.base.errors import StorageError
from bot.base.venue import Shard
from bot.boards import moderation
from bot.boards.figures import Streak
from bot.boards.leaderboard import By, Period, Query
from bot.boards.ratings import CPU_RATINGS, Finisher, Rating, after_match
from bot.boards.storage import pages, rerating, results
from bot.boards.storage import pages as boards
from bot.history import past
from bot.privacy import storage as privacy
from bot.rules.setup import Setup
from bot.stats import storage as stats
from bot.tables import play
from bot.tables.live import Tables
from bot.tables.odds import luck
from engine.ai import arena, casual
from engine.rules import Rules
from engine.seats import Level
from tests.support.holes import random_entries
from tests.support.tables import QUICK, finish_match, play_match, start_match

NEW = Rating()


def gain(outcome):
    before, after = outcome.ratings[0]
    return after - before


def after(places, ratings=None):
    finishers = [Finisher(rating, place) for rating, place in zip(ratings or [NEW] * len(places), places, strict=True)]
    return after_match(finishers, luck(Rules(), 9, len(places)))


def leave_after(table, user_id, until):
    return play.leave(table.after(random_entries(table.match, until=until)), user_id)


async def own_line(database, user_id, by=By.WINS):
    return (await pages.page(database, 1, Query.of(by, None, "six", 1), 0, user_id)).own


async def test_leaving_at_the_deal_costs_a_whole_loss_and_the_hole_as_the_cpu_finishes_it(database):
    tables = Tables(database, results)
    table = await start_match(tables, 1, Level.CASUAL, setup=Setup())
    left = await tables.change(table.id, lambda newest: play.leave(newest, 1))
    assert gain(left.outcome) == pytest.approx(after([2, 1], [NEW, CPU_RATINGS[Level.CASUAL]])[0].mu - NEW.mu)
    by_cpu = arena.play(Rules(), 1, [casual.choose] * 2, table.seed)
    assert (await own_line(database, 1)).average == by_cpu.totals[0]
    assert left.match.totals == (0, 0)


@pytest.mark.parametrize(("holes", "wins"), [(0, 0), (3, 1)])
@pytest.mark.parametrize("plays_on", [False, True])
async def test_a_stayer_gains_only_for_the_holes_that_the_leaver_played(database, holes, wins, plays_on):
    tables = Tables(database, results)
    table = await start_match(tables, 1, 2, setup=Setup())
    table = await tables.change(table.id, lambda t: leave_after(t, 2, lambda match: len(match.results) == holes))
    over = await (finish_match(tables, table) if plays_on else tables.change(table.id, lambda t: play.leave(t, 1)))
    assert gain(over.outcome) == pytest.approx((after([1, 2])[0].mu - NEW.mu) * holes / 9)
    assert over.outcome.ratings[1][1] == pytest.approx(after([1, 2])[1].mu)
    assert (await own_line(database, 1)).wins == wins


@pytest.mark.parametrize(("holes", "is_ranked"), [(9, True), (8, False)])
async def test_an_average_is_ranked_with_at_most_one_hole_in_ten_finished_by_the_cpu(database, holes, is_ranked):
    tables = Tables(database, results)
    await play_match(tables, 1, 2, setup=QUICK._replace(holes=2 * holes))
    for seed in (1, 2):
        table = await start_match(tables, 1, Level.CASUAL, seed=seed)
        await tables.change(table.id, lambda newest: play.leave(newest, 1))
    board = await pages.page(database, 1, Query.of(By.AVERAGE, None, "four", 1), 0, 1)
    assert {line.user_id for line in board.lines} == ({1, 2} if is_ranked else {2})


async def test_a_friend_who_leaves_gives_no_free_stop_against_a_cpu(database):
    tables = Tables(database, results)
    table = await start_match(tables, 1, 2, Level.CASUAL, setup=Setup())
    over = await tables.change(table.id, lambda newest: play.leave(play.leave(newest, 2), 1))
    assert gain(over.outcome) < 0


async def test_a_removal_that_a_crash_cut_short_is_finished_to_the_same_ratings(database, monkeypatch):
    async def crash(*_):
        raise StorageError

    for seed, guild_id in product(range(6), (1, 2)):
        await play_match(Tables(database, results), 1 + seed % 3, 1 + (seed + 1) % 3, guild_id=guild_id, seed=seed)
    await moderation.remove(database, 2, 1)
    monkeypatch.setattr(rerating, "MATCHES_AT_ONCE", 2)
    with monkeypatch.context() as patch:
        patch.setattr(rerating, "save", crash)
        with pytest.raises(StorageError):
            await moderation.remove(database, 1, 1)
    await moderation.finish_interrupted(database, Shard(1, 0))
    mended, expected = [await pages.page(database, n, Query.of(By.RATING, None, "four", 1), 0, 1) for n in (1, 2)]
    assert mended == expected


async def test_removing_a_result_gives_the_board_that_never_having_played_it_would(database):
    tables = Tables(database, results)
    rng = random.Random(0)
    fixtures = [[*rng.sample(range(1, 7), rng.randint(1, 3)), Level.CASUAL] for _ in range(12)]
    fixtures[2] = [1, 9]
    for seed, users in enumerate(fixtures):
        await play_match(tables, *users, guild_id=1, seed=seed)
        if seed != 2:
            await play_match(tables, *users, guild_id=2, seed=seed)
    await privacy.erase(database, 5)

    async def every_board(guild_id):
        return [await pages.page(database, guild_id, Query.of(by, None, "four", 1), 0, 1) for by in By]

    assert await every_board(1) != await every_board(2)
    await moderation.remove(database, 1, 3)
    mended = await every_board(1)
    expected = await every_board(2)
    for ours, theirs in zip(mended, expected, strict=True):
        assert [line._replace(rating=None) for line in ours.lines] == [e._replace(rating=None) for e in theirs.lines]
    # An erased player's ratings can no longer be followed from match to match, which leaves a small difference.
    assert [line.rating.mu for line in mended[0].lines] == pytest.approx(
        [e.rating.mu for e in expected[0].lines], abs=3
    )


async def test_a_board_has_pages_shared_places_and_the_callers_own_line(database):
    tables = Tables(database, results)
    for pair in range(12):
        await play_match(tables, 2 * pair + 1, 2 * pair + 2, seed=pair)
    query = Query.of(By.WINS, Period.MONTH, "four", 1)
    pages = [await boards.page(database, 1, query, number, 24) for number in range(4)]
    assert [(page.number, page.pages, len(page.lines)) for page in pages] == [
        (0, 3, 10),
        (1, 3, 10),
        (2, 3, 4),
        (0, 3, 10),
    ]
    lines = [line for page in pages[:3] for line in page.lines]
    winners = sum(line.wins for line in lines)
    assert [line.place for line in lines] == [1] * winners + [winners + 1] * (24 - winners)
    assert {page.own for page in pages} == {next(line for line in lines if line.user_id == 24)}


async def test_averages_and_best_rounds_keep_to_one_variant_under_its_standard_rules(database):
    tables = Tables(database, results)
    standard = await play_match(tables, 1, 2, setup=QUICK._replace(holes=18))
    await play_match(tables, 1, 2, setup=Setup(Rules.of("four", {"Q": "-10"})), seed=1)
    await play_match(tables, 1, 2, setup=Setup(holes=1), seed=2)
    scores = [result.scores[0] for result in standard.match.results]
    own = (await pages.page(database, 1, Query.of(By.AVERAGE, None, "four", 1), 0, 1)).own
    assert own.matches == 3
    assert own.average == sum(scores) / 18
    assert own.best_round == min(sum(scores[:9]), sum(scores[9:]))
    assert (await pages.page(database, 1, Query.of(By.AVERAGE, None, "six", 1), 0, 1)).lines == []
    assert (await stats.figures(database, 1, 1, 1, 2, Streak(0, 0))).forms[0] == (
        "four",
        18,
        sum(scores),
        min(scores),
        own.best_round,
    )


async def test_streaks_and_going_out_follow_the_matches(database):
    played = [(await play_match(Tables(database, results), 1, 2, seed=seed)).match for seed in range(12)]
    wins = "".join("W" if match.totals[0] <= match.totals[1] else " " for match in played)
    outs = [hole.scores for match in played for hole in match.results if hole.board.out == 0]
    figures = await stats.figures(database, 1, 1, 1, 2, Streak(0, 0))
    assert figures.winning == (len(wins.rpartition(" ")[2]), max(map(len, wins.split())))
    assert figures.went_out == len(outs)
    assert figures.went_out_lowest == sum(own < other for own, other in outs)
    assert sum(figures.rivalry) == 12
    assert len(figures.chart) == 13
    assert [more for _, more in [await past.results_page(database, 1, 1, page) for page in (0, 1)]] == [True, False]
