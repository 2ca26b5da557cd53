"""A screen's figures are those that somebody made, and each reads as what it is."""

import re
from dataclasses import replace

import pytest

from bot.boards.figures import Form, Handicap, Honours, Rivalry, Stats, Streak
from bot.boards.leaderboard import By, Line, Page, Period, Query
from bot.boards.results import Result, Seated
from bot.clubhouse.news import DayPlayed
from bot.coaching.tour import ladder
from bot.history.listed import Listed, Occasion
from bot.pictures.scene import Badge
from bot.tables import play
from bot.tables.competition import Fixture
from bot.tables.mode import Mode
from cogs.boards.screens.leaderboard import leaderboard_screen
from cogs.clubhouse.screens.news import news_screen
from cogs.coaching.screens.handicap import scale
from cogs.coaching.screens.tour import tour_screen
from cogs.history.screens import history_screen
from cogs.kit import ids
from cogs.kit.language import ENGLISH
from cogs.stats.screens import details_screen, stats_screen
from cogs.tables.screens import commentary
from cogs.tables.screens.final import final_screen
from cogs.tables.screens.grid import grid_screen
from cogs.tables.screens.public import scores_screen, table_screen
from engine.match import Entry, Incident
from engine.seats import Character, Level
from tests.support.known_tables import ADA, BO, CY, DI, ED, FLO, ROOKIE, TODAY, after_holes, dealt, played, scored


def with_no_show():
    return dealt(ADA, BO, CY).after([Entry(2, Incident.TIMEOUT), Entry(2, Incident.LEAVE)])


def test_no_picture_gives_a_no_show_the_score_of_their_stand_in():
    table = after_holes(with_no_show(), 2)
    for screen in (table_screen(table, ENGLISH), scores_screen(table, ENGLISH), final_screen(played(table), ENGLISH)):
        sheet = screen.picture.drawing.sheet
        assert sheet.totals[2] is None
        assert set(sheet.scores[2]) == {None}
        assert None not in (*sheet.totals[:2], *sheet.scores[0])
        assert "**Cy**: – · –" in screen.picture.as_text
    for hand in (
        final_screen(played(table), ENGLISH).picture.drawing.hands[2],
        grid_screen(table, 0, None, ENGLISH).picture.drawing.finished[2],
    ):
        assert not hand.note
        assert not hand.total


def test_a_leaver_keeps_the_holes_that_they_played_and_has_no_total():
    table = played(play.leave(after_holes(dealt(ADA, BO, CY), 1), CY.user_id))
    sheet = final_screen(table, ENGLISH).picture.drawing.sheet
    assert sheet.scores[2][0] == table.match.results[0].scores[2]
    assert sheet.scores[2][2] is None
    assert sheet.totals[2] is None


def test_someone_who_is_away_has_a_total_until_the_match_is_over():
    table = after_holes(dealt(ADA, BO, holes=6), 5, asleep=[BO])
    assert table.match.seats[1].away
    assert scores_screen(table, ENGLISH).picture.drawing.sheet.totals == tuple(table.match.totals)
    assert final_screen(played(table, asleep=[BO]), ENGLISH).picture.drawing.sheet.totals[1] is None


def test_whoever_has_left_is_never_in_the_lead():
    table = scored(with_no_show(), (5, 9, 0), (0, 0, 0), (0, 0, 0))
    assert "In the lead: **Ada**, on 5." in commentary.hole_result(table, ENGLISH)
    assert "and lead by 4." in commentary.own_result(table, 0, ENGLISH)


def test_with_every_rival_gone_nobody_is_trailed():
    table = play.leave(after_holes(dealt(ADA, BO), 1), BO.user_id)
    assert commentary.own_result(table, 0, ENGLISH).startswith(f"You scored {table.match.totals[0]}.")


def test_the_tour_promises_a_next_opponent_only_where_a_win_would_open_one():
    assert "opens the next" in tour_screen(ladder({}, None), None, ENGLISH).footer
    assert not tour_screen(ladder({}, Level.ROOKIE), Level.ROOKIE, ENGLISH).footer
    assert not tour_screen(ladder({}, Character.MAGPIE), Level.PRO, ENGLISH).footer


def test_an_opponent_has_the_same_handicap_on_the_tour_as_in_a_review():
    handicap = re.search(r"Handicap (\S+)", tour_screen(ladder({}, None), None, ENGLISH).text)[1]
    assert f"Rookie\xa0{handicap} " in scale(ENGLISH)


def regular():
    forms = [Form("six", 10, 47, -2, 19)]
    stats = Stats(1, None, [], 4, 1, 0, 0, forms, Streak(0, 1), Streak(12, 18), Rivalry(0, 0, 0))
    return stats._replace(honours=Honours(30, 9), handicap=Handicap(5.2))


def test_a_few_matches_do_not_push_the_daily_round_off_a_card():
    said = stats_screen("Ada", regular(), ENGLISH).text
    assert "30 daily rounds" in said
    assert "Daily streak: 12 (best 18)" in said


def test_a_cards_details_give_each_figure_once_and_the_handicap_is_not_for_all_time():
    said = details_screen("Ada", regular(), ENGLISH).text
    assert said.count("4.7 a hole") == 1
    assert said.count("best round 19") == 1
    assert said.index("Handicap") < said.index("All time")


def history_line(*totals, own=0, day=None):
    """For totals that are in order."""
    seats = []
    for seat, (player, total) in enumerate(zip((ADA, BO, CY, DI, ED, FLO), totals, strict=False)):
        blank = Result(**dict.fromkeys(Result._fields, 0))._replace(
            variant="six", counted=1, day=day, holes=int(any(totals))
        )
        result = blank._replace(seat=seat, user_id=player.user_id, place=seat + 1, won=seat == 0, total=total)
        seats.append(Seated(player, result))
    listed = Listed(seats[own].result, seats, Occasion(Mode.RATED if day is None else Mode.DAILY))
    screen = history_screen(1, "Someone", [listed], 0, False, ENGLISH, has_tournaments=False, secret_until=None)
    return screen.text.splitlines()[1]


def test_history_names_everyone_at_a_small_table_and_the_winner_at_a_large_one():
    assert "🏆 **Ada** 2 · **Bo** 5 · **Cy** 7 · **Di** 9 · " in history_line(2, 5, 7, 9)
    assert "🏆 **Ada** 2 · **Di** 9 · 4 others · " in history_line(2, 5, 7, 9, 11, 13, own=3)


def test_history_gives_a_daily_round_as_ones_own_strokes():
    assert history_line(2, 35, own=1, day=0) == "`#0` Daily round · 35 strokes · 1 January"


ADAS_LINE = Line(1, ADA.user_id, ADA.name, 2, 0, 6, 40, None, None)


def daily_board(period, own):
    return leaderboard_screen(Query.of(By.DAILY, period, "six", 1), Page(0, 1, [ADAS_LINE], own), ADA.user_id, ENGLISH)


def test_todays_board_offers_the_round_to_whoever_has_not_played_it():
    assert ids.DAILY() in [part.id for part in daily_board(Period.TODAY, None).rows[-1]]
    assert ids.DAILY() not in [part.id for part in daily_board(Period.TODAY, ADAS_LINE).rows[-1]]


def test_the_calendar_counts_rounds_on_a_podium_as_on_a_card():
    [step] = daily_board(Period.MONTH, ADAS_LINE).picture.drawing.steps
    assert step.icon is None
    assert (Badge.DAILY, "2") in step.tiles


def test_the_clubhouse_says_whose_streak_it_gives():
    assert news_screen(DayPlayed(0, [ADAS_LINE], 1, 21), ENGLISH).footer == "1 player · 🔥 Server streak: 21 days"


def test_the_fair_deal_hash_is_one_tap_from_the_scores():
    screen = scores_screen(after_holes(dealt(ADA, BO), 1), ENGLISH)
    assert not screen.text + screen.footer
    assert "Fair deal" in [button.label for button in screen.rows[0]]


def test_an_unfinished_daily_round_lists_no_places():
    table = play.abandon(replace(after_holes(dealt(ADA, ROOKIE), 1), mode=Mode.DAILY, day=TODAY))
    assert final_screen(table, ENGLISH).text == "This round was left unfinished, and earns no points."


def test_beating_only_someone_who_never_came_earns_no_medal():
    night = dealt(ADA, BO, CY, holes=1, mode=Mode.NIGHT, fixture=Fixture(1, 1), yet_to_arrive=(2,))
    over = scored(play.enforce_time(replace(night, deadline=0)), (5, 9, 1))
    assert "#2 **Bo**" in final_screen(over, ENGLISH).text


def test_history_gives_no_strokes_for_a_hole_that_was_never_finished():
    assert "**Ada** · **Bo** · " in history_line(0, 0)


@pytest.mark.parametrize(
    ("value", "digits", "written"), [(162.5, 0, "163"), (137.5, 0, "138"), (-0.25, 1, "−0.3"), (1.005, 2, "1.01")]
)
def test_a_half_is_always_rounded_up(value, digits, written):
    assert ENGLISH.number(value, digits) == written
