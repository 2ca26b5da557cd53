"""What the subcommands share: output, errors and the options for rules."""

from typing import Annotated, NoReturn

import typer
from rich.console import Console

from engine.rules import HOUSE_RULES, Rules, RulesError
from engine.variants import VARIANTS, Variant

# Without markup or emoji codes, so that names and typed text are printed as they are.
out = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
err = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

_RULES_HELP = "; ".join(f"{name}={'|'.join(choices)}" for name, choices in HOUSE_RULES.items())

VariantOption = Annotated[str | None, typer.Option(help=f"One of {', '.join(VARIANTS)}.")]
ValueOption = Annotated[list[str] | None, typer.Option(help="A card's value, such as J=11. Repeat for more.")]
RuleOption = Annotated[list[str] | None, typer.Option(help=f"A house rule. Repeat for more. {_RULES_HELP}")]


def printable(text: str) -> str:
    """Replace each control character with ?, since one in a stranger's text could rewrite the terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in text)


def fail(message: object) -> NoReturn:
    err.print("\n".join(map(printable, str(message).split("\n"))))
    raise typer.Exit(1)


def read_rules(variant: str | Variant, values: list[str] | None, rules: list[str] | None) -> Rules:
    settings = {}
    for pair in [*(values or []), *(rules or [])]:
        name, equals, text = pair.partition("=")
        if not equals:
            fail(f"{pair!r} needs an equals sign, as in J=11 or lines=rows.")
        settings[name] = text
    try:
        return Rules.of(variant.strip().lower() if isinstance(variant, str) else variant, settings)
    except RulesError as error:
        fail(error)
