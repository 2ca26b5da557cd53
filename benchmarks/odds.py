"""How well each form and house rule tells Casual from Rookie, beside standard six-card: `python -m benchmarks.odds`."""

import statistics
from contextlib import suppress

import typer

from benchmarks.ratings import Duel, play_holes
from engine.rules import HOUSE_RULES, PRESETS, ConflictError, Rules
from engine.seats import Level
from engine.variants import VARIANTS


def skill(rules, holes):
    """The better player's lead on a hole, over its deviation."""
    leads = [theirs - ours for ours, theirs in play_holes(Duel(Level.CASUAL, Level.ROOKIE, 2, rules), holes)]
    return statistics.fmean(leads) / statistics.stdev(leads)


def main(holes: int = 1500):
    choices = {name: Rules.of(name) for name in VARIANTS} | {name: Rules.of("six", PRESETS[name]) for name in PRESETS}
    for name, values in HOUSE_RULES.items():
        if name == "target":
            continue  # It sets the length.
        with suppress(ConflictError):
            choices[f"{name}={[*values][-1]}"] = Rules.of("six", {name: [*values][-1]})
    standard = skill(Rules(), 4 * holes)
    for name, rules in choices.items():
        if rules != Rules():
            print(f"{name}: {skill(rules, holes) / standard:.2f}", flush=True)


if __name__ == "__main__":
    typer.run(main)
