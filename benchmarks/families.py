"""The CPU levels under the rules that families play: `python -m benchmarks.families`."""

import time
from functools import partial
from itertools import pairwise

import typer

from benchmarks.harness import milliseconds
from engine.ai.arena import duel, interval
from engine.ai.players import choose
from engine.codes import parse_code
from engine.seats import Level
from tests.support.holes import FAMILY_RULES


def timed(level, times, view):
    start = time.process_time()
    move = choose(level, view)
    times.append(time.process_time() - start)
    return move


def main(deals: int = 40, seats: int = 2, having: str = ""):
    """Print the strokes a hole by which Pro beats Casual, and Casual beats Rookie, and Pro's time for a decision."""
    for code in (code for code in FAMILY_RULES if having in code):
        rules = parse_code(code)
        times = []
        players = partial(timed, Level.PRO, times), partial(choose, Level.CASUAL), partial(choose, Level.ROOKIE)
        leads = [
            interval([duel(rules, 9, seats, better, worse, str(deal)).margin for deal in range(deals)])
            for better, worse in pairwise(players)
        ]
        figures = ", ".join(f"{lead.mean:+.2f} ± {lead.error:.2f}" for lead in leads)
        print(f"{figures}, p99 {milliseconds(times, 99):.1f} ms: {code}", flush=True)


if __name__ == "__main__":
    typer.run(main)
