"""How well each form and house rule tells Casual from Rookie, beside standard six-card: `python -m benchmarks.odds`."""

import statistics

import typer

from benchmarks.ratings import Duel, play_holes
from engine.codes import parse_code
from engine.rules import PRESETS, Rules
from engine.seats import Level
from engine.variants import VARIANTS

RULES = [
    *("jokers=no", "opening=4", "last_turn=no", "flip_on_discard=but_last", "flip_as_turn=yes", "knock=yes"),
    *("lines=anywhere", "negative_sets=keep", "four_of_a_kind=-20", "finisher_penalty=10", "finisher_penalty=double"),
    *("joker_pairs=cancel", "going_out_bonus=-5", "lowest_bonus=-3"),
]
"""Any rule that is not here is rated at cautious odds."""


def skill(rules, holes):
    """The better player's lead on a hole, over its deviation."""
    leads = [theirs - ours for ours, theirs in play_holes(Duel(Level.CASUAL, Level.ROOKIE, 2, rules), holes)]
    return statistics.fmean(leads) / statistics.stdev(leads)


def main(holes: int = 1500, having: str = ""):
    codes = [f"{name} target=off" for name in VARIANTS] + [*PRESETS, *RULES]
    standard = skill(Rules(), 4 * holes)
    for code in codes:
        if having in code and (rules := parse_code(code)) != Rules():
            print(f"{code}: {skill(rules, holes) / standard:.2f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
