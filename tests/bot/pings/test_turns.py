"""Whom a table calls, and when a guest may start."""

from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.times import DAY, HOUR, MINUTE, now
from bot.base.venue import Install
from bot.pings import turns
from bot.rules.setup import NO_CLOCK
from bot.tables import clock, lobby, play, waiting
from bot.tables.attention import Attention
from bot.tables.table import Status
from tests.support.known_tables import ADA, BO, CASUAL, CY, lobby_of, mover, plain_move, state_of

pytestmark = pytest.mark.pure


def change(table, step, by=None):
    """As the table service makes it, with `by`'s click."""
    after = step(table.with_click_of(by.user_id) if by else table)
    return replace(after, deadline=clock.deadline(table, after), attention=waiting.attention(table, after))


def click(table, player):
    return change(table, lambda clicked: play.check_in(clicked, player.user_id), player)


def join(table, player):
    return change(table, lambda before: lobby.join(before, player))


def start(table, player):
    return change(table, lambda clicked: lobby.start_as_anyone(clicked, player.user_id), player)


def move(table, player):
    chosen = plain_move(table, table.seat_of(player.user_id))
    return change(table, lambda t: play.make_move(t, player.user_id, chosen, t.match.board.position), player)


def due(table):
    return [table.players[seat] for seat in turns.due(table, table.posts, now())]


def after_calling(table):
    return replace(table, posts=turns.with_ping(table, table.posts, turns.due(table, table.posts, now())))


def opened(**options):
    return click(lobby_of(ADA, **options), ADA)


def test_a_host_who_has_walked_away_is_called_when_someone_joins(wait):
    table = opened()
    wait(2 * MINUTE)
    assert due(table) == []
    assert due(join(table, BO)) == [ADA]


def test_a_call_to_someone_who_is_looking_is_put_off_until_two_minutes_after_their_click(wait):
    table = opened()
    wait(30)
    table = join(table, BO)
    wait(89)
    assert due(table) == []
    wait(1)
    assert due(table) == [ADA]


def test_it_is_dropped_if_they_click(wait):
    table = click(join(opened(), BO), ADA)
    wait(10 * MINUTE)
    assert due(table) == []


def test_a_host_is_called_once_a_lobby(wait):
    table = join(opened(), BO)
    wait(2 * MINUTE)
    table = click(after_calling(table), ADA)
    wait(5 * MINUTE)
    assert due(join(table, CY)) == []


def test_a_guest_may_start_without_a_host_two_minutes_after_the_call(wait):
    table = join(join(opened(), BO), CY)
    wait(4 * MINUTE - 1)
    assert start(table, CY).status is Status.LOBBY
    wait(1)
    assert start(table, CY).players == (BO, CY)


def test_a_host_who_came_and_went_again_gets_two_minutes_from_a_guests_start(wait):
    table = click(join(opened(), BO), ADA)
    wait(10 * MINUTE)
    table = start(table, BO)
    assert clock.guests_may_start_at(table) == now() + 2 * MINUTE


def test_a_guest_who_came_and_went_takes_nothing_from_the_hosts_two_minutes(wait):
    table = lobby.leave(join(opened(), BO), BO.user_id)
    wait(10 * MINUTE)
    assert clock.guests_may_start_at(join(table, CY)) == now() + 2 * MINUTE


def test_the_next_host_is_not_taken_over_from_at_once(wait):
    table = join(join(opened(), BO), CY)
    wait(10 * MINUTE)
    assert start(lobby.leave(table, ADA.user_id), CY).status is Status.LOBBY


def test_the_next_host_is_not_called_for_the_last_ones_wait(wait):
    table = click(join(opened(), BO), ADA)
    table = lobby.leave(join(table, CY), ADA.user_id)
    wait(10 * MINUTE)
    assert due(table) == []


def test_a_guest_who_leaves_does_not_end_the_others_wait(wait):
    table = lobby.leave(join(join(opened(), BO), CY), CY.user_id)
    wait(2 * MINUTE)
    assert due(table) == [ADA]


def started_by_a_guest(wait):
    table = opened(turn_seconds=DAY)
    wait(HOUR)
    return start(join(table, BO), BO)


def test_on_the_long_clock_a_guest_starts_with_the_host_seated_who_is_then_called(wait):
    table = started_by_a_guest(wait)
    assert table.players == (ADA, BO)
    assert due(table) == [ADA]


def test_a_host_who_never_opens_that_match_is_a_no_show(wait):
    table = move(started_by_a_guest(wait), BO)
    wait(DAY)
    assert state_of(play.enforce_time(table), ADA).absent


def test_so_is_one_who_leaves_it_unopened_or_in_whose_absence_it_closes(wait):
    table = started_by_a_guest(wait)
    assert state_of(play.leave(table, ADA.user_id), ADA).absent
    table = play.leave(table, BO.user_id)
    wait(7 * DAY)
    assert state_of(play.enforce_time(table), ADA).absent


def test_one_who_has_opened_it_plays_like_anyone(wait):
    assert not state_of(play.leave(click(started_by_a_guest(wait), ADA), ADA.user_id), ADA).absent


def test_a_short_clock_warns_at_half_time_even_someone_who_is_looking(wait):
    table = click(start(join(opened(), BO), ADA), BO)
    wait(44)
    assert due(table) == []
    wait(1)
    assert due(table) == [ADA, BO]


def test_without_the_bot_the_next_player_is_called_once_a_turn(wait):
    table = start(join(opened(turn_seconds=NO_CLOCK, install=Install.DM), BO), ADA)
    table = move(table, ADA)
    wait(HOUR)
    assert due(table) == [BO]
    assert due(after_calling(table)) == []


def test_the_seat_of_someone_who_has_been_erased_is_not_called(wait):
    table = start(join(opened(), BO), ADA)
    wait(45)
    assert due(replace(table, players=(ADA, Player()))) == [ADA]


def test_nobody_is_called_during_a_pause(wait):
    table = start(join(opened(turn_seconds=DAY), BO), ADA)
    for player in (ADA, BO):
        table = play.set_pause(table, player.user_id, True)
    wait(HOUR)
    assert due(table) == []


def past_the_opening(**options):
    table = start(join(opened(**options), BO), ADA)
    return move(move(table, ADA), BO)


def standing(table):
    return [table.players[seat] for seat in turns.unanswered(table, table.posts)]


def test_the_start_of_a_match_calls_whoever_is_away_at_once_even_on_a_short_clock(wait):
    table = join(opened(), BO)
    wait(2 * MINUTE)
    table = start(table, ADA)
    assert due(table) == [BO]
    assert waiting.ping_at(table) == now()


def test_a_later_turn_on_a_short_clock_has_no_call_before_half_time(wait):
    table = move(start(join(opened(), BO), ADA), ADA)
    wait(2 * MINUTE)
    table = move(table, BO)
    assert mover(table) == ADA
    assert turns.ping_times(table) == {0: now() + 45}


def test_a_click_on_ones_turn_drops_its_call(wait):
    table = past_the_opening(turn_seconds=DAY)
    table = click(table, mover(table))
    wait(HOUR)
    assert due(table) == []


def test_without_the_bot_a_short_clock_has_no_warning_at_half_time():
    assert turns.ping_times(past_the_opening(install=Install.DM)) == {0: now() + 2 * MINUTE}


def test_a_lone_person_is_never_called(wait):
    table = start(click(lobby_of(ADA, CASUAL), ADA), ADA)
    wait(HOUR)
    assert due(table) == []


def test_calling_one_player_leaves_the_others_call_to_come(wait):
    table = join(opened(turn_seconds=DAY), BO)
    wait(2 * MINUTE)
    table = after_calling(start(table, ADA))
    assert waiting.announcement_at(table), "or a restart would lose it"
    wait(2 * MINUTE)
    assert due(table) == [ADA]
    assert standing(after_calling(table)) == [BO, ADA]


def test_a_call_stands_until_its_player_has_moved(wait):
    table = start(join(opened(), BO), ADA)
    wait(45)
    table = move(after_calling(table), ADA)
    assert standing(table) == [BO]
    assert standing(move(table, BO)) == []


def test_a_call_to_the_host_stands_until_they_click(wait):
    table = join(opened(), BO)
    wait(2 * MINUTE)
    table = after_calling(table)
    assert standing(table) == [ADA]
    assert standing(click(table, ADA)) == []


def test_a_clock_that_starts_again_calls_its_player_again(wait):
    table = past_the_opening(turn_seconds=DAY)
    wait(HOUR)
    table = change(after_calling(table), lambda called: play.set_locked(called, True))
    assert standing(table) == []
    wait(HOUR)
    assert due(change(table, lambda locked: play.set_locked(locked, False))) == [mover(table)]


def test_a_stored_lobby_wakes_to_call_its_host():
    assert waiting.announcement_at(opened()) is None
    assert waiting.announcement_at(join(opened(), BO)) == now()


def test_a_burst_of_clicks_is_noted_once(wait):
    first = Attention().with_click(0)
    wait(4)
    assert first.with_click(0) is first
    wait(1)
    assert first.with_click(0).clicked_at == (now(),)


def test_those_behind_someone_who_leaves_keep_their_own_clicks():
    attention = Attention(answered=(0, 1, 3), clicked_at=(10, 20, 30, 40))
    assert attention.without(1) == Attention(answered=(0, 2), clicked_at=(10, 30, 40))
    assert Attention(answered=(1,)).without(1).answered == ()


def test_a_table_that_has_closed_forgets_when_people_clicked():
    assert change(opened(), lambda table: lobby.cancel(table, ADA.user_id)).attention == Attention()
