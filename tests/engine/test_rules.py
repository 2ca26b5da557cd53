import pytest
from hypothesis import given

from engine.rules import PRESETS, Conflict, ConflictError, Rules, RulesError
from engine.variants import VARIANTS
from tests.support.holes import any_rules, rules


@pytest.mark.parametrize(
    ("variant", "few", "many", "opening"),
    [
        ("four", 52, 52, 0),
        ("six", 54, 108, 2),
        ("eight", 108, 108, 2),
        ("nine", 108, 108, 3),
        ("ten", 108, 108, 3),
        ("twelve", 108, 162, 4),
    ],
)
def test_each_variant_has_its_decks_and_opening(variant, few, many, opening):
    chosen = rules(variant)
    assert len(chosen.pack(4)) == few
    assert len(chosen.pack(5)) == many
    assert chosen.opening_flips == opening


def test_without_jokers_a_deck_has_52_cards():
    assert len(rules(jokers="no").pack(2)) == 52


@pytest.mark.parametrize(
    ("variant", "settings", "conflict"),
    [
        ("nine", {"lines": "anywhere"}, Conflict.ANYWHERE_NEEDS_PAIRS),
        ("four", {"flip_on_discard": "but_last"}, Conflict.HIDDEN_HANDS_STAY_DOWN),
        ("four", {"opening": "1"}, Conflict.HIDDEN_HANDS_STAY_DOWN),
        ("four", {"flip_on_discard": "optional"}, Conflict.HIDDEN_HANDS_STAY_DOWN),
        ("four", {"flip_as_turn": "yes"}, Conflict.HIDDEN_HANDS_STAY_DOWN),
        ("four", {"knock": "no"}, Conflict.HIDDEN_HANDS_NEED_KNOCK),
        ("four", {"lines": "rows"}, Conflict.ROWS_TOO_SHORT),
        ("twelve", {"lines": "all"}, Conflict.NO_DIAGONALS),
        ("nine", {"four_of_a_kind": "-10"}, Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS),
    ],
)
def test_a_senseless_combination_is_refused_with_its_reason(variant, settings, conflict):
    with pytest.raises(ConflictError) as refusal:
        Rules.of(variant, settings)
    assert refusal.value.conflict is conflict


@pytest.mark.parametrize(
    ("settings", "named"),
    [({"K": "21"}, "-10 to 20"), ({"K": "x"}, "'x'"), ({"knock": "maybe"}, "no, yes"), ({"nock": "yes"}, "'nock'")],
)
def test_a_wrong_setting_is_named(settings, named):
    with pytest.raises(RulesError, match=named):
        Rules.of("six", settings)


@given(any_rules())
def test_settings_and_differences_both_give_back_the_same_rules(chosen):
    assert Rules.of(chosen.variant, chosen.settings) == chosen
    assert Rules.of(chosen.variant, chosen.differences).opening_flips == chosen.opening_flips
    assert Rules.of(chosen.variant, chosen.differences).values == chosen.values


def test_a_variants_own_rules_are_no_difference():
    assert rules("eight", opening="2").differences == {}
    assert rules("eight", J="11", knock="yes").differences == {"knock": "yes", "J": "11"}


def test_another_variant_keeps_the_house_rules_that_fit_it():
    assert rules("nine", lines="all", J="11").for_variant("four") == rules("four", J="11")


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_preset_goes_with_every_variant(variant):
    assert len({Rules.of(variant, preset) for preset in PRESETS.values()}) == len(PRESETS)


@pytest.mark.parametrize(
    ("name", "rank"), [("Jokers", "Joker"), ("jokers", "Joker"), ("Kings", "K"), ("sixes", "6"), ("2's", "2")]
)
def test_a_cards_value_may_be_named_in_the_plural(name, rank):
    assert Rules.of("six", {name: "-5"}) == Rules.of("six", {rank: "-5"})


def test_jokers_is_still_the_rule_when_it_is_not_given_a_value():
    assert not Rules.of("six", {"Jokers": "no"}).jokers
    with pytest.raises(RulesError, match="Choose from yes, no"):
        Rules.of("six", {"jokers": "0"})
