"""Variants, clocks and house rules in plain words."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.tables.setup import Setup
from cogs.screens.words import count, number
from engine.cards import Rank
from engine.rules import HOUSE_RULES, Conflict, Rules

VARIANTS = {
    "four": ("Four-Card Golf", "Hidden hands: only you see your cards. Knock to go out"),
    "six": ("Six-Card Golf", "The classic. Two rows of three"),
    "eight": ("Eight-Card Golf", "Two rows of four, with a bonus for four of a kind"),
    "nine": ("Nine-Card Golf", "Three rows of three. It takes three of a rank to cancel"),
    "ten": ("Ten-Card Golf", "Two rows of five"),
    "twelve": ("Twelve-Card Golf", "Three rows of four. It takes three of a rank to cancel"),
}
CLOCKS = {20: "20 seconds a turn", 90: "90 seconds a turn", 600: "10 minutes a turn", 86400: "24 hours a turn"}
PRESETS = {
    "standard": ("Standard", "No house rules"),
    "bicycle": ("Bicycle", "No jokers and no last turn"),
    "knock": ("Knock", "Knock to go out, with a penalty of 10 unless you are lowest"),
    "high_stakes": ("High stakes", "Joker −5, K −2, J 11, Q 12, and going out can double your score"),
}
CONFLICTS = {
    Conflict.HIDDEN_HANDS_STAY_DOWN: "In this game the cards stay face down, so no rule may turn them up.",
    Conflict.HIDDEN_HANDS_NEED_KNOCK: "In this game the cards stay face down, so knocking is the only way to go out.",
    Conflict.ROWS_TOO_SHORT: "Rows can cancel only when they have three cards or more.",
    Conflict.NO_DIAGONALS: "Only Nine-Card Golf has diagonals.",
    Conflict.FOUR_OF_A_KIND_NEEDS_PAIRS: "Four of a kind means two pairs, so it needs a grid of two rows.",
}


class RuleWords(NamedTuple):
    title: str
    values: Mapping[str, str]


RULES = {
    "jokers": RuleWords("Jokers", {"yes": "Each deck has two jokers.", "no": "There are no jokers."}),
    "opening": RuleWords(
        "Cards turned up first",
        {
            "default": "The usual number of cards is turned up first.",
            "0": "No card is turned up first.",
            "1": "One card is turned up first.",
            **{str(n): f"{word} cards are turned up first." for n, word in ((2, "Two"), (3, "Three"), (4, "Four"))},
        },
    ),
    "last_turn": RuleWords(
        "Last turn",
        {
            "yes": "When someone goes out, the others get a last turn.",
            "no": "The hole ends as soon as someone goes out.",
        },
    ),
    "flip_on_discard": RuleWords(
        "Turning up after a discard",
        {
            "no": "Discarding the card you drew ends your turn.",
            "optional": "After discarding the card you drew, you may turn up a card.",
            "forced": "After discarding the card you drew, you must turn up a card.",
        },
    ),
    "flip_as_turn": RuleWords(
        "Turning up as a turn",
        {"no": "Turning up a card is not a turn.", "yes": "You may turn up a card as your whole turn."},
    ),
    "knock": RuleWords(
        "Knocking", {"no": "There is no knocking.", "yes": "Instead of drawing, you may knock to go out as you stand."}
    ),
    "lines": RuleWords(
        "Lines that cancel",
        {
            "columns": "Only columns cancel.",
            "rows": "A full row of one rank cancels too.",
            "all": "Rows and diagonals of one rank cancel too.",
        },
    ),
    "negative_sets": RuleWords(
        "Sets of minus cards",
        {"cancel": "A set of minus cards cancels like any other.", "keep": "A set of minus cards keeps its value."},
    ),
    "four_of_a_kind": RuleWords(
        "Four of a kind",
        {
            "0": "Four of a kind earns no bonus.",
            "-10": "Two columns paired with the same rank earn −10.",
            "-20": "Two columns paired with the same rank earn −20.",
        },
    ),
    "finisher_penalty": RuleWords(
        "Penalty for going out",
        {
            "none": "There is no penalty for going out.",
            "10": "Going out costs 10 unless you are lowest on the hole.",
            "double": "Going out doubles a score above 0 unless you are lowest on the hole.",
        },
    ),
    "target": RuleWords(
        "Play to 100",
        {
            "off": "The match has a set number of holes.",
            "100": "The match ends when someone reaches 100, or at hole 18.",
        },
    ),
}


def variant_name(variant: str) -> str:
    return VARIANTS[variant][0]


def summary(setup: Setup) -> str:
    """The length and the clock on one line, then how the rules differ from the standard ones."""
    target = setup.rules.target
    length = f"Up to {target} strokes" if target else count(setup.holes, "hole", "holes")
    differences = setup.rules.differences
    sentences = [RULES[name].values[text] for name, text in differences.items() if name in HOUSE_RULES]
    if values := [f"{name} = {number(int(text))}" for name, text in differences.items() if name not in HOUSE_RULES]:
        sentences.append(f"Card values: {', '.join(values)}.")
    line = f"{length} · {CLOCKS[setup.clock]}"
    return "\n- ".join([f"{line}\n**House rules**", *sentences]) if sentences else f"{line} · Standard rules"


def card_values(rules: Rules) -> list[tuple[str, str]]:
    """Each group of cards with its value, lowest first, and then the cards that count as their number."""
    plain = [rank for rank in Rank if Rank.TWO <= rank <= Rank.TEN and rules.values[rank] == rank]
    groups: dict[int, list[str]] = {}
    for rank in sorted(Rank, key=lambda rank: rules.values[rank]):
        if rank not in plain and (rules.jokers or rank is not Rank.JOKER):
            groups.setdefault(rules.values[rank], []).append(str(rank))
    rows = [(", ".join(ranks), number(value)) for value, ranks in groups.items()]
    if plain:
        unbroken = len(plain) == plain[-1] - plain[0] + 1 > 1
        rows.append((f"{plain[0]!s} to {plain[-1]!s}" if unbroken else "Others", "as shown"))
    return rows


def card_values_line(rules: Rules) -> str:
    groups = (f"{cards.replace(', ', '/')}: {value}".replace(" ", "\xa0") for cards, value in card_values(rules))
    return " · ".join(groups)
