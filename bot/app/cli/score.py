"""`golf-bot score`."""

from typing import Annotated

import typer

from bot.app.cli.shell import RuleOption, ValueOption, VariantOption, fail, out, read_rules
from engine.cards import Card, Rank
from engine.notation import NotationError, parse_rows
from engine.rules import Rules
from engine.scoring import lines, working
from engine.variants import Variant

MOST_CARDS = 100


def score(
    grid: Annotated[list[str], typer.Argument(help='The cards, with / between rows: "K 5 7 / K 3 9".')],
    variant: VariantOption = None,
    value: ValueOption = None,
    rule: RuleOption = None,
) -> None:
    """Score a grid, showing the working. Without --variant, any shape is scored with the standard values."""
    try:
        rows = parse_rows(" ".join(grid))
    except NotationError as error:
        fail(error)
    cards = tuple(card for row in rows for card in row if card)
    shape = len(rows), len(rows[0])
    if shape[0] * shape[1] > MOST_CARDS:
        fail(f"The grid has {shape[0] * shape[1]:,} cards, and the limit is {MOST_CARDS}.")
    if len(cards) < shape[0] * shape[1]:
        fail("A ? cannot be scored. Give every card.")
    if len(rows) == 1:
        fail("A grid has at least two rows. Put / between them, as in K 5 7 / K 3 9.")
    rules = read_rules(variant or Variant("any", *shape, opening=0, decks=1, decks_from_five_seats=1), value, rule)
    if shape != (wanted := (rules.variant.rows, rules.variant.columns)):
        fail(f"The variant {variant} has {wanted[0]} rows of {wanted[1]}, and this grid has {shape[0]} of {shape[1]}.")
    if not rules.jokers and any(card.rank is Rank.JOKER for card in cards):
        fail("The grid has a joker, and these rules have none.")
    _print_working(cards, rules)


def _print_working(cards: tuple[Card, ...], rules: Rules) -> None:
    sums = working(cards, rules)
    columns = lines(rules)[: rules.variant.columns]
    for number, column in enumerate(columns, 1):
        points = [sums.points[slot] for slot in column]
        terms = "a set, so" if column in sums.cancelled else " + ".join(map(str, points)).replace("+ -", "- ") + " ="
        out.print(f"Column {number} ({' '.join(str(cards[slot].rank) for slot in column)}): {terms} {sum(points)}")
    for line in sums.cancelled:
        if line not in columns:
            out.print(f"Places {', '.join(str(slot + 1) for slot in line)} are a set, so each counts 0")
    if sums.bonus:
        out.print(f"Four of a kind: {sums.bonus}")
    out.print(str(sums.total))
