"""Variants, clocks and house rules in plain words."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.rules.setup import NO_CLOCK, Setup
from cogs.kit.language import Language, marked, marked_in
from cogs.kit.words.deck import cards
from cogs.kit.words.text import dotted, labelled, lines
from engine.cards import Rank
from engine.notation import parse_rank
from engine.rules import HOUSE_RULES, Conflict, Rules

VARIANTS = {
    "four": (marked("Four-Card Golf"), marked("Hidden hands: only you see your cards. Knock to go out")),
    "six": (marked("Six-Card Golf"), marked("The classic. Two rows of three")),
    "eight": (marked("Eight-Card Golf"), marked("Two rows of four, with a bonus for four of a kind")),
    "nine": (marked("Nine-Card Golf"), marked("Three rows of three. It takes three of a rank to cancel")),
    "ten": (marked("Ten-Card Golf"), marked("Two rows of five")),
    "twelve": (marked("Twelve-Card Golf"), marked("Three rows of four. It takes three of a rank to cancel")),
}
CLOCKS = {
    # Translators: A clock is a choice in a menu, and is also put into sentences.
    20: marked("20 seconds a turn"),
    90: marked("90 seconds a turn"),
    600: marked("10 minutes a turn"),
    86400: marked("24 hours a turn"),
    NO_CLOCK: marked("No clock"),
}
PRESETS = {
    "standard": (marked("Standard"), marked("No house rules")),
    "bicycle": (marked("Bicycle"), marked("No jokers and no last turn")),
    "knock": (
        # Translators: A noun: a set of house rules.
        marked_in("preset", "Knock"),
        marked("Knock to go out, with a penalty of 10 unless you beat everyone"),
    ),
    "high_stakes": (marked("High stakes"), marked("Joker −5, K −2, J 11, Q 12, and going out can double your score")),
}
CONFLICTS = {
    Conflict.HIDDEN_HANDS_STAY_DOWN: marked("In this game the cards stay face down, so no rule may turn them up."),
    Conflict.HIDDEN_HANDS_NEED_KNOCK: marked(
        "In this game the cards stay face down, so knocking is the only way to go out."
    ),
    Conflict.ROWS_TOO_SHORT: marked("Rows can cancel only when they have three cards or more."),
    Conflict.NO_DIAGONALS: marked("Only Nine-Card Golf has diagonals."),
    Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS: marked("Four of a kind means two pairs, so it needs a grid of two rows."),
    Conflict.ANYWHERE_NEEDS_PAIRS: marked("Pairs can cancel anywhere only in a grid of two rows."),
}


class RuleWords(NamedTuple):
    title: str
    values: Mapping[str, str]


RULES = {
    "jokers": RuleWords(
        marked("Jokers"), {"yes": marked("Each deck has two jokers."), "no": marked("There are no jokers.")}
    ),
    "opening": RuleWords(
        marked("Cards turned up first"),
        {
            "default": marked("The usual number of cards is turned up first."),
            "0": marked("No card is turned up first."),
            "1": marked("One card is turned up first."),
            "2": marked("Two cards are turned up first."),
            "3": marked("Three cards are turned up first."),
            "4": marked("Four cards are turned up first."),
        },
    ),
    "last_turn": RuleWords(
        marked("Last turn"),
        {
            "yes": marked("When someone goes out, the others get a last turn."),
            "no": marked("The hole ends as soon as someone goes out."),
        },
    ),
    "flip_on_discard": RuleWords(
        marked("Turning up after a discard"),
        {
            "no": marked("Discarding the card you drew ends your turn."),
            "optional": marked("After discarding the card you drew, you may turn up a card."),
            "forced": marked("After discarding the card you drew, you must turn up a card."),
            "but_last": marked("After discarding the card you drew, you must turn up a card, unless it is your last."),
        },
    ),
    "flip_as_turn": RuleWords(
        marked("Turning up as a turn"),
        {"no": marked("Turning up a card is not a turn."), "yes": marked("You may turn up a card as your whole turn.")},
    ),
    "knock": RuleWords(
        marked("Knocking"),
        {
            "no": marked("There is no knocking."),
            "yes": marked("Instead of drawing, you may knock to go out as you stand."),
        },
    ),
    "lines": RuleWords(
        marked("Lines that cancel"),
        {
            "columns": marked("Only columns cancel."),
            "rows": marked("A full row of one rank cancels too."),
            "all": marked("Rows and diagonals of one rank cancel too."),
            "anywhere": marked("Any two cards of a rank cancel, wherever they lie."),
        },
    ),
    "negative_sets": RuleWords(
        marked("Sets of minus cards"),
        {
            "cancel": marked("A set of minus cards cancels like any other."),
            "keep": marked("A set of minus cards keeps its value."),
        },
    ),
    "four_of_a_kind": RuleWords(
        marked("Four of a kind"),
        {
            "0": marked("Four of a kind earns no bonus."),
            "-10": marked("Two pairs of the same rank earn −10."),
            "-20": marked("Two pairs of the same rank earn −20."),
        },
    ),
    "finisher_penalty": RuleWords(
        marked("Penalty for going out"),
        {
            "none": marked("There is no penalty for going out."),
            "10": marked("Going out costs 10 unless you beat everyone on the hole."),
            "double": marked("Going out doubles a score above 0 unless you beat everyone on the hole."),
        },
    ),
    "target": RuleWords(
        marked("Play to 100"),
        {
            "off": marked("The match has a set number of holes."),
            "100": marked("The match ends when someone reaches 100, or at hole 18."),
        },
    ),
    "joker_pairs": RuleWords(
        marked("Sets of jokers"),
        {"keep": marked("Jokers never cancel."), "cancel": marked("Jokers form sets like any other rank.")},
    ),
    "going_out_bonus": RuleWords(
        marked("Bonus for going out"), {"0": marked("Going out earns no bonus."), "-5": marked("Going out earns −5.")}
    ),
    "lowest_bonus": RuleWords(
        marked("Bonus for the lowest score"),
        {
            "0": marked("The lowest score on a hole earns no bonus."),
            "-3": marked("The lowest score on a hole earns −3, unless it is tied."),
        },
    ),
}


_VALUE_LABELS = {
    "yes": marked("Yes"),
    "no": marked("No"),
    "default": marked("Default"),
    "optional": marked("Optional"),
    "forced": marked("Forced"),
    "but_last": marked("All but the last"),
    "columns": marked("Columns"),
    "rows": marked("Rows"),
    # Translators: All lines cancel.
    "all": marked("All"),
    "anywhere": marked("Anywhere"),
    "cancel": marked("They cancel"),
    # Translators: A set keeps its value.
    "keep": marked("Keep"),
    # Translators: No penalty.
    "none": marked("None"),
    # Translators: A penalty that doubles the score.
    "double": marked("Double"),
    # Translators: Of playing to 100.
    "off": marked("Off"),
}


def variant_name(variant: str, language: Language) -> str:
    return language.say(VARIANTS[variant][0])


def value_label(value: str, language: Language) -> str:
    """A house rule's value: a word, or a number."""
    return language.number(int(value)) if value.lstrip("-").isdigit() else language.say(_VALUE_LABELS[value])


def holes(amount: int, language: Language) -> str:
    return language.plural("{n} hole", "{n} holes", amount)


def summary(setup: Setup, language: Language, *, has_clock: bool = True) -> str:
    """The length and the clock on one line, then how the rules differ from the standard ones."""
    target = setup.rules.target
    say = language.say
    length = (
        language.plural("Up to {n} stroke", "Up to {n} strokes", target) if target else holes(setup.holes, language)
    )
    line = dotted(length, say(CLOCKS[setup.clock]) if has_clock else "")
    in_play = {
        name: text for name, text in setup.rules.differences.items() if setup.rules.jokers or name != str(Rank.JOKER)
    }
    changes = house_rules(in_play, language)
    if not changes:
        return line
    return lines(line, say("**House rules**"), *(f"- {change}" for change in changes))


def house_rules(settings: Mapping[str, str], language: Language) -> list[str]:
    """A sentence for each rule, and one for all the card values."""
    told = [language.say(RULES[name].values[text]) for name, text in settings.items() if name in HOUSE_RULES]
    if values := [
        f"{cards(parse_rank(name), language)} = {language.number(int(text))}"
        for name, text in settings.items()
        if name not in HOUSE_RULES
    ]:
        told.append(language.say("Card values: {values}.", values=language.with_commas(values)))
    return told


def special_values(rules: Rules) -> dict[int, list[Rank]]:
    """The cards that do not count as their number, by value, lowest first."""
    groups: dict[int, list[Rank]] = {}
    for rank in sorted(Rank, key=lambda rank: rules.values[rank]):
        if not _counts_as_shown(rank, rules) and (rules.jokers or rank is not Rank.JOKER):
            groups.setdefault(rules.values[rank], []).append(rank)
    return groups


def _counts_as_shown(rank: Rank, rules: Rules) -> bool:
    return Rank.TWO <= rank <= Rank.TEN and rules.values[rank] == rank


def card_values(rules: Rules, language: Language) -> list[tuple[str, str]]:
    """Each group of cards with its value, lowest first, and then the cards that count as their number."""
    plain = [rank for rank in Rank if _counts_as_shown(rank, rules)]
    groups = special_values(rules).items()
    rows = [(", ".join(cards(rank, language) for rank in ranks), language.number(value)) for value, ranks in groups]
    if plain:
        unbroken = len(plain) == plain[-1] - plain[0] + 1 > 1
        span = language.say("{low} to {high}", low=str(plain[0]), high=str(plain[-1]))
        rows.append((span if unbroken else language.say("Others"), language.say("as shown")))
    return rows


def card_values_line(rules: Rules, language: Language) -> str:
    groups = (labelled(ranks.replace(", ", "/"), value, language) for ranks, value in card_values(rules, language))
    return dotted(*(group.replace(" ", "\xa0") for group in groups))
