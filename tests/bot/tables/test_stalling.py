"""Where nobody can be timed out, nobody gains by staying away."""

from dataclasses import replace

import pytest

from bot.base.times import DAY, now
from bot.base.venue import Install
from bot.rules.setup import NO_CLOCK
from bot.tables import play
from bot.tables.attention import Attention
from bot.tables.table import Mark
from engine.match import Ending
from engine.record import Record
from engine.standings import standings
from tests.support.known_tables import ADA, BO, CY, at_turn_of, dealt, move

pytestmark = pytest.mark.pure


def in_a_dm(*players):
    return dealt(*players, install=Install.DM, turn_seconds=NO_CLOCK, attention=Attention(since=now()))


def after_a_week(table, wait):
    wait(7 * DAY)
    return play.enforce_time(table)


def test_the_one_who_was_awaited_comes_last_and_the_rest_keep_their_places(wait):
    closed = after_a_week(at_turn_of(in_a_dm(ADA, BO, CY), BO), wait)
    assert [standing.place for standing in standings(closed.match)] == [1, 3, 1]
    record = closed.record(["Ada", "Bo", "Cy"], closed.unsaved).dumps()
    assert '"version": 3' in record
    assert Record.loads(record.encode()).entries == list(closed.unsaved)


def test_it_is_called_off_if_it_was_waiting_for_several(wait):
    assert after_a_week(in_a_dm(ADA, BO), wait).match.ending is Ending.VOIDED


def test_it_is_called_off_if_the_one_awaited_never_opened_it(wait):
    table = move(in_a_dm(ADA, BO), ADA)
    assert after_a_week(table, wait).match.ending is Ending.VOIDED
    seen = replace(table, attention=table.attention.with_click(1))
    assert play.enforce_time(seen).match.ending is Ending.STOPPED


def test_it_is_called_off_if_an_earlier_version_dealt_it(wait):
    table = at_turn_of(in_a_dm(ADA, BO), BO).marked(Mark.OLD_TERMS)
    assert after_a_week(table, wait).match.ending is Ending.VOIDED


def test_someone_whose_opponent_left_does_not_lose_by_never_coming_back(wait):
    closed = after_a_week(play.leave(at_turn_of(in_a_dm(ADA, BO), ADA), BO.user_id), wait)
    assert not closed.match.seats[0].gone
    assert standings(closed.match)[0].place == 1
