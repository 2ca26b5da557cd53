from dataclasses import replace

import pytest

from bot.base.times import DAY, HOUR, MINUTE, now
from bot.base.venue import Install
from bot.rules.setup import NO_CLOCK
from bot.tables import clock, lobby, play, waiting
from bot.tables.competition import Fixture
from bot.tables.mode import Mode
from bot.tables.table import Posts
from tests.support.known_tables import (
    ADA,
    BO,
    CASUAL,
    CY,
    NOON,
    TODAY,
    after_holes,
    at_turn_of,
    dealt,
    lobby_of,
    move,
    played,
    step,
    with_away,
)

pytestmark = pytest.mark.pure


def announced(table):
    return replace(table, posts=Posts(announced=table.turn))


def test_one_deadline_covers_a_whole_opening(wait):
    table = dealt(ADA, BO)
    wait(30)
    assert move(table, ADA).deadline == NOON + 90


def test_one_deadline_covers_a_whole_turn(wait):
    after_a_knock = move(at_turn_of(dealt(ADA, BO), ADA), ADA)
    wait(30)
    assert move(after_a_knock, BO).deadline == NOON + 90


def test_the_next_turn_has_the_whole_clock(wait):
    table = at_turn_of(dealt(ADA, BO), ADA)
    wait(30)
    assert move(table, ADA).deadline == now() + 90


def test_the_next_holes_opening_has_the_whole_clock(wait):
    table = dealt(ADA, BO)
    wait(30)
    assert clock.deadline(table, replace(after_holes(table, 1), deadline=table.deadline)) == now() + 90


def test_a_lone_person_has_no_clock():
    assert dealt(ADA, CASUAL).deadline is None


def test_the_last_person_at_a_game_nights_table_still_has_a_clock():
    assert step(dealt(ADA, BO, mode=Mode.NIGHT), play.leave, BO.user_id).deadline == NOON + 90


def test_no_clock_runs_on_a_cpus_turn():
    assert at_turn_of(dealt(ADA, BO, CASUAL), CASUAL).deadline is None


def test_no_clock_runs_where_none_was_chosen():
    assert dealt(ADA, BO, turn_seconds=NO_CLOCK).deadline is None


def test_no_clock_runs_in_a_lobby():
    assert clock.started(lobby_of(ADA, BO)).deadline is None


def test_a_locked_thread_stops_the_clock_and_unlocking_gives_a_whole_turn(wait):
    locked = step(dealt(ADA, BO), play.set_locked, True)
    assert locked.deadline is None
    wait(HOUR)
    assert step(locked, play.set_locked, False).deadline == now() + 90


@pytest.mark.parametrize(("unseen", "seconds"), [((1,), 90), ((), 20)])
def test_at_a_game_night_there_are_ninety_seconds_to_open_ones_grid(unseen, seconds):
    table = dealt(ADA, BO, turn_seconds=20, mode=Mode.NIGHT, fixture=Fixture(1, 1), yet_to_arrive=unseen)
    assert table.deadline == NOON + seconds


@pytest.mark.parametrize(("turn_seconds", "patience"), [(20, 15 * MINUTE), (600, 15 * MINUTE), (DAY, DAY)])
def test_an_idle_lobby_closes_after(turn_seconds, patience):
    assert lobby_of(ADA, turn_seconds=turn_seconds).closes_at == NOON + patience


@pytest.mark.parametrize(("turn_seconds", "patience"), [(20, DAY), (600, DAY), (DAY, 7 * DAY)])
def test_an_untouched_match_closes_after(turn_seconds, patience):
    assert dealt(ADA, BO, turn_seconds=turn_seconds).closes_at == NOON + patience


def test_a_lone_persons_match_waits_a_week():
    assert dealt(ADA, CASUAL).closes_at == NOON + 7 * DAY


def test_a_match_waits_a_week_where_the_bot_is_no_member():
    assert dealt(ADA, BO, install=Install.DM).closes_at == NOON + 7 * DAY


def test_a_daily_round_closes_an_hour_after_midnight():
    assert dealt(ADA, CASUAL, mode=Mode.DAILY, day=TODAY).closes_at == NOON + 13 * HOUR


@pytest.mark.parametrize(("turn_seconds", "delay"), [(20, 10), (90, 45), (600, 0), (DAY, 0)])
def test_the_ping_comes_halfway_through_a_short_turn_and_at_once_in_a_long_one(turn_seconds, delay):
    assert waiting.ping_at(dealt(ADA, BO, turn_seconds=turn_seconds)) == NOON + delay


def test_there_are_no_pings_where_the_bot_is_no_member():
    assert waiting.ping_at(dealt(ADA, BO, install=Install.VISITED)) is None


def test_a_turn_is_announced_once():
    table = dealt(ADA, BO)
    assert waiting.announcement_at(table) == NOON + 45
    assert waiting.announcement_at(announced(table)) is None


def test_the_end_is_announced_at_once_and_once():
    over = played(dealt(ADA, BO))
    assert waiting.announcement_at(over) == NOON
    assert waiting.announcement_at(announced(over)) is None


def test_a_private_match_announces_nothing():
    assert waiting.announcement_at(played(dealt(ADA, CASUAL, mode=Mode.QUICK))) is None


def test_a_turn_is_overdue_from_its_deadline_on(wait):
    table = dealt(ADA, BO)
    wait(89)
    assert not clock.is_overdue(table)
    wait(1)
    assert clock.is_overdue(table)


def test_nothing_falls_due_at_a_finished_table(wait):
    over = played(dealt(ADA, BO))
    wait(30 * DAY)
    assert not clock.is_overdue(over)
    assert clock.action_at(over, pace=2) is None


def test_a_cpu_opens_at_once():
    assert clock.action_at(dealt(ADA, CASUAL), pace=2) == NOON


def test_a_cpu_takes_its_turn_at_a_pace_that_can_be_followed():
    assert clock.action_at(at_turn_of(dealt(ADA, CASUAL), CASUAL), pace=2) == NOON + 2


def test_on_a_persons_turn_the_bot_waits_for_the_deadline():
    assert clock.action_at(dealt(ADA, BO), pace=2) == NOON + 90


def test_with_no_deadline_the_bot_waits_for_closing_time():
    assert clock.action_at(lobby_of(ADA), pace=2) == NOON + 15 * MINUTE


def test_the_earliest_moment_passes_over_those_that_never_come():
    assert clock.earliest(None, 5, 3) == 3
    assert clock.earliest(None, None) is None


def test_the_cpu_plays_for_someone_who_is_away():
    assert clock.awaited_cpus(at_turn_of(with_away(dealt(ADA, BO), BO), BO)) == [1]


def test_the_match_waits_while_everyone_is_away():
    assert clock.awaited_cpus(with_away(dealt(ADA, BO), ADA, BO)) == []


def test_a_game_nights_table_goes_on_while_everyone_is_away():
    assert clock.awaited_cpus(with_away(dealt(ADA, BO, mode=Mode.NIGHT), ADA, BO))


def test_no_cpu_moves_in_a_locked_thread():
    assert clock.awaited_cpus(play.set_locked(dealt(ADA, CASUAL), True)) == []


def test_a_match_between_people_takes_room_in_its_channel():
    assert clock.takes_room(dealt(ADA, BO))


def test_a_solo_match_takes_no_room():
    assert not clock.takes_room(dealt(ADA, CASUAL))


def test_a_match_that_everyone_is_away_from_takes_no_room():
    assert not clock.takes_room(with_away(dealt(ADA, BO), ADA, BO))


def test_a_table_that_has_closed_takes_no_room():
    assert not clock.takes_room(played(dealt(ADA, BO, CY)))
    assert not clock.takes_room(lobby.cancel(lobby_of(ADA, BO), ADA.user_id))


def test_a_lobby_that_waits_a_day_takes_room_for_a_quarter_of_an_hour(wait):
    table = lobby_of(ADA, turn_seconds=DAY)
    wait(15 * MINUTE - 1)
    assert clock.takes_room(table)
    wait(1)
    assert not clock.takes_room(table)
