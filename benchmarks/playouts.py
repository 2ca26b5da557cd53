"""Whether Pro is right to put a 9, 10, J or Q in an empty column: `python -m benchmarks.playouts`.

It plays 60 such positions of two-player six-card four times each, in about four minutes. With `--no-matches`, no card
is left to pair the one that is kept. That took away about half of the gain, though the intervals were wide.
"""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from typing import Annotated

import typer
from rich.progress import track

from bot.app.cli.shell import err
from engine.ai import playouts, pro
from engine.ai.arena import Player, interval
from engine.ai.counting import without_unseen
from engine.ai.players import choose
from engine.board import Phase, View
from engine.cards import Rank
from engine.hole import Hole
from engine.moves import DISCARD, Move, swap
from engine.rules import Rules
from engine.seats import Level

HIGH = (Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN)


def main(
    positions: Annotated[int, typer.Option(min=2, help="Each is from a different hole.")] = 60,
    deals: Annotated[int, typer.Option(min=2, help="Play-outs of each move in each position.")] = 4,
    rival: Level = Level.PRO,
    matches: Annotated[bool, typer.Option(help="Without them, no card is left to pair the high one.")] = True,
) -> None:
    opponent = partial(choose, rival)
    over_discard = []
    over_other_swap = []
    found = enumerate(islice(high_cards_kept(opponent), positions))
    for number, (view, keep) in track(found, "Playing", positions, console=err, transient=True):
        assert view.held
        other_swap = best_swap_in_a_begun_column(view)
        played = view if matches else without_unseen(view, view.held.rank)
        costs = playouts.costs(played, [keep, DISCARD, other_swap], deals, str(number), opponent)
        over_discard.append(costs[DISCARD].mean - costs[keep].mean)
        over_other_swap.append(costs[other_swap].mean - costs[keep].mean)
    for name, gains in (("discarding it", over_discard), ("the best swap in a column with a card up", over_other_swap)):
        gain = interval(gains)
        print(f"{gain.mean:+.2f} ± {gain.error:.2f} strokes better than {name}")


def high_cards_kept(rival: Player) -> Iterator[tuple[View, Move]]:
    """The first time in each hole that Pro draws a high card, and puts it in a column with no card up."""
    for number in count():
        hole = Hole.deal(Rules(), 2, b"%d" % number, dealer=number % 2)
        while waiting := hole.board.waiting_for:
            view = hole.view(waiting[0])
            move = rival(view) if view.seat else pro.choose(view)
            holds_a_high_card = view.board.phase is Phase.DRAWN and view.held and view.held.rank in HIGH
            if view.seat == 0 and holds_a_high_card and move.place is not None and is_in_empty_column(view, move.place):
                yield view, move
                break
            hole = hole.play(view.seat, move)


def best_swap_in_a_begun_column(view: View) -> Move:
    worth = pro.appraise(view, pro.forecast(view).margins)
    swaps = [swap(place) for place in range(len(view.grid)) if not is_in_empty_column(view, place)]
    return max(swaps, key=worth.__getitem__)


def is_in_empty_column(view: View, place: int) -> bool:
    columns = view.board.rules.variant.columns
    return not any(view.grid[place % columns :: columns])


if __name__ == "__main__":
    typer.run(main)
