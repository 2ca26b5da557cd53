"""The calendar, the clubhouse's morning, streaks, and the daily round's points."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.base.calendar import OFFSETS, UTC, Calendar, date_of_day, first_of_month
from bot.base.times import DAY, HOUR, now
from bot.clubhouse import news
from bot.daily.points import Run, excused_days, points, run_of, winners
from bot.servers.guild import Guild
from tests.support.known_tables import NOON, TODAY

pytestmark = pytest.mark.pure

CHANGES = st.lists(st.tuples(st.integers(0, 60), st.sampled_from(OFFSETS)), min_size=1, max_size=6)
"""Each is some hours after the last."""


def changes_made(changes, time_travel):
    """The calendar before and after each, with the clock at the moment when it is made."""
    calendar = UTC
    time_travel(NOON)
    for hours, offset in changes:
        time_travel(now() + hours * HOUR)
        changed = calendar.with_offset(offset)
        yield calendar, changed
        calendar = changed


@given(CHANGES)
def test_a_change_of_offset_at_any_hour_moves_nothing_that_players_were_told(time_travel, changes):
    for before, after in changes_made(changes, time_travel):
        assert after.today() == before.today(), "or there would be a second attempt"
        for day in range(TODAY - 1, before.today() + 1):
            assert after.closes_at(day) == before.closes_at(day), "or a deal would be shown early"


@given(CHANGES)
def test_days_never_go_back_and_any_that_is_short_is_excused(time_travel, changes):
    *_, (_, calendar) = changes_made(changes, time_travel)
    days = [calendar.day_at(NOON + hour * HOUR) for hour in range(20 * 24)]
    assert days == sorted(days)
    for day in range(days[0] + 1, days[-1]):
        assert days.count(day) >= 24 or day in excused_days([], calendar)


@given(CHANGES)
def test_from_the_day_after_tomorrow_a_day_is_24_hours_from_the_chosen_midnight(time_travel, changes):
    *_, (_, calendar) = changes_made(changes, time_travel)
    for day in range(calendar.today() + 2, calendar.today() + 5):
        assert calendar.begins_at(day) + changes[-1][1] * HOUR == day * DAY


def test_a_change_that_has_yet_to_take_effect_can_be_taken_back():
    assert UTC.with_offset(5).with_offset(0) == UTC


def test_east_of_greenwich_the_day_begins_before_midnight_in_utc():
    assert Calendar(((0, 13),)).today() == TODAY + 1


def test_a_change_that_makes_a_day_longer_excuses_none():
    assert excused_days([], UTC.with_offset(-1)) == set()


def test_a_day_closes_an_hour_after_it_ends(wait):
    wait(13 * HOUR - 1)
    assert UTC.last_whole_day() == TODAY - 1
    wait(1)
    assert UTC.last_whole_day() == TODAY


def test_a_timed_season_ends_with_its_month_or_quarter(time_travel):
    time_travel((date(2027, 11, 30) - date(1970, 1, 1)).days * DAY)
    assert date_of_day(Guild().with_season_months(1).next_season_day) == date(2027, 12, 1)
    assert date_of_day(Guild().with_season_months(3).next_season_day) == date(2028, 1, 1)
    assert Guild().season_ends_at is None


def test_a_timed_season_ends_with_its_last_day():
    guild = Guild().with_season_months(1)
    assert guild.season_ends_at == guild.next_season_day * DAY
    assert guild.with_season_months(0) == Guild()


def test_a_month_begins_on_its_first():
    assert date_of_day(first_of_month(TODAY)) == date_of_day(TODAY).replace(day=1)


def test_a_day_is_told_of_at_nine_the_next_morning_by_the_clubs_calendar(wait):
    three_hours_behind = Calendar(((0, -3),))
    wait(-1)
    assert news.day_to_tell(three_hours_behind) == TODAY - 2
    wait(1)
    assert news.day_to_tell(three_hours_behind) == TODAY - 1


def test_a_new_clubhouse_first_hears_at_the_next_nine_in_the_morning():
    assert news.next_post_at(UTC) == NOON + 21 * HOUR


def test_what_happened_before_a_clubhouse_was_chosen_is_no_news(time_travel):
    first = first_of_month(TODAY)
    for day, month in ((first - 1, first_of_month(first - 1)), (first, first)):
        time_travel(day * DAY + 12 * HOUR)
        told = news.Clubhouse(told_day=day - 1, told_month=month, told_season=2, told_until=now())
        assert news.Clubhouse().up_to_date(Guild(season=3)) == told


def run(calendar, **options):
    """A day is `x` if it was played. The last is today."""
    return run_of({day for day, mark in enumerate(calendar) if mark == "x"}, len(calendar) - 1, **options)


def test_one_missed_day_is_a_mulligan():
    assert run("xx.x") == Run(3, 3, mulligan=2)


def test_someone_who_has_never_played_has_no_streak():
    assert run("...") == Run()


def test_today_is_not_missed_yet():
    assert run("xx..").length == 2


def test_two_missed_days_in_a_row_end_a_streak():
    assert run("xxx..x") == Run(1, 3, cut_on=4)


def test_a_second_mulligan_needs_seven_days():
    assert run("x.xxxxxx.x").length == 8
    assert run("x.xxxxx.x").length == 6


def test_a_streak_is_cut_on_the_day_that_shortens_it_and_on_no_later_one():
    assert run("xxx.x.x").cut_on == 5
    assert run("xxx......x").cut_on == 4


def test_an_excused_day_neither_ends_a_streak_nor_adds_to_it():
    assert run("xx...x", excused={1, 2, 3, 4}) == Run(3, 3)


def test_only_a_day_that_could_hardly_be_played_is_excused():
    assert excused_days([(NOON, NOON + 2 * HOUR, False)], UTC) == set()
    assert excused_days([(NOON - 7 * HOUR, NOON + 2 * DAY, False)], UTC) == {TODAY, TODAY + 1}


def test_a_days_outages_add_up_and_two_shards_outage_counts_once():
    morning = NOON - 10 * HOUR, NOON, False
    assert excused_days([morning, (NOON + HOUR, NOON + 9 * HOUR, False)], UTC) == {TODAY}
    assert excused_days([morning, morning], UTC) == set()


def test_a_day_that_an_earlier_version_excused_stays_so():
    assert excused_days([(NOON, NOON + HOUR, True)], UTC) == {TODAY}
    assert excused_days([(NOON, NOON + HOUR - 1, True)], UTC) == set()


def test_a_round_earns_ten_and_up_to_twenty_for_the_field_that_it_beats():
    assert points({1: 5, 2: 9, 3: 30}) == {1: 30, 2: 20, 3: 10}


def test_a_tie_is_half_and_someone_alone_has_beaten_nobody():
    assert points({1: 5, 2: 5}) == {1: 20, 2: 20}
    assert points({1: 5}) == {1: 10}


def test_winning_a_day_takes_beating_someone():
    assert winners({1: 5, 2: 5, 3: 9}) == {1, 2}
    assert winners({1: 5}) == set()
    assert winners({}) == set()
