import pytest

from bot.base.errors import Refusal
from bot.base.times import DAY, HOUR, MINUTE, now
from bot.tables import clock, play
from bot.tables.competition import Fixture
from bot.tables.mode import Mode
from engine.rules import Rules
from tests.support.known_tables import (
    ADA,
    BO,
    CASUAL,
    CY,
    NOON,
    after_holes,
    at_turn_of,
    dealt,
    lobby_of,
    move,
    played,
    refused,
    state_of,
    step,
    with_away,
)

pytestmark = pytest.mark.pure


def pause(table, *players):
    for player in players:
        table = step(table, play.set_pause, player.user_id, True)
    return table


def play_on(table, *players):
    for player in players:
        table = step(table, play.set_pause, player.user_id, False)
    return table


@pytest.mark.parametrize("mode", [Mode.NIGHT, Mode.OPEN])
def test_a_tournaments_table_cannot_be_paused(mode):
    with refused(Refusal.NO_PAUSE):
        pause(dealt(ADA, BO, mode=mode, fixture=Fixture(1, 1)), ADA)


def test_those_who_are_away_need_not_agree():
    assert pause(with_away(dealt(ADA, BO, CY), CY), ADA, BO).is_on_pause


def test_a_move_counts_as_play_on():
    paused = pause(dealt(ADA, BO), ADA, BO)
    assert not play_on(move(paused, ADA), BO).is_on_pause


def test_a_lobby_cannot_be_paused():
    with refused(Refusal.NO_PAUSE):
        pause(lobby_of(ADA, BO), ADA)


def test_the_clock_runs_until_everyone_has_asked():
    assert pause(dealt(ADA, BO, CY), ADA, BO).deadline == NOON + 90


def test_the_clock_stops_when_every_person_has_asked():
    assert pause(dealt(ADA, CASUAL, BO), ADA, BO).deadline is None


def test_a_paused_table_takes_no_room_in_its_channel():
    assert not clock.takes_room(pause(dealt(ADA, BO), ADA, BO))


def test_someone_who_was_away_and_asks_for_a_pause_is_back():
    assert not state_of(pause(with_away(dealt(ADA, BO), BO), BO), BO).away


def test_a_request_can_be_taken_back():
    assert not pause(play_on(pause(dealt(ADA, BO), ADA), ADA), BO).is_on_pause


def test_taking_back_a_request_leaves_the_others_standing():
    table = play_on(pause(dealt(ADA, BO, CY), ADA, BO), ADA)
    assert pause(table, CY, ADA).is_on_pause


def test_a_request_stands_when_its_player_moves():
    assert pause(move(pause(dealt(ADA, BO), ADA), ADA), BO).is_on_pause


def test_a_request_lapses_with_its_hole():
    assert not pause(after_holes(pause(dealt(ADA, BO), ADA), 1), BO).is_on_pause


def test_a_pause_outlasts_its_hole():
    assert after_holes(pause(dealt(ADA, BO), ADA, BO), 1).is_on_pause


def test_it_begins_when_the_only_one_who_had_not_asked_leaves():
    assert play.leave(pause(dealt(ADA, BO, CY), ADA, BO), CY.user_id).is_on_pause


def test_it_begins_when_the_only_one_who_had_not_asked_is_away(wait):
    missed_one = played(dealt(ADA, BO, rules=Rules()), lambda table: state_of(table, BO).missed, asleep=[BO])
    table = pause(at_turn_of(missed_one, BO), ADA)
    wait(90)
    assert play.enforce_time(table).is_on_pause


def test_the_request_of_someone_who_then_went_away_pauses_nothing():
    table = with_away(pause(dealt(ADA, BO, rules=Rules()), ADA), ADA, BO)
    assert not play.enforce_time(table).is_on_pause


def test_one_person_cannot_start_the_clock_again():
    assert play_on(pause(dealt(ADA, BO), ADA, BO), ADA, ADA).deadline is None


def test_when_everyone_is_back_within_ten_minutes_the_turn_has_its_whole_clock(wait):
    table = play_on(pause(dealt(ADA, BO, CY), ADA, BO, CY), ADA, BO)
    wait(10 * MINUTE)
    assert play_on(table, CY).deadline == now() + 90


def test_a_press_of_play_on_stands_until_the_pause_ends(wait):
    table = play_on(pause(dealt(ADA, BO), ADA, BO), ADA)
    wait(HOUR)
    assert pause(table, ADA).pause == table.pause
    assert not play_on(table, BO).is_on_pause


def test_anyone_can_end_a_pause_with_a_days_notice(wait):
    table = play_on(pause(dealt(ADA, BO), ADA, BO), ADA)
    wait(DAY - 1)
    assert play.enforce_time(play_on(table, ADA)).is_on_pause
    wait(1)
    assert not play.enforce_time(table).is_on_pause


def test_a_pause_does_not_wait_for_someone_who_left():
    table = play.leave(pause(dealt(ADA, BO, CY), ADA, BO, CY), CY.user_id)
    assert not play_on(table, ADA, BO).is_on_pause


def test_a_pause_ends_when_the_only_one_who_is_not_back_leaves():
    table = play_on(pause(dealt(ADA, BO, CY), ADA, BO, CY), ADA, BO)
    assert not play.leave(table, CY.user_id).is_on_pause


def test_a_second_pause_can_follow_the_first():
    table = play_on(pause(dealt(ADA, BO), ADA, BO), ADA, BO)
    assert not pause(table, ADA).is_on_pause
    assert pause(table, ADA, BO).is_on_pause


def test_a_pause_ends_after_a_week_with_a_whole_turn_on_the_clock(wait):
    table = pause(dealt(ADA, BO), ADA, BO)
    wait(7 * DAY - 1)
    assert play.enforce_time(table) is table
    wait(1)
    assert clock.is_overdue(table)
    assert step(table, play.enforce_time).deadline == now() + 90


def test_asking_again_does_not_lengthen_a_pause(wait):
    table = pause(dealt(ADA, BO), ADA, BO)
    wait(HOUR)
    assert clock.action_at(pause(table, ADA), pace=0) == NOON + 7 * DAY


def paused_while_bo_is_away():
    return pause(at_turn_of(with_away(dealt(ADA, BO, holes=9), BO), ADA), ADA)


def test_a_pause_does_not_wait_for_someone_who_was_away():
    assert play_on(paused_while_bo_is_away(), ADA).deadline


def test_a_pause_does_not_hold_someone_who_comes_back_and_never_agreed():
    table = step(paused_while_bo_is_away(), play.check_in, BO.user_id)
    assert table.deadline
    assert pause(table, BO).is_on_pause, "the request still stands"


def test_when_the_last_who_is_not_back_leaves_one_person_cannot_pause_it_again():
    table = play_on(pause(dealt(ADA, BO, CY), ADA, BO, CY), ADA, BO)
    assert not pause(step(table, play.leave, CY.user_id), ADA).is_on_pause
