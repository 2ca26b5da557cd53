from bot.daily.streaks import days_in_a_row, excused_days
from bot.days import begins_at, last_whole_day
from bot.times import DAY, HOUR, MINUTE
from tests.rules.tables import NOON, TODAY


def test_a_day_is_news_from_an_hour_after_midnight(wait):
    wait(13 * HOUR - 1)
    assert last_whole_day() == TODAY - 1
    wait(1)
    assert last_whole_day() == TODAY


def test_a_day_lost_to_an_outage_neither_ends_a_streak_nor_adds_to_it():
    assert days_in_a_row({1, 2, 5}, today=5, excused={2, 3, 4}).current == 3


def test_an_hours_outage_excuses_its_day_and_a_shorter_one_does_not():
    assert excused_days([(NOON, NOON + HOUR)]) == {TODAY}
    assert excused_days([(NOON, NOON + HOUR - 1)]) == set()


def test_a_long_outage_excuses_every_day_that_it_spans():
    assert excused_days([(NOON, NOON + 2 * DAY)]) == {TODAY, TODAY + 1, TODAY + 2}


def test_an_outage_as_a_round_closes_excuses_that_rounds_day():
    midnight = begins_at(TODAY + 1)
    assert excused_days([(midnight + 50 * MINUTE, midnight + 80 * MINUTE)]) == {TODAY}
