from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.errors import Refusal
from bot.base.times import DAY, HOUR, MINUTE, now
from bot.base.venue import Install
from bot.rules.setup import NO_CLOCK
from bot.tables import clock, play
from bot.tables.competition import Fixture
from bot.tables.mode import Mode
from bot.tables.table import Status
from engine.match import Ending, Entry
from engine.moves import DRAW, KNOCK, READY
from engine.rules import Rules
from tests.support.known_tables import (
    ADA,
    BO,
    CASUAL,
    CY,
    NOON,
    TODAY,
    at_turn_of,
    dealt,
    lobby_of,
    move,
    mover,
    played,
    refused,
    state_of,
    with_away,
)

pytestmark = pytest.mark.pure

ROUND_OVER = Fixture(1, 1, is_over=True)


def game_night(*players):
    """Nobody has opened their grid yet."""
    return dealt(
        *players, turn_seconds=20, mode=Mode.NIGHT, fixture=Fixture(1, 1), yet_to_arrive=tuple(range(len(players)))
    )


def check_in(table, *players):
    for player in players:
        table = play.check_in(table, player.user_id)
    return table


def test_a_move_is_entered_for_the_seat_of_whoever_made_it():
    assert move(dealt(ADA, BO), BO).unsaved == (Entry(1, READY),)


def test_a_button_from_an_earlier_position_makes_no_move():
    table = at_turn_of(dealt(ADA, BO), ADA)
    seen = table.match.board.position
    with refused(Refusal.STALE):
        play.make_move(play.make_move(table, ADA.user_id, DRAW, seen), ADA.user_id, DRAW, seen)


def test_a_button_on_the_public_table_is_good_for_its_turn():
    table = at_turn_of(dealt(ADA, BO), ADA)
    assert mover(play.make_move(table, ADA.user_id, KNOCK, table.turn)) == BO


def test_someone_with_no_seat_cannot_move():
    with refused(Refusal.NOT_SEATED):
        play.make_move(dealt(ADA, BO), CY.user_id, READY, "1.0")


def test_someone_who_left_cannot_move_for_their_old_seat():
    with refused(Refusal.HAS_LEFT):
        move(play.leave(dealt(ADA, BO, CY), BO.user_id), BO)


def test_nobody_moves_before_the_deal():
    with refused(Refusal.CLOSED):
        play.make_move(lobby_of(ADA, BO), ADA.user_id, READY, "1.0")


def test_nobody_moves_after_the_end():
    with refused(Refusal.OVER):
        play.make_move(played(dealt(ADA, BO)), ADA.user_id, READY, "1.0")


def test_nobody_moves_once_their_tournaments_round_is_over():
    with refused(Refusal.OVER):
        move(dealt(ADA, CASUAL, mode=Mode.OPEN, fixture=ROUND_OVER), ADA)


def test_a_move_puts_off_closing_time(wait):
    table = dealt(ADA, BO)
    wait(10)
    assert move(table, ADA).closes_at == now() + DAY


def test_a_move_brings_back_someone_who_was_away():
    table = at_turn_of(with_away(dealt(ADA, BO), BO), BO)
    assert not state_of(move(table, BO), BO).away


def test_any_click_brings_back_someone_who_was_away():
    assert not state_of(check_in(with_away(dealt(ADA, BO), BO), BO), BO).away


def test_a_click_unlocks_the_table():
    assert not check_in(play.set_locked(dealt(ADA, BO), True), ADA).locked


def test_a_click_puts_off_closing_time_once_that_gains_over_an_hour(wait):
    table = dealt(ADA, BO)
    wait(HOUR)
    assert check_in(table, ADA) is table
    wait(1)
    assert check_in(table, ADA).closes_at == now() + DAY


def test_an_onlookers_click_changes_nothing(wait):
    table = dealt(ADA, BO)
    wait(2 * HOUR)
    assert check_in(table, CY) is table


def test_a_click_in_a_lobby_changes_nothing():
    table = lobby_of(ADA, BO)
    assert check_in(table, ADA) is table


@pytest.mark.parametrize("options", [{"install": Install.DM}, {"turn_seconds": NO_CLOCK}])
def test_where_nobody_can_be_called_back_looking_in_does_not_prolong_a_stall(options, wait):
    table = dealt(ADA, BO, **options)
    wait(DAY)
    assert check_in(table, ADA).closes_at == table.closes_at


def test_a_leavers_seat_is_played_by_the_cpu_and_the_match_goes_on():
    table = play.leave(dealt(ADA, BO), BO.user_id)
    assert table.status is Status.PLAYING
    assert play.cpu_turns(table).unsaved[-1] == Entry(1, READY)


def test_the_last_person_may_stop():
    alone = play.leave(dealt(ADA, BO), BO.user_id)
    assert play.leave(alone, ADA.user_id).match.ending is Ending.STOPPED


def test_with_a_cpu_still_to_beat_the_last_person_can_only_leave():
    alone = play.leave(dealt(ADA, BO, CASUAL), BO.user_id)
    assert play.leave(alone, ADA.user_id).match.ending is Ending.ABANDONED


def test_leaving_if_seated_gives_up_a_seat():
    assert not play.leave_if_seated(dealt(ADA, BO), BO.user_id).holds(BO.user_id)


@pytest.mark.parametrize(
    "table",
    [
        dealt(ADA, CY),
        play.leave(dealt(ADA, BO), BO.user_id),
        played(dealt(ADA, BO)),
        dealt(ADA, BO, fixture=ROUND_OVER),
    ],
    ids=["never seated", "left", "finished", "round over"],
)
def test_with_no_seat_to_give_up_leaving_if_seated_changes_nothing(table):
    assert play.leave_if_seated(table, BO.user_id) is table


def test_someone_who_erased_their_data_has_left():
    table = play.without_the_erased(replace(dealt(ADA, BO, CASUAL), players=(ADA, Player(), CASUAL)))
    assert [seat.left for seat in table.match.seats] == [False, True, False]


def test_calling_off_a_lobby_cancels_it():
    assert play.void(lobby_of(ADA)).status is Status.CANCELLED


def test_calling_off_a_match_voids_it():
    assert play.void(dealt(ADA, BO)).match.ending is Ending.VOIDED


@pytest.mark.parametrize("change", [play.void, play.abandon, play.enforce_time, lambda t: play.set_locked(t, True)])
def test_nothing_changes_a_finished_match(change, wait):
    over = played(dealt(ADA, BO))
    wait(30 * DAY)
    assert change(over) is over


def test_nobody_loses_a_turn_before_the_deadline(wait):
    table = dealt(ADA, BO)
    wait(89)
    assert play.enforce_time(table) is table


def test_when_time_is_up_the_cpu_plays_that_turn_and_no_more(wait):
    table = at_turn_of(dealt(ADA, BO, rules=Rules()), ADA)
    wait(90)
    late = play.enforce_time(table)
    assert mover(late) == BO
    assert [seat.missed for seat in late.match.seats] == [1, 0]


def test_when_time_is_up_in_an_opening_all_who_are_not_ready_miss_it(wait):
    table = move(dealt(ADA, BO, CY), BO)
    wait(90)
    assert [seat.missed for seat in play.enforce_time(table).match.seats] == [1, 0, 1]


def test_a_cpu_takes_one_whole_turn_at_a_time():
    table = at_turn_of(dealt(ADA, CASUAL, rules=Rules()), CASUAL)
    assert play.cpu_turns(table).match.board.turns_played == table.match.board.turns_played + 1


def test_a_cpu_that_ends_a_hole_does_not_open_the_next_in_the_same_turn():
    last_turn = move(at_turn_of(dealt(ADA, CASUAL), ADA), ADA)
    assert play.cpu_turns(last_turn).match.waiting_for == (0, 1)


def test_an_idle_lobby_expires_after_a_quarter_of_an_hour(wait):
    table = lobby_of(ADA)
    wait(15 * MINUTE - 1)
    assert play.enforce_time(table) is table
    wait(1)
    assert play.enforce_time(table).status is Status.EXPIRED


def test_an_untouched_match_is_scored_as_if_everyone_had_left(wait):
    table = dealt(ADA, BO)
    wait(DAY + HOUR)
    assert play.enforce_time(table).match.ending is Ending.ABANDONED


@pytest.mark.parametrize(("rival", "ending"), [(BO, Ending.VOIDED), (CASUAL, Ending.ABANDONED)])
def test_where_the_bot_is_no_member_a_stalled_match_is_called_off_unless_it_is_solo(rival, ending, wait):
    table = dealt(ADA, rival, install=Install.DM)
    wait(7 * DAY)
    assert play.enforce_time(table).match.ending is ending


def test_an_unfinished_daily_round_is_scored_at_its_deadline(wait):
    table = dealt(ADA, CASUAL, mode=Mode.DAILY, day=TODAY)
    wait(13 * HOUR)
    assert play.enforce_time(table).match.ending is Ending.ABANDONED


def test_a_daily_round_is_not_scored_if_the_bot_was_down_at_its_deadline(wait):
    table = dealt(ADA, CASUAL, mode=Mode.DAILY, day=TODAY)
    wait(14 * HOUR)
    assert play.enforce_time(table).match.ending is not Ending.ABANDONED


def test_an_attempt_in_a_league_stays_open_for_as_long_as_its_round(wait):
    table = dealt(ADA, CASUAL, mode=Mode.OPEN, fixture=Fixture(1, 1))
    wait(8 * DAY)
    assert play.enforce_time(table).closes_at > now()


@pytest.mark.parametrize(("turn_seconds", "fresh"), [(20, 20), (DAY, 10 * MINUTE)])
def test_a_turn_that_ran_out_unseen_begins_again_with_up_to_ten_minutes(turn_seconds, fresh, wait):
    table = dealt(ADA, BO, turn_seconds=turn_seconds)
    wait(turn_seconds)
    assert play.with_a_fresh_turn(table).deadline == now() + fresh


@pytest.mark.parametrize(("rival", "deadline"), [(BO, NOON + 90), (CASUAL, None)])
def test_a_turn_that_has_not_run_out_does_not_begin_again(rival, deadline, wait):
    table = dealt(ADA, rival)
    wait(89)
    assert play.with_a_fresh_turn(table).deadline == deadline


def test_at_a_game_night_whoever_has_not_opened_their_grid_in_time_loses_their_seat(wait):
    table = check_in(game_night(ADA, BO, CY), ADA, CY)
    wait(90)
    assert [seat.absent for seat in play.enforce_time(table).match.seats] == [False, True, False]


def test_once_the_no_shows_are_gone_turns_have_the_tournaments_clock(wait):
    table = check_in(game_night(ADA, BO, CY), ADA, CY)
    wait(90)
    assert clock.allowance(play.enforce_time(table)) == 20


def test_a_match_with_a_no_show_still_belongs_to_its_tournament(wait):
    table = check_in(game_night(ADA, BO, CY), ADA, CY)
    wait(90)
    assert play.enforce_time(table).fixture == Fixture(1, 1)


def test_leaving_without_opening_ones_grid_costs_no_more_than_staying_away():
    table = play.leave(game_night(ADA, BO, CY), BO.user_id)
    assert state_of(table, BO).absent
    assert table.yet_to_arrive == (0, 2)


def test_a_game_nights_table_that_nobody_came_to_is_abandoned(wait):
    table = game_night(ADA, BO)
    wait(90)
    assert play.enforce_time(table).match.ending is Ending.ABANDONED


def test_when_the_cpu_finishes_a_match_only_those_who_were_not_there_are_gone():
    table = play.played_out(check_in(game_night(ADA, BO, CY), ADA, CY))
    assert table.match.ending is Ending.PLAYED_OUT
    assert [seat.gone for seat in table.match.seats] == [False, True, False]


def test_someone_who_was_away_is_still_away_when_the_cpu_has_finished_the_match():
    assert state_of(play.played_out(with_away(dealt(ADA, BO, mode=Mode.NIGHT), BO)), BO).away
