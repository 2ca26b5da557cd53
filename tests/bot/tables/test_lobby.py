from dataclasses import replace

import pytest

from bot.base.caller import Player
from bot.base.errors import Refusal
from bot.base.times import DAY, HOUR, MINUTE, now
from bot.base.venue import Install
from bot.rules.setup import NO_CLOCK
from bot.tables import length, lobby, play
from bot.tables.mode import Mode
from bot.tables.table import Status
from engine.rules import Rules
from engine.seats import Level
from tests.support.known_tables import (
    ADA,
    BO,
    CASUAL,
    CY,
    DI,
    ED,
    FLO,
    GUS,
    PRO,
    ROOKIE,
    dealt,
    lobby_of,
    played,
    refused,
)

pytestmark = pytest.mark.pure

HOST = ADA.user_id
HOSTS_STEPS = {
    "add a CPU": lambda table, user_id: lobby.add_cpu(table, user_id, lobby.seating(table)),
    "change a seat": lambda table, user_id: lobby.change_seat(table, user_id, lobby.seating(table), 2, Level.PRO),
    "remove a seat": lambda table, user_id: lobby.change_seat(table, user_id, lobby.seating(table), 2, None),
    "set the holes": lambda table, user_id: lobby.set_holes(table, user_id, 9),
    "switch on practice": lambda table, user_id: lobby.set_practice(table, user_id, True),
    "cancel": lobby.cancel,
    "start": lobby.start,
}


def change_seat(table, seat, level):
    return lobby.change_seat(table, HOST, lobby.seating(table), seat, level)


def test_people_sit_in_the_order_in_which_they_join():
    assert lobby.join(lobby_of(ADA, CASUAL), BO).players == (ADA, CASUAL, BO)


def test_nobody_has_two_seats():
    with refused(Refusal.ALREADY_SEATED):
        lobby.join(lobby_of(ADA, BO), BO)


def test_a_table_has_six_seats():
    full = lobby.join(lobby_of(ADA, BO, CY, DI, ED), FLO)
    with refused(Refusal.TABLE_FULL):
        lobby.join(full, GUS)


def test_nobody_joins_after_the_deal():
    with refused(Refusal.STARTED):
        lobby.join(dealt(ADA, BO), CY)


def test_nobody_joins_a_cancelled_lobby():
    cancelled = lobby.cancel(lobby_of(ADA), HOST)
    with refused(Refusal.CLOSED):
        lobby.join(cancelled, BO)


@pytest.mark.parametrize("name", HOSTS_STEPS)
def test_only_the_host_may(name):
    with refused(Refusal.NOT_HOST):
        HOSTS_STEPS[name](lobby_of(ADA, BO, CASUAL), BO.user_id)


@pytest.mark.parametrize("name", HOSTS_STEPS)
def test_after_the_deal_not_even_the_host_may(name):
    with refused(Refusal.STARTED):
        HOSTS_STEPS[name](dealt(ADA, BO, CASUAL), HOST)


def test_nobody_runs_a_table_once_it_is_dealt():
    assert not lobby.is_run_by(dealt(ADA, BO), HOST)


def test_when_the_host_leaves_the_next_person_hosts():
    table = play.leave(lobby_of(ADA, CASUAL, BO, CY), HOST)
    assert table.players == (CASUAL, BO, CY)
    assert lobby.is_run_by(table, BO.user_id)


def test_a_lobby_closes_when_its_last_person_leaves():
    table = lobby.leave(lobby_of(ADA, CASUAL), HOST)
    assert table.status is Status.CANCELLED
    assert table.host == Player()


def test_someone_with_no_seat_cannot_leave():
    with refused(Refusal.NOT_SEATED):
        lobby.leave(lobby_of(ADA), BO.user_id)


def test_someone_who_left_may_join_again():
    assert lobby.join(lobby.leave(lobby_of(ADA, BO), BO.user_id), BO).players == (ADA, BO)


def test_the_host_may_cancel():
    assert lobby.cancel(lobby_of(ADA, BO), HOST).status is Status.CANCELLED


def test_an_added_cpu_has_the_tables_level():
    table = lobby_of(ADA, PRO, level=Level.PRO)
    assert lobby.add_cpu(table, HOST, lobby.seating(table)).players == (ADA, PRO, PRO)


def test_a_doubled_click_adds_one_cpu():
    seen = lobby.seating(lobby_of(ADA))
    once = lobby.add_cpu(lobby_of(ADA), HOST, seen)
    with refused(Refusal.STALE):
        lobby.add_cpu(once, HOST, seen)


@pytest.mark.parametrize(("shown", "seated"), [(BO, CY), (BO, CASUAL), (ROOKIE, PRO)])
def test_a_late_click_does_not_remove_whoever_has_the_seat_now(shown, seated):
    with refused(Refusal.STALE):
        lobby.change_seat(lobby_of(ADA, seated), HOST, lobby.seating(lobby_of(ADA, shown)), 1, None)


def test_a_cpus_level_can_be_changed():
    assert change_seat(lobby_of(ADA, CASUAL, CASUAL), 1, Level.PRO).players == (ADA, PRO, CASUAL)


def test_a_removed_cpu_can_be_replaced():
    table = change_seat(lobby_of(ADA, PRO, BO), 1, None)
    assert lobby.add_cpu(table, HOST, lobby.seating(table)).players == (ADA, BO, CASUAL)


@pytest.mark.parametrize("removed", [BO, CY])
def test_whoever_the_host_removed_cannot_join_again(removed):
    table = change_seat(change_seat(lobby_of(ADA, BO, CY), 1, None), 1, None)
    with refused(Refusal.REMOVED):
        lobby.join(table, removed)


def test_the_end_of_the_match_forgets_who_was_removed():
    started = lobby.start(change_seat(lobby_of(ADA, BO), 1, None), HOST)
    assert (started.barred, play.void(started).barred) == ((BO.user_id,), ())


def test_the_match_has_the_holes_that_the_host_chose():
    assert lobby.start(lobby.set_holes(lobby_of(ADA, BO), HOST, 9), HOST).match.holes == 9


def test_a_long_clock_is_no_clock_where_the_bot_is_no_member():
    table = lobby.configure(lobby_of(ADA, install=Install.DM), HOST, lambda setup: setup.changed("clock", "600"))
    assert table.setup.clock == NO_CLOCK


def test_practice_can_be_switched_on_with_others_seated():
    assert lobby.set_practice(lobby_of(ADA, BO), HOST, True).mode is Mode.PRACTICE


def test_practice_can_be_switched_off_until_someone_joins():
    assert lobby.set_practice(lobby_of(ADA, CASUAL, mode=Mode.PRACTICE), HOST, False).mode is Mode.RATED


def test_whoever_joined_a_practice_is_not_rated_behind_their_back():
    with refused(Refusal.JOINED_AS_PRACTICE):
        lobby.set_practice(lobby.join(lobby_of(ADA, mode=Mode.PRACTICE), BO), HOST, False)


def test_practice_goes_off_again_if_nobody_joined_it_or_they_have_left():
    tried = lobby.set_practice(lobby_of(ADA, BO), HOST, True)
    emptied = lobby.leave(lobby.join(lobby_of(ADA, mode=Mode.PRACTICE), BO), BO.user_id)
    for table in (tried, emptied):
        assert lobby.set_practice(table, HOST, False).mode is Mode.RATED


@pytest.mark.parametrize(("mode", "practice"), [(Mode.PRACTICE, True), (Mode.RATED, False)])
def test_a_doubled_click_on_practice_changes_nothing(mode, practice):
    assert lobby.set_practice(lobby_of(ADA, BO, mode=mode), HOST, practice).mode is mode


def test_a_host_who_starts_alone_gets_a_cpu_of_the_tables_level():
    assert lobby.start(lobby_of(ADA, level=Level.PRO), HOST).players == (ADA, PRO)


def test_two_people_start_with_no_cpu():
    table = lobby.start(lobby_of(ADA, BO), HOST)
    assert table.status is Status.PLAYING
    assert table.players == (ADA, BO)


def test_a_join_keeps_the_lobby_open_for_another_quarter_of_an_hour(wait):
    table = lobby_of(ADA)
    wait(10 * MINUTE)
    assert lobby.join(table, BO).closes_at == now() + 15 * MINUTE


def test_accepting_a_challenge_starts_the_match():
    table = lobby.accept(lobby_of(ADA, challenged=BO.user_id), BO)
    assert table.status is Status.PLAYING
    assert table.players == (ADA, BO)


def test_declining_a_challenge_closes_its_lobby():
    assert lobby.decline(lobby_of(ADA, challenged=BO.user_id), BO.user_id).status is Status.CANCELLED


def test_nobody_else_may_accept_a_challenge():
    with refused(Refusal.NOT_CHALLENGED):
        lobby.accept(lobby_of(ADA, challenged=BO.user_id), CY)


def test_nobody_else_may_decline_a_challenge():
    with refused(Refusal.NOT_CHALLENGED):
        lobby.decline(lobby_of(ADA, challenged=BO.user_id), CY.user_id)


@pytest.mark.parametrize("kept", ["venue", "setup", "mode", "level", "locale"])
def test_a_rematch_keeps_the(kept):
    old = played(dealt(ADA, BO, mode=Mode.PRACTICE, level=Level.PRO, locale="de"))
    assert getattr(lobby.rematch(old, BO), kept) == getattr(old, kept)


def test_a_rematch_follows_its_match_with_new_deals():
    old = played(dealt(ADA, BO))
    new = lobby.rematch(old, BO)
    assert new.rematch_of == old.id
    assert new.seed != old.seed


def test_a_rematch_seats_its_host_and_the_cpus_and_waits_for_the_other_people():
    table = lobby.rematch(played(dealt(ADA, PRO, BO, CY)), BO)
    assert table.status is Status.LOBBY
    assert table.players == (BO, PRO)
    assert table.yet_to_join == (ADA, CY)


def test_a_rematch_against_cpus_alone_starts_at_once():
    assert lobby.rematch(played(dealt(ADA, PRO)), ADA).status is Status.PLAYING


def test_a_rematch_waits_for_nobody_who_was_removed_or_erased():
    table = replace(lobby_of(ADA, BO), invited=(ADA, BO, Player(), CY))
    assert change_seat(table, 1, None).yet_to_join == (CY,)


@pytest.mark.parametrize(
    ("table", "minutes"),
    [
        (lobby_of(ADA, BO, rules=Rules(), holes=3), 7),
        (lobby_of(ADA, BO, rules=Rules(), holes=4), 9),
        (lobby_of(ADA, BO, rules=Rules(), holes=5), 10),
        (lobby_of(ADA, BO, rules=Rules(), holes=18), 40),
        (lobby_of(ADA, BO, rules=Rules.of("twelve"), holes=9), 30),
        (lobby_of(ADA, BO, CY, DI, rules=Rules(), holes=9), 30),
        (lobby_of(ADA, PRO, PRO, PRO, rules=Rules(), holes=4), 9),
    ],
)
def test_the_estimate_allows_for_the_holes_the_form_and_who_plays(table, minutes):
    assert length.minutes(table) == minutes


def test_the_estimate_for_a_lone_host_includes_the_cpu_that_they_will_get():
    assert length.minutes(lobby_of(ADA, holes=5)) == length.minutes(lobby_of(ADA, CASUAL, holes=5))


def test_the_estimate_for_a_match_to_a_target_is_that_for_nine_holes():
    to_a_target = lobby_of(ADA, BO, rules=Rules.of("six", {"target": "100"}), holes=1)
    assert length.minutes(to_a_target) == length.minutes(lobby_of(ADA, BO, rules=Rules(), holes=9))


@pytest.mark.parametrize(("turn_seconds", "a_turn"), [(600, 2 * MINUTE), (DAY, 2 * HOUR), (NO_CLOCK, 2 * HOUR)])
def test_slow_play_takes_a_wait_for_each_opening_and_each_persons_turn(turn_seconds, a_turn):
    table = lobby_of(ADA, BO, CY, PRO, rules=Rules(), holes=5, turn_seconds=turn_seconds)
    assert length.seconds_if_slow(table) == 113 * a_turn


def test_a_slow_lobby_expects_a_guest_for_a_lone_host():
    alone = lobby_of(ADA, turn_seconds=DAY)
    assert length.seconds_if_slow(alone) == length.seconds_if_slow(lobby.join(alone, BO)) > DAY


def test_play_is_not_slow_on_a_short_clock_or_against_cpus_alone():
    assert length.seconds_if_slow(lobby_of(ADA, BO)) is None
    assert length.seconds_if_slow(lobby_of(ADA, PRO, turn_seconds=DAY)) is None
