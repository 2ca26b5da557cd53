import pytest

from bot.base.errors import Refusal
from bot.base.times import DAY, HOUR, MINUTE
from bot.rules.setup import Setup
from bot.tournaments.plans import Format, Options, Plan
from engine.rules import Rules
from tests.support.known_tables import NOON, refused

pytestmark = pytest.mark.pure


def plan(**options):
    return Options(**options).plan(Setup())


def test_with_no_options_it_is_a_game_night_of_three_rounds_of_three_holes_on_the_short_clock():
    assert plan() == Plan(Format.TABLES, Setup(holes=3, clock=20), rounds=3)


def test_the_options_are_followed():
    chosen = Setup(Rules.of("four"), holes=1, clock=90)
    assert plan(rounds=5, holes=1, variant="four", clock=90) == Plan(Format.TABLES, chosen, rounds=5)


def test_it_has_the_servers_form_and_house_rules_but_never_a_target():
    usual = Setup(Rules.of("nine", {"Q": "0", "target": "100"}))
    assert Options().plan(usual).setup.rules == Rules.of("nine", {"Q": "0"})


def test_a_round_length_makes_it_a_league():
    league = plan(round_length="1 week")
    assert league.format is Format.OPEN
    assert league.is_league
    assert league.time_for_a_round == 7 * DAY


def test_other_stroke_play_has_half_an_hour_a_round():
    assert plan(format="open").time_for_a_round == 30 * MINUTE


def test_at_tables_more_holes_have_more_time():
    assert plan(holes=9).time_for_a_round > plan(holes=1).time_for_a_round >= 5 * MINUTE


@pytest.mark.parametrize(("kind", "most"), [("tables", 80), ("open", 1000)])
def test_the_most_entrants(kind, most):
    assert plan(format=kind).most_entrants == most


def test_stroke_play_has_no_clock():
    with refused(Refusal.CLOCK_IN_OPEN):
        plan(format="open", clock=20)


def test_tables_have_no_round_length():
    with refused(Refusal.LENGTH_AT_TABLES):
        plan(format="tables", round_length="1h")


@pytest.mark.parametrize(("typed", "seconds"), [("5m", 5 * MINUTE), ("31d", 31 * DAY)])
def test_a_round_lasts_from_five_minutes_to_31_days(typed, seconds):
    assert plan(round_length=typed).round_length == seconds


@pytest.mark.parametrize("typed", ["0m", "4m", "31d 1m", "a while"])
def test_any_other_round_length_is_refused(typed):
    with refused(Refusal.BAD_ROUND_LENGTH):
        plan(round_length=typed)


def test_with_no_start_it_waits_for_its_organiser():
    assert Options().start() is None


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("20m", 20 * MINUTE),
        ("1h 30m", 90 * MINUTE),
        ("1.5 hours", 90 * MINUTE),
        (" In 2 Days ", 2 * DAY),
        ("1 week", 7 * DAY),
        ("31 days", 31 * DAY),
        (f"<t:{NOON + HOUR}>", HOUR),
        (f" <t:{NOON + HOUR}:R> ", HOUR),
    ],
)
def test_a_start_is_read_as_people_type_it(typed, seconds):
    assert Options(starts=typed).start() == NOON + seconds


@pytest.mark.parametrize("typed", ["whenever", "20", "2 parsecs", "1h or so"])
def test_a_start_that_is_no_time_is_refused(typed):
    with refused(Refusal.BAD_START):
        Options(starts=typed).start()


@pytest.mark.parametrize("typed", ["0m", "31d 1m", f"<t:{NOON - HOUR}>"])
def test_a_start_is_within_the_next_31_days(typed):
    with refused(Refusal.START_OUT_OF_RANGE):
        Options(starts=typed).start()
