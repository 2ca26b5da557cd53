"""Coming late, ending early, and time at a tournament."""

from dataclasses import replace

import pytest

from bot.base.times import DAY, HOUR, MINUTE, now
from bot.tournaments import rounds, tournament
from bot.tournaments.plans import Options
from tests.support.known_tables import ADA, BO, CY, DI, ED
from tests.support.known_tournaments import LEAGUE, NIGHT, OPEN, after_rounds, begun, playing, podium, points_of, tables

pytestmark = pytest.mark.pure


@pytest.fixture
def without_cy():
    """Round 2 of a game night, whose first round Cy missed."""
    return after_rounds(begun(NIGHT, ADA, BO, CY), {ADA: 1, BO: 9})


def test_a_no_show_who_is_back_while_seats_are_held_gets_a_table(without_cy, wait):
    wait(90)
    assert [CY] in tables(rounds.enter(without_cy, CY))


def test_one_who_is_back_later_waits_for_the_next_round(without_cy, wait):
    wait(91)
    assert CY not in playing(rounds.enter(without_cy, CY))


def test_at_a_late_table_the_cpus_are_the_rivals(without_cy):
    late = rounds.enter(without_cy, CY)
    scored = replace(late, strokes={**late.strokes, late.booking_of(CY.user_id).match_id: (10, 20, 5)})
    assert points_of(scored, CY) == 0.5


def test_leaving_and_joining_again_does_not_dodge_ones_rivals():
    first_round = rounds.leave(begun(NIGHT, ADA, BO, CY), ADA.user_id)
    second_round = after_rounds(first_round, {ADA: 1, BO: 2, CY: 3})
    assert ADA not in playing(rounds.enter(second_round, ADA))


def test_five_players_who_use_half_of_a_long_clock_are_not_cut_off():
    night = begun(Options("tables", holes=1, clock=90), ADA, BO, CY, DI, ED)
    assert night.due_at - now() > 5 * 12 * 45


def test_whoever_ends_it_while_playing_gives_up_their_place():
    second_round = after_rounds(begun(OPEN, ADA, BO, CY), {ADA: 1, BO: 2, CY: 3})
    assert podium(rounds.end(second_round, by=ADA.user_id)) == [BO]


def test_leaving_first_does_not_keep_that_place():
    second_round = after_rounds(begun(OPEN, ADA, BO, CY), {ADA: 1, BO: 2, CY: 3})
    assert podium(rounds.end(rounds.leave(second_round, ADA.user_id), by=ADA.user_id)) == [BO]


def test_someone_who_is_not_playing_ends_it_at_no_cost_to_anyone():
    second_round = after_rounds(begun(OPEN, ADA, BO), {ADA: 1, BO: 2})
    assert podium(rounds.end(second_round, by=DI.user_id)) == [ADA]


@pytest.mark.parametrize(("delay", "next_round"), [(HOUR, 7 * DAY - HOUR), (4 * DAY, 10 * DAY), (8 * DAY, 6 * DAY)])
def test_a_league_returns_to_its_dates_with_no_round_under_half_its_length(wait, delay, next_round):
    league = begun(LEAGUE, ADA, BO)
    wait(7 * DAY + delay)
    delayed = replace(league, due_at=now(), delay=delay)
    assert rounds.advance(delayed, delayed.progress).due_at == now() + next_round


def test_after_a_round_that_is_cut_short_the_next_has_its_whole_length(wait):
    league = replace(begun(LEAGUE, ADA, BO), delay=HOUR)
    wait(5 * MINUTE)
    assert rounds.advance(rounds.cut_short(league, 1), league.progress).due_at == now() + 7 * DAY


def test_a_result_scores_only_the_round_in_play(monkeypatch):
    league = after_rounds(begun(LEAGUE, ADA, BO, rounds_planned=9), *[{ADA: 1, BO: 2}] * 8)
    scored = []
    monkeypatch.setattr(tournament, "score_group", lambda strokes: scored.append(strokes) or {})
    assert points_of(replace(league), ADA) == 8
    assert len(scored) == 1
