"""`golf-bot score`."""

from typing import Annotated

import typer

from bot.app.cli.shell import (
    WRONG_GAPS,
    CodeOption,
    RuleOption,
    ValueOption,
    VariantOption,
    fail,
    form_asked_for,
    has_whole_gaps,
    out,
    read_rules,
)
from engine.cards import Deck, Grid, Rank
from engine.notation import NotationError, parse_rows
from engine.rules import Rules
from engine.scoring import columns, working
from engine.variants import Variant

MOST_CARDS = 100
MOST_WITH_WILD_CARDS = 12


def score(
    grid: Annotated[list[str], typer.Argument(help='The cards, with / between rows: "K 5 7 / K 3 9".')],
    variant: VariantOption = None,
    value: ValueOption = None,
    rule: RuleOption = None,
    code: CodeOption = "",
) -> None:
    """Score a grid, showing the working. With no variant, any shape is scored with the standard values."""
    for word in grid:
        if word.startswith("--"):
            fail(f"There is no option {word}. See golf-bot score --help.")
    form = form_asked_for(variant, code)
    rows = _rows(" ".join(grid), read_rules(form, "", None, None).variant.deck)
    shape = len(rows), len(rows[0])
    rules = read_rules(form or Variant("any", *shape, opening=0, decks=1, decks_from_five_seats=1), code, value, rule)
    if shape != (wanted := (rules.variant.rows, rules.variant.columns)):
        fail(f"The variant {form} has {wanted[0]} rows of {wanted[1]}, and this grid has {shape[0]} of {shape[1]}.")
    cards = tuple(card for row in rows for card in row)
    if not rules.jokers and any(card and card.rank is Rank.JOKER for card in cards):
        fail("The grid has a joker, and these rules have none.")
    if rules.wild and len(cards) > MOST_WITH_WILD_CARDS:
        fail(f"With wild cards, the limit is a grid of {MOST_WITH_WILD_CARDS}.")
    if not has_whole_gaps(cards, rules):
        fail(WRONG_GAPS)
    _print_working(cards, rules)


def _rows(text: str, deck: Deck) -> list[Grid]:
    try:
        rows = parse_rows(text, deck)
    except NotationError as error:
        fail(error)
    if (size := len(rows) * len(rows[0])) > MOST_CARDS:
        fail(f"The grid has {size:,} cards, and the limit is {MOST_CARDS}.")
    if any(None in row for row in rows):
        fail("A ? cannot be scored. Give every card.")
    if len(rows) == 1:
        fail("A grid has at least two rows. Put / between them, as in K 5 7 / K 3 9.")
    return rows


def _print_working(cards: Grid, rules: Rules) -> None:
    sums = working(cards, rules)
    for number, column in enumerate(columns(rules), 1):
        ranks = [str(card.rank) for slot in column if (card := cards[slot])]
        points = [sums.points[slot] for slot in column]
        terms = "a set, so" if column in sums.cancelled else " + ".join(map(str, points)).replace("+ -", "- ") + " ="
        summary = f"({' '.join(ranks)}): {terms} {sum(points)}" if ranks else "has left"
        out.print(f"Column {number} {summary}")
    for line in sums.cancelled:
        if line not in columns(rules):
            out.print(f"Places {', '.join(str(slot + 1) for slot in line)} are a set, so each counts 0")
    if sums.bonus:
        out.print(f"{'Four of a kind' if rules.six_of_a_kind is None else 'Cards of a kind'}: {sums.bonus}")
    out.print(str(sums.total))
