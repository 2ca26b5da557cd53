"""A screen's figures are those that somebody made, and each reads as what it is."""

from bot.tables import play
from cogs.language import ENGLISH
from cogs.screens.table import commentary
from cogs.screens.table.final import final_screen
from cogs.screens.table.grid import grid_screen
from cogs.screens.table.public import scores_screen, table_screen
from engine.match import Entry, Incident
from tests.rules.tables import ADA, BO, CY, after_holes, dealt, played, scored


def with_no_show():
    return dealt(ADA, BO, CY).after([Entry(2, Incident.TIMEOUT), Entry(2, Incident.LEAVE)])


def test_no_picture_gives_a_no_show_the_score_of_their_stand_in():
    table = after_holes(with_no_show(), 2)
    for screen in (table_screen(table), scores_screen(table), final_screen(played(table))):
        sheet = screen.picture.drawing.sheet
        assert sheet.totals[2] is None
        assert set(sheet.scores[2]) == {None}
        assert None not in (*sheet.totals[:2], *sheet.scores[0])
        assert "**Cy**: – · –" in screen.picture.as_text
    for hand in (
        final_screen(played(table)).picture.drawing.hands[2],
        grid_screen(table, 0).picture.drawing.finished[2],
    ):
        assert not hand.note
        assert not hand.total


def test_a_leaver_keeps_the_holes_that_they_played_and_has_no_total():
    table = played(play.leave(after_holes(dealt(ADA, BO, CY), 1), CY.user_id))
    sheet = final_screen(table).picture.drawing.sheet
    assert sheet.scores[2][0] == table.match.results[0].scores[2]
    assert sheet.scores[2][2] is None
    assert sheet.totals[2] is None


def test_someone_who_is_away_has_a_total_until_the_match_is_over():
    table = after_holes(dealt(ADA, BO, holes=6), 5, asleep=[BO])
    assert table.match.seats[1].away
    assert scores_screen(table).picture.drawing.sheet.totals == tuple(table.match.totals)
    assert final_screen(played(table, asleep=[BO])).picture.drawing.sheet.totals[1] is None


def test_whoever_has_left_is_never_in_the_lead():
    table = scored(with_no_show(), (5, 9, 0), (0, 0, 0), (0, 0, 0))
    assert "In the lead: **Ada**, on 5." in commentary.hole_result(table)
    assert "and lead by 4." in commentary.own_result(table, 0, ENGLISH)


def test_with_every_rival_gone_nobody_is_trailed():
    table = play.leave(after_holes(dealt(ADA, BO), 1), BO.user_id)
    assert commentary.own_result(table, 0, ENGLISH).startswith(f"You scored {table.match.totals[0]}.")
