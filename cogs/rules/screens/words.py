"""Variants, presets, clocks and card values in plain words."""

from bot.rules.setup import NO_CLOCK, Setup
from cogs.kit.language import Language, marked, marked_in
from cogs.kit.words.deck import cards, counts_as_shown
from cogs.kit.words.text import dotted, lines
from cogs.rules.screens.house_rules import in_three_lines
from engine.cards import AnyRank, Rank
from engine.rules import Rules

VARIANTS = {
    "four": (marked("Four-Card Golf"), marked("Hidden hands: only you see your cards. Knock to go out")),
    "six": (marked("Six-Card Golf"), marked("The classic. Two rows of three")),
    "eight": (marked("Eight-Card Golf"), marked("Two rows of four, with a bonus for four of a kind")),
    "nine": (marked("Nine-Card Golf"), marked("Three rows of three. It takes three of a rank to cancel")),
    "ten": (marked("Ten-Card Golf"), marked("Two rows of five")),
    "twelve": (marked("Twelve-Card Golf"), marked("Three rows of four. It takes three of a rank to cancel")),
    "numbers": (marked("Number Golf"), marked("Cards from −2 to 12, and columns that vanish")),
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
    "memory": (marked("Four cards, from memory"), marked("Look at two once, and remember them. Pairs don't cancel")),
    "peek_two": (marked("Four cards, no knocking"), marked("Look at any two. New cards lie face up. No last turn")),
    "plain_twos": (marked("Six cards, plain twos"), marked("No jokers, and a 2 counts 2")),
    "column_first": (marked("Eight cards, a column first"), marked("Turn up one column. Your last card may stay down")),
    "bicycle": (marked("Bicycle"), marked("No jokers and no last turn")),
    "knock": (
        # Translators: A noun: a set of house rules.
        marked_in("preset", "Knock"),
        marked("Knock to go out, with a penalty of 10 unless you beat everyone"),
    ),
    "high_stakes": (marked("High stakes"), marked("Joker −5, K −2, J 11, Q 12, and going out can double your score")),
}


def variant_name(variant: str, language: Language) -> str:
    return language.say(VARIANTS[variant][0])


def only_in_six_card(language: Language) -> str:
    return language.say("The daily round, the tour, puzzles and the handicap are for standard Six-Card Golf only.")


def holes(amount: int, language: Language) -> str:
    return language.plural("{n} hole", "{n} holes", amount)


def length(setup: Setup, language: Language) -> str:
    target = setup.rules.target
    return language.plural("Up to {n} stroke", "Up to {n} strokes", target) if target else holes(setup.holes, language)


def when_it_ends(rules: Rules, language: Language) -> str:
    """For a match to a target."""
    return language.say("The match ends when someone reaches {target}, or at hole 18.", target=rules.target)


def summary(setup: Setup, language: Language, *, has_clock: bool = True) -> str:
    """The length and the clock on one line, then how the rules differ from the standard ones."""
    line = dotted(length(setup, language), language.say(CLOCKS[setup.clock]) if has_clock else "")
    return lines(line, *(f"- {change}" for change in in_three_lines(setup.rules, language)))


def special_values(rules: Rules) -> dict[int, list[AnyRank]]:
    """The cards that do not count as their number, by value, lowest first."""
    groups: dict[int, list[AnyRank]] = {}
    for rank in sorted(rules.variant.deck.ranks, key=lambda rank: rules.values[rank]):
        if not counts_as_shown(rank, rules) and (rules.jokers or rank is not Rank.JOKER):
            groups.setdefault(rules.values[rank], []).append(rank)
    return groups


def card_values(rules: Rules, language: Language) -> list[tuple[str, str]]:
    """Each group of cards with its value, lowest first, and then the cards that count as their number."""
    plain = [rank for rank in rules.variant.deck.ranks if counts_as_shown(rank, rules)]
    groups = special_values(rules).items()
    rows = [(", ".join(cards(rank, language) for rank in ranks), language.number(value)) for value, ranks in groups]
    if plain:
        unbroken = len(plain) == plain[-1] - plain[0] + 1 > 1
        span = language.say("{low} to {high}", low=cards(plain[0], language), high=cards(plain[-1], language))
        rows.append((span if unbroken else language.say("Others"), language.say("as shown")))
    return rows
