"""`golf-bot arena`: how the CPU levels fare against each other."""

from functools import partial
from itertools import combinations
from typing import Annotated

import typer
from rich.progress import track
from rich.table import Table

from bot.app.cli.shell import (
    CodeOption,
    RuleOption,
    ValueOption,
    VariantOption,
    err,
    fail,
    form_asked_for,
    out,
    read_rules,
)
from engine.ai.arena import duel, interval
from engine.ai.players import choose
from engine.rules import HOLES, SEATS
from engine.seats import Level

MOST_DEALS = 1_000_000


def arena(
    levels: Annotated[
        list[Level] | None,
        typer.Argument(case_sensitive=False, help="Each level plays those named after it. Default: pro casual rookie."),
    ] = None,
    players: Annotated[int, typer.Option(min=SEATS[0], max=SEATS[-1], help="Seats at the table.")] = 2,
    deals: Annotated[
        int, typer.Option(min=2, max=MOST_DEALS, help="Each is a match, played once from every seat.")
    ] = 50,
    holes: Annotated[int, typer.Option(min=HOLES[0], max=HOLES[-1], help="Holes, unless there is a target.")] = 9,
    seed: Annotated[int, typer.Option(help="Another seed gives other deals.")] = 0,
    variant: VariantOption = None,
    value: ValueOption = None,
    rule: RuleOption = None,
    code: CodeOption = "",
) -> None:
    """Seat one CPU level at a table of another, on the same deals from every seat."""
    rules = read_rules(form_asked_for(variant, code), code, value, rule)
    if players > rules.most_seats:
        fail(f"These rules have cards for {rules.most_seats} players at most.")
    levels = levels or [*reversed(Level)]
    if len(levels) < 2:
        fail("Name two levels or more, as in: golf-bot arena pro casual")
    table = Table("Player", "Against", "Strokes a hole better", "Matches won", box=None)
    for level, opponent in combinations(levels, 2):
        results = [
            duel(rules, holes, players, partial(choose, level), partial(choose, opponent), f"{seed}/{deal}")
            for deal in track(range(deals), f"{level} against {opponent}", console=err, transient=True)
        ]
        margin, wins = (interval(samples) for samples in zip(*results, strict=True))
        table.add_row(
            level, opponent, f"{margin.mean:+z.2f} ± {margin.error:.2f}", f"{wins.mean:.1%} ± {wins.error:.1%}"
        )
    out.print(table)
    out.print(f"95% intervals over {deals} deals. At {players} seats, an equal player wins {1 / players:.1%}.")
