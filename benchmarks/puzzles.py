"""Whether play-outs agree with the answers to a sample of puzzles: `python -m benchmarks.puzzles`."""

import random
from itertools import count, cycle, islice
from typing import Annotated

import typer

from benchmarks.handicaps import play
from bot.coaching import puzzles
from engine.ai import coach, playouts, pro
from engine.ai.arena import interval
from engine.notation import format_grid
from engine.seats import Level
from tests.support.judging import judge_match


def sample():
    """In turn: one of each difficulty, and a mistake of Rookie's and of Casual's."""
    sources = [
        *map(from_cpu_play, puzzles.Difficulty),
        mistakes_of(Level.ROOKIE, 4000),
        mistakes_of(Level.CASUAL, 5000),
    ]
    return map(next, cycle(sources))


def from_cpu_play(difficulty):
    rng = random.Random(str(difficulty))
    while True:
        yield difficulty.name.lower(), puzzles.from_cpu_play(difficulty, rng)


def mistakes_of(level, first_deal):
    for deal in count(first_deal):
        start, _, entries = play(level, Level.CASUAL, deal, seat=0)
        for mistake in judge_match(start, entries, 0)[1][:1]:
            yield f"{level}'s", mistake.view


def runner_up(view):
    """The best of the moves that would be marked wrong."""
    worth = pro.appraise(view, pro.forecast(view).margins)
    return max((move for move in view.choices if coach.verdict(view, move).cost), key=worth.__getitem__)


def main(
    positions: Annotated[int, typer.Option(min=2)] = 30,
    deals: Annotated[int, typer.Option(min=2, help="Play-outs of the answer, and of the next best move.")] = 24,
) -> None:
    forecasts = []
    leads = []
    for number, (source, view) in enumerate(islice(sample(), positions)):
        answer = puzzles.answer_to(view)
        other = runner_up(view)
        costs = playouts.costs(view, [answer.move, other], deals, str(number))
        lead = costs[other].mean - costs[answer.move].mean
        error = max(cost.error for cost in costs.values())
        forecasts.append(answer.worth)
        leads.append((lead, error))
        grids = " | ".join(format_grid(grid, 3) for grid in view.board.grids)
        print(f"{source:8} {grids}, {view.held or view.board.discards[-1]}: {answer.move} beats {other}", end=" ")
        print(f"by {lead:.1f} ± {error:.1f} (forecast {answer.worth:.1f})", flush=True)
    mean = interval([lead for lead, _ in leads])
    print(
        f"The answer leads by {mean.mean:.2f} ± {mean.error:.2f}, against a forecast of {interval(forecasts).mean:.2f}."
    )
    print(f"Of {positions}, it is ahead in {sum(lead > 0 for lead, _ in leads)},", end=" ")
    print(f"a stroke ahead in {sum(lead >= 1 for lead, _ in leads)},", end=" ")
    print(f"and surely less than a stroke ahead in {sum(lead + error < 1 for lead, error in leads)}.")


if __name__ == "__main__":
    typer.run(main)
