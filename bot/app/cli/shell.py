"""What the subcommands share: output, errors and the options for rules."""

from typing import Annotated, NoReturn

import typer
from rich.console import Console

from engine.cards import GAP, Grid
from engine.codes import parse_code, read_code
from engine.rules import HOUSE_RULES, Rules, RulesError, values_of
from engine.scoring import columns
from engine.variants import VARIANTS, Variant

# Without markup or emoji codes, so that names and typed text are printed as they are.
out = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
err = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

WRONG_GAPS = "A _ is the slot of a card that has left. It needs sets=leave, and a whole column of them."
_RULES_HELP = "; ".join(f"{name}: {values_of(name)}" for name in HOUSE_RULES)

VariantOption = Annotated[str | None, typer.Option(help=f"One of {', '.join(VARIANTS)}.")]
ValueOption = Annotated[list[str] | None, typer.Option(help="A card's value, such as J=11. Repeat for more.")]
RuleOption = Annotated[list[str] | None, typer.Option(help=f"A house rule. Repeat for more. {_RULES_HELP}")]
CodeOption = Annotated[str, typer.Option("--rules", help='A preset, or a code such as "four peek=2 lines=none".')]


def printable(text: str) -> str:
    """Replace each control character with ?, since one in a stranger's text could rewrite the terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in text)


def fail(message: object) -> NoReturn:
    err.print("\n".join(map(printable, str(message).split("\n"))))
    raise typer.Exit(1)


def form_asked_for(variant: str | None, code: str) -> str | None:
    try:
        return variant.strip().lower() if variant else read_code(code)[0]
    except RulesError as error:
        fail(error)


def read_rules(variant: str | Variant | None, code: str, values: list[str] | None, rules: list[str] | None) -> Rules:
    pairs = [*(values or []), *(rules or [])]
    for pair in pairs:
        if "=" not in pair:
            fail(f"{pair!r} needs an equals sign, as in J=11 or lines=rows.")
    try:
        return parse_code(" ".join([code, *pairs]), variant)
    except RulesError as error:
        fail(error)


def has_whole_gaps(grid: Grid, rules: Rules) -> bool:
    gaps = {sum(grid[slot] is GAP for slot in column) for column in columns(rules)}
    return gaps <= ({0, rules.variant.rows} if rules.sets == "leave" else {0})
