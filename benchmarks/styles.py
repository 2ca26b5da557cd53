"""The pro and the casual player against other ways of playing six-card: `python -m benchmarks.styles`."""

from functools import partial

import numpy as np
import typer

from engine.ai import casual, planner, pro
from engine.ai.arena import Player, duel, interval
from engine.ai.counting import UNKNOWN, grid_ranks
from engine.board import Phase, View
from engine.moves import DISCARD, DRAW, TAKE, Move, swap
from engine.rules import Rules

HOLES = 9
LOW_CARD = 4


def in_haste(strokes: float, view: View) -> Move:
    """Casual play, but for paying so many strokes to turn up a card."""
    gains, odds, ahead = casual.weigh(view)
    return casual.act(view, gains + strokes * (grid_ranks(view)[0] == UNKNOWN), odds, ahead)


def by_rule_of_thumb(view: View) -> Move:
    """Counts nothing. Makes any pair, and puts a low card over its highest, taking an unknown one for a 5."""
    if view.board.phase is Phase.OPENING:
        return view.choices[0]
    values = view.board.rules.values
    card = view.held or view.board.discards[-1]
    ranks = grid_ranks(view)[0]
    partners = np.roll(ranks, view.board.rules.variant.columns)
    unpaired = (ranks != partners) | (ranks == UNKNOWN)
    points = np.where(unpaired, np.append(values, 5)[ranks], -np.inf)
    pairs = np.flatnonzero(unpaired & (partners == card.rank) & (values[card.rank] > 0))
    place = int(pairs[0] if len(pairs) else points.argmax())
    wanted = len(pairs) or values[card.rank] < min(points[place], LOW_CARD + 1)
    if view.held:
        return swap(place) if wanted else DISCARD
    return TAKE if wanted else DRAW


def by_planner(view: View) -> Move:
    """The pro without its network."""
    return pro.best(pro.appraise(view, planner.forecast(view).margins))


STYLES: dict[str, Player] = {
    "hasty": partial(in_haste, 4),
    "slow": partial(in_haste, -3),
    "rule of thumb": by_rule_of_thumb,
    "planner": by_planner,
}


def main(deals: int = 40, players: int = 2) -> None:
    for style, opponent in STYLES.items():
        for name, player in (("pro", pro.choose), ("casual", casual.choose)):
            margin = interval(
                [duel(Rules(), HOLES, players, player, opponent, str(deal)).margin for deal in range(deals)]
            )
            print(f"{name} against {style}: {margin.mean:+.2f} ± {margin.error:.2f} strokes a hole")


if __name__ == "__main__":
    typer.run(main)
