import pytest

from bot.base.times import DAY
from bot.base.venue import Install
from bot.rules.setup import NO_CLOCK, Setup
from engine.rules import PRESETS, ConflictError, Rules

pytestmark = pytest.mark.pure


def setup(*changes):
    """Each is written as `topic=value`."""
    chosen = Setup()
    for change in changes:
        chosen = chosen.changed(*change.split("="))
    return chosen


def test_the_holes_and_the_clock_can_be_chosen():
    assert setup("holes=3", "clock=20") == Setup(holes=3, clock=20)


def test_choosing_the_holes_switches_off_a_target():
    assert setup("target=100", "jokers=no", "holes=3").rules == Rules.of("six", {"jokers": "no"})


def test_a_target_that_was_switched_off_does_not_come_back_with_another_form():
    assert setup("target=100", "variant=nine", "holes=3", "variant=six").rules.target is None


def test_a_preset_replaces_every_house_rule_but_the_matchs_length():
    chosen = setup("variant=nine", "target=100", "Q=0", "preset=bicycle")
    assert chosen.rules == Rules.of("nine", {"target": "100", **PRESETS["bicycle"]})


def test_house_rules_stay_when_the_form_changes():
    assert setup("Q=0", "variant=nine").rules == Rules.of("nine", {"Q": "0"})


def test_a_rule_that_a_form_cannot_use_is_switched_off():
    assert setup("lines=rows", "Q=0", "variant=four").rules.code == "four Q=0"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ("swaps=down", "six knock=yes swaps=down"),
        ("variant=four knock=no", "four knock=no swaps=up"),
        ("opening=3 opening_shape=column", "six opening_shape=column"),
        ("opening_shape=column opening=3", "six opening=3"),
        ("opening=4 opening_shape=apart", "six opening=3 opening_shape=apart"),
        ("opening=4 peek=3", "six opening=3 peek=3"),
        ("peek=4 opening=3", "six opening=3"),
        ("wild=K lines=rows sets=leave", "six sets=leave"),
        ("sets=leave lines=rows", "six lines=rows"),
    ],
)
def test_a_choice_brings_along_what_it_needs(changes, code):
    assert setup(*changes.split()).rules.code == code


def test_rules_that_need_each_other_survive_a_change_of_form():
    assert setup("variant=four", "knock=no", "variant=six", "variant=four").rules.code == "four knock=no swaps=up"


def test_a_code_starts_from_the_standard_rules_and_a_form_from_these():
    assert setup("Q=0").with_game("", "J=0").rules.code == "six J=0"
    assert setup("Q=0").with_game("nine", "").rules.code == "nine Q=0"


def test_number_golf_is_to_100_unless_holes_are_given():
    assert setup("variant=numbers").rules.target == 100
    assert setup("variant=numbers", "holes=3").rules.target is None


def test_a_rule_that_a_form_cannot_use_comes_back_with_the_next_that_can():
    assert setup("lines=rows", "variant=four", "Q=0", "variant=nine").rules.lines == "rows"


def test_a_rule_that_a_form_has_as_standard_is_still_there_in_the_next():
    assert setup("knock=yes", "variant=four", "variant=six").rules.knock


def test_a_forms_own_rules_do_not_follow_it():
    assert setup("variant=four", "variant=six") == Setup()


@pytest.mark.parametrize("since", ["lines=columns", "preset=standard"])
def test_a_rule_does_not_come_back_if_it_was_replaced_meanwhile(since):
    assert setup("lines=rows", "variant=four", since, "variant=six").rules == Rules()


@pytest.mark.parametrize("place", [Install.COMMANDS_ONLY, Install.VISITED, Install.DM])
@pytest.mark.parametrize(("chosen", "fitted"), [(20, 20), (90, 90), (600, NO_CLOCK), (DAY, NO_CLOCK)])
def test_where_the_bot_is_no_member_a_clock_is_short_or_off(place, chosen, fitted):
    assert Setup(clock=chosen).fitted_to(place).clock == fitted


@pytest.mark.parametrize(("chosen", "fitted"), [(600, 600), (NO_CLOCK, DAY)])
def test_where_the_bot_is_a_member_there_is_always_a_clock(chosen, fitted):
    assert Setup(clock=chosen).fitted_to(Install.SERVER).clock == fitted


def test_a_preset_with_a_form_of_its_own_replaces_the_whole_game():
    setup = Setup().answered("lines=rows").changed("variant", "four").changed("preset", "plain_twos")
    assert (setup.rules.code, setup.dormant) == ("six jokers=no 2=2", ())


def test_a_code_with_no_form_takes_the_commands():
    assert Setup().with_game("nine", "jokers=no").rules.code == "nine jokers=no"


def test_a_choice_that_nothing_could_make_fit_is_refused():
    with pytest.raises(ConflictError):
        Setup().answered("lines=all")
