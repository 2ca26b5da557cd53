import random

import pytest

from benchmarks.ratings import simulate
from bot.club.boards import By, Period, Query
from bot.club.ratings import CPU_RATINGS, Rating, rate
from bot.services import history, removal
from bot.services.tables import Tables
from bot.storage import boards, privacy, stats
from bot.tables import play
from bot.tables.setup import Setup
from engine.rules import Rules
from engine.seats import Level
from tests.support.holes import random_entries
from tests.support.tables import QUICK, play_match, start_match

NEW = Rating()


def gain(outcome):
    before, after = outcome.ratings[0]
    return after - before


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_better_place_earns_more_and_equal_places_earn_the_same(seats):
    ratings = [rating.mu for rating in rate([NEW] * seats, range(1, seats + 1), 1)]
    assert ratings == sorted(set(ratings), reverse=True)
    assert ratings[0] > NEW.mu > ratings[-1]
    tied = rate([NEW] * seats, [1, 1, *range(3, seats + 1)], 1)
    assert tied[0] == pytest.approx(tied[1])
    assert [rating.mu for rating in rate([NEW] * seats, [1] * seats, 1)] == pytest.approx([NEW.mu] * seats)


def test_beating_rookies_all_night_earns_less_than_beating_one_equal():
    rating = NEW
    for _ in range(50):
        rating = rate([rating, *[CPU_RATINGS[Level.ROOKIE]] * 5], range(1, 7), 1)[0]
    assert rating.mu < rate([NEW, NEW], [1, 2], 1)[0].mu
    assert rating.provisional


def test_losing_to_a_rookie_still_costs():
    assert rate([NEW, CPU_RATINGS[Level.ROOKIE]], [2, 1], 1)[0].mu < NEW.mu - 50


def test_the_order_converges_to_true_strength():
    (early, _), (later, _), (settled, provisional) = simulate(seed=0, checkpoints=(2, 20, 150))
    assert early < later < settled
    assert (settled > 0.97, provisional) == (True, 0)


async def test_a_short_match_weighs_its_holes_over_nine(database):
    changes = [
        abs(gain((await play_match(Tables(database), 1, 2, guild_id=holes, setup=QUICK._replace(holes=holes))).outcome))
        for holes in (3, 9, 18)
    ]
    assert changes == pytest.approx([changes[1] / 3, changes[1], changes[1]])
    assert changes[1] > 0


async def test_leaving_early_weighs_as_much_as_losing_the_whole_match(database):
    tables = Tables(database)
    table = await start_match(tables, 1, Level.CASUAL)
    turns = random_entries(table.match, until=lambda match: match.seats[0].started)
    left = await tables.change(table.id, lambda newest: play.leave(newest.after(turns), 1))
    assert gain(left.outcome) == pytest.approx(rate([NEW, CPU_RATINGS[Level.CASUAL]], [2, 1], 1)[0].mu - NEW.mu)


async def test_a_cpu_is_not_rated_under_other_card_values(database):
    setup = Setup(Rules.of("four", {"Q": "0"}))
    assert (await play_match(Tables(database), 1, Level.PRO, setup=setup)).outcome.ratings == {}
    assert (await play_match(Tables(database), 1, 2, Level.PRO, setup=setup)).outcome.ratings.keys() == {0, 1}


async def test_removing_a_result_gives_the_board_that_never_having_played_it_would(database):
    tables, rng = Tables(database), random.Random(0)
    fixtures = [[*rng.sample(range(1, 7), rng.randint(1, 3)), Level.CASUAL] for _ in range(12)]
    fixtures[2] = [1, 9]
    for seed, users in enumerate(fixtures):
        await play_match(tables, *users, guild_id=1, seed=seed)
        if seed != 2:
            await play_match(tables, *users, guild_id=2, seed=seed)
    await privacy.erase(database, 5)

    async def every_board(guild_id):
        return [await boards.page(database, guild_id, Query.of(by, None, "four", 1), 0, 1) for by in By]

    assert await every_board(1) != await every_board(2)
    await removal.remove(database, 1, 3)
    mended, expected = await every_board(1), await every_board(2)
    for ours, theirs in zip(mended, expected, strict=True):
        assert [line._replace(rating=None) for line in ours.lines] == [e._replace(rating=None) for e in theirs.lines]
    # An erased player's ratings can no longer be followed from match to match, which leaves a small difference.
    assert [line.rating.mu for line in mended[0].lines] == pytest.approx(
        [e.rating.mu for e in expected[0].lines], abs=3
    )


async def test_a_board_has_pages_shared_places_and_the_callers_own_line(database):
    tables = Tables(database)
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
    tables = Tables(database)
    standard = await play_match(tables, 1, 2, setup=QUICK._replace(holes=18))
    await play_match(tables, 1, 2, setup=Setup(Rules.of("four", {"Q": "-10"})), seed=1)
    await play_match(tables, 1, 2, setup=Setup(holes=1), seed=2)
    scores = [result.scores[0] for result in standard.match.results]
    own = (await boards.page(database, 1, Query.of(By.AVERAGE, None, "four", 1), 0, 1)).own
    assert (own.matches, own.average, own.best_round) == (3, sum(scores) / 18, min(sum(scores[:9]), sum(scores[9:])))
    assert (await boards.page(database, 1, Query.of(By.AVERAGE, None, "six", 1), 0, 1)).lines == []
    assert (await stats.stats(database, 1, 1, 1, 2)).forms[0] == ("four", 18, sum(scores), min(scores), own.best_round)


async def test_streaks_and_going_out_follow_the_matches(database):
    played = [(await play_match(Tables(database), 1, 2, seed=seed)).match for seed in range(12)]
    wins = "".join("W" if match.totals[0] <= match.totals[1] else " " for match in played)
    outs = [hole.scores for match in played for hole in match.results if hole.board.out == 0]
    figures = await stats.stats(database, 1, 1, 1, 2)
    assert figures.winning == (len(wins.rpartition(" ")[2]), max(map(len, wins.split())))
    assert (figures.went_out, figures.went_out_lowest) == (len(outs), sum(own < other for own, other in outs))
    assert (sum(figures.rivalry), len(figures.chart)) == (12, 13)
    assert [more for _, more in [await history.results_page(database, 1, 1, page) for page in (0, 1)]] == [True, False]
