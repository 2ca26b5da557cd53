import pytest
from hypothesis import given

from engine.codes import parse_code
from engine.conflicts import WrongWordError
from engine.rules import PRESETS, Conflict, ConflictError, Rules, RulesError
from engine.variants import VARIANTS
from tests.support.holes import any_rules, match, rules

pytestmark = pytest.mark.pure


@pytest.mark.parametrize(
    ("variant", "few", "many", "opening"),
    [
        ("four", 52, 52, 0),
        ("six", 54, 108, 2),
        ("eight", 108, 108, 2),
        ("nine", 108, 108, 3),
        ("ten", 108, 108, 3),
        ("twelve", 108, 162, 4),
        ("numbers", 150, 150, 2),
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
        ("six", {"swaps": "same"}, Conflict.HIDDEN_HANDS_NEED_KNOCK),
        ("four", {"opening": "4"}, Conflict.OPENING_TOO_LARGE),
        ("six", {"opening": "3", "peek": "4"}, Conflict.OPENING_TOO_LARGE),
        ("nine", {"opening": "2", "opening_shape": "column"}, Conflict.OPENING_IS_NO_COLUMN),
        ("six", {"opening": "4", "opening_shape": "apart"}, Conflict.OPENING_CANNOT_BE_APART),
        ("six", {"sets": "leave", "lines": "rows"}, Conflict.ONLY_COLUMNS_LEAVE),
        ("six", {"sets": "leave", "wild": "K"}, Conflict.ONLY_COLUMNS_LEAVE),
        ("nine", {"six_of_a_kind": "0"}, Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS),
        *(
            ("numbers", dict([setting.split("=")]), Conflict.FIXED_IN_THIS_FORM)
            for setting in (
                "5=0",
                "jokers=yes",
                "wild=K",
                "decks=2",
                "opening=3",
                "knock=yes",
                "peek=1",
                "swaps=locked",
            )
        ),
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


@pytest.mark.parametrize("variant", [name for name, variant in VARIANTS.items() if not variant.fixed])
def test_every_preset_goes_with_every_form_of_playing_cards(variant):
    assert len({Rules.of(variant, preset) for preset in PRESETS.values()}) == len(PRESETS)


@pytest.mark.parametrize(
    ("name", "rank"), [("Jokers", "Joker"), ("jokers", "Joker"), ("Kings", "K"), ("sixes", "6"), ("2's", "2")]
)
def test_a_cards_value_may_be_named_in_the_plural(name, rank):
    assert Rules.of("six", {name: "-5"}) == Rules.of("six", {rank: "-5"})


def test_jokers_is_still_the_rule_when_it_is_not_given_a_value():
    assert not Rules.of("six", {"Jokers": "no"}).jokers
    with pytest.raises(RulesError, match="Choose from yes, no"):
        Rules.of("six", {"jokers": "2"})


@pytest.mark.parametrize(("code", "most"), [("six", 6), ("twelve decks=1", 3), ("ten decks=1", 4), ("six decks=1", 6)])
def test_a_table_needs_a_stock_of_ten(code, most):
    assert parse_code(code).most_seats == most


def test_no_match_is_dealt_to_more_seats_than_that():
    with pytest.raises(ValueError, match="3 seats"):
        match(4, rules=parse_code("twelve decks=1"))


@given(any_rules())
def test_a_code_gives_back_the_same_game(chosen):
    assert parse_code(chosen.code).differences == chosen.differences


@pytest.mark.parametrize(
    "typed",
    [
        "`four peek=2 5=-5`",
        "FOUR, Peek = 2, 5=\N{MINUS SIGN}5",
        "```\npeek=2\n5s=\N{EN DASH}5 four\n```",
        "four\N{IDEOGRAPHIC SPACE}peek\N{FULLWIDTH EQUALS SIGN}\N{FULLWIDTH DIGIT TWO} 5=-5",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert parse_code(typed) == rules("four", peek="2", **{"5": "-5"})


def test_a_code_with_no_form_takes_the_one_given_or_else_six():
    assert parse_code("pass=yes").code == "six pass=yes"
    assert parse_code("bicycle wild=jokers + kings", "nine").code == "nine jokers=no last_turn=no wild=K+Joker"


@pytest.mark.parametrize(
    ("code", "word", "nearest"),
    [
        ("sixx", "sixx", "six"),
        ("six peak=2", "peak", "peek"),
        ("remember", "remember", "remember=no"),
        ("lines=colums", "lines=colums", "lines=columns"),
        ("wild", "wild", "wild=Joker"),
        ("peek=9", "peek=9", "peek=4"),
        ("target=1000", "target=1000", "target=500"),
        ("four_of_a_kind=20", "four_of_a_kind=20", "four_of_a_kind=-20"),
        ("K=50", "K=50", "K=20"),
        ("wild=jocker", "wild=jocker", "wild=Joker"),
    ],
)
def test_a_wrong_code_gets_the_wrong_word_and_the_nearest_right_one(code, word, nearest):
    with pytest.raises(WrongWordError) as refusal:
        parse_code(code)
    assert (refusal.value.word, refusal.value.nearest) == (word, nearest)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("jokers=0", "jokers=no"),
        ("four peek=0", "four peek=no"),
        ("numbers target=0", "numbers target=off"),
        ("lines=no wild=off", "lines=none"),
        ("K=—2 2=2.", "K=-2 2=2"),
    ],
)
def test_any_word_for_none_and_a_phones_punctuation_are_understood(typed, meant):
    assert parse_code(typed) == parse_code(meant)


@pytest.mark.parametrize(("code", "variant"), [("four six", None), ("four", "six"), ("four", VARIANTS["six"])])
def test_two_forms_are_refused(code, variant):
    with pytest.raises(ConflictError) as refusal:
        parse_code(code, variant)
    assert refusal.value.conflict is Conflict.TWO_FORMS


def test_a_form_may_be_said_twice_and_a_preset_with_a_hyphen():
    assert parse_code("plain-twos", "six") == parse_code("six jokers=no 2=2", VARIANTS["six"])


@pytest.mark.parametrize(
    ("variant", "settings", "said"),
    [
        (
            "sux",
            {},
            "There is no variant 'sux'. Choose from four, six, eight, nine, ten, twelve, numbers. The nearest is six.",
        ),
        ("six", {"target": "5"}, "target cannot be '5'. Choose from off, 25 to 500. The nearest is target=25."),
        ("six", {"knock": "yse"}, "knock cannot be 'yse'. Choose from no, yes. The nearest is knock=yes."),
        (
            "six",
            {"wild": "nome"},
            "wild cannot be 'nome'. Choose from none, ranks such as K+Joker. The nearest is wild=none.",
        ),
        (
            "six",
            {"swaps": "no"},
            "swaps cannot be 'no'. Choose from up, down, same, locked. The nearest is swaps=down.",
        ),
    ],
)
def test_a_wrong_word_is_told_with_what_would_be_right(variant, settings, said):
    with pytest.raises(RulesError) as refused:
        Rules.of(variant, settings)
    assert str(refused.value) == said


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("last-turn=no", "six last_turn=no"), ("Jokers=0", "six Joker=0"), ("numbers opening=2", "numbers")],
)
def test_a_code_may_say_a_rule_in_another_way(typed, meant):
    assert parse_code(typed).code == meant


@pytest.mark.parametrize(
    ("code", "does"), [("", False), ("opening=1", True), ("flip_on_discard=forced", True), ("flip_as_turn=yes", True)]
)
def test_any_one_rule_may_turn_up_a_card_of_a_hidden_hand(code, does):
    assert parse_code(code, "four").turns_cards_up is does
