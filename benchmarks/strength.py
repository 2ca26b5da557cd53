"""The pro's strength and speed over single holes of six-card: `python -m benchmarks.strength`."""

import statistics
import time
from contextlib import nullcontext
from typing import Annotated

import typer
from rich.progress import track

from benchmarks import lookahead
from benchmarks.earlier import pro_of
from bot.app.cli.shell import RuleOption, err, read_rules
from engine.ai import pro
from engine.ai.arena import Player, duel, interval
from engine.board import View
from engine.moves import Move
from engine.rules import SEATS


def main(
    commit: Annotated[str | None, typer.Option(help="Play this commit's pro, and not the lookahead player.")] = None,
    players: Annotated[int, typer.Option(min=SEATS[0], max=SEATS[-1])] = 2,
    deals: Annotated[int, typer.Option(min=2, help="Each is a hole, played once from every seat.")] = 5000,
    seed: int = 0,
    rule: RuleOption = None,
) -> None:
    rules = read_rules("six", "", None, rule)
    times = list[float]()

    def timed_pro(view: View) -> Move:
        start = time.thread_time()
        move = pro.choose(view)
        times.append(1000 * (time.thread_time() - start))
        return move

    with pro_of(commit) if commit else nullcontext(lookahead.choose) as opponent:
        seated = for_strokes(timed_pro), for_strokes(opponent)
        names = (f"{seed}/{deal}" for deal in track(range(deals), "Playing", console=err, transient=True))
        margin = interval([duel(rules, 1, players, *seated, name).margin for name in names])
    print(f"{margin.mean:+.2f} ± {margin.error:.2f} strokes a hole better than {commit or 'lookahead'}")
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"A decision takes {statistics.fmean(times):.1f} ms of CPU time, and {slow:.1f} ms at the 99th percentile")


def for_strokes(player: Player) -> Player:
    """Not told that the hole is the match's last, or it would play for the win."""
    return lambda view: player(view._replace(holes_left=None))


if __name__ == "__main__":
    typer.run(main)
