"""Whether the coach's reasons tell two moves apart, and are there when they matter: `python -m benchmarks.reasons`."""

from collections import Counter
from itertools import cycle, islice
from typing import Annotated

import typer

from engine.ai import coach
from engine.ai.players import choose
from engine.ai.why import Why
from engine.hole import Hole
from engine.rules import Rules
from engine.seats import Level
from tests.engine.ai.claims import Outcome, Position, is_as_true_of_other

BLUNDER = 3


def decisions(holes, rules):
    """The first seat's, with the move that it made. Rookie and Casual take turns in it."""
    for seed, level in enumerate(islice(cycle([Level.ROOKIE, Level.CASUAL]), holes)):
        hole = Hole.deal(rules, 2, b"reasons %d" % seed, dealer=seed // 2 % 2)
        while waiting := hole.board.waiting_for:
            view = hole.view(waiting[0])
            move = choose(Level.CASUAL if view.seat else level, view)
            if view.seat == 0 and len(view.choices) > 1:
                yield Position(hole, 0), move
            hole = hole.play(view.seat, move)


def holds_for_both(at, hint):
    play = Outcome(at, hint.move, hint.facts.place)
    return is_as_true_of_other(hint.why, at, play, Outcome(at, *hint.facts.other))


def main(holes: Annotated[int, typer.Option(min=2)] = 500, variant: str = "six") -> None:
    seen = Counter()
    for at, move in decisions(holes, Rules.of(variant)):
        hint = coach.hint(at.view)
        seen.update({"hints": 1, "hints, both": holds_for_both(at, hint), "hints, none": hint.why is Why.FORECAST})
        _, _, better, cost = coach.verdict(at.view, move)
        has_none = better.why is Why.FORECAST
        if cost >= coach.TRIVIAL:
            seen.update({"mistakes": 1, "mistakes, both": holds_for_both(at, better), "mistakes, none": has_none})
        if cost >= BLUNDER:
            seen.update({"blunders": 1, "blunders, both": holds_for_both(at, better), "blunders, none": has_none})
    for kind in ("hints", "mistakes", "blunders"):
        print(f"Of {seen[kind]} {kind}, {seen[f'{kind}, both']} have a reason that holds for both moves,", end=" ")
        print(f"and {seen[f'{kind}, none']} have none.")


if __name__ == "__main__":
    typer.run(main)
