from dataclasses import replace

from bot.club.boards import Line
from bot.club.ratings import Rating
from bot.clubhouse.news import DayPlayed, SeasonEnded, champions_in
from bot.days import last_whole_day
from bot.tables.table import Player
from bot.times import HOUR
from bot.tournaments.tournament import Entrant
from tests.rules.tables import ADA, BO, CY, TODAY
from tests.rules.tournaments import NIGHT, after_rounds, begun


def line(place, player):
    return Line(place, player.user_id, player.name, 9, wins=5, holes=81, strokes=0, best_round=0, rating=Rating())


def finished(strokes, is_official=True):
    return after_rounds(begun(NIGHT, *strokes, rounds_planned=1, is_official=is_official), strokes)


def test_a_day_is_news_from_an_hour_after_midnight(wait):
    wait(13 * HOUR - 1)
    assert last_whole_day() == TODAY - 1
    wait(1)
    assert last_whole_day() == TODAY


def test_whoever_tops_a_season_is_champion():
    assert champions_in(SeasonEnded(1, [line(1, BO), line(2, ADA)])) == {BO.user_id}


def test_the_daily_round_makes_no_champion():
    assert champions_in(DayPlayed(TODAY, [line(1, ADA)], players=1, streak=1)) == set()


def test_all_who_share_first_place_in_a_managers_tournament_are_champions():
    assert champions_in(finished({ADA: 9, BO: 1, CY: 1})) == {BO.user_id, CY.user_id}


def test_anyone_elses_tournament_makes_no_champion():
    assert champions_in(finished({ADA: 1, BO: 9}, is_official=False)) == set()


def test_when_the_winner_has_erased_their_data_nobody_is_champion():
    won_by_ada = finished({ADA: 1, BO: 9})
    assert champions_in(replace(won_by_ada, entrants=(Entrant(Player()), Entrant(BO)))) == set()
