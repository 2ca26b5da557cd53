"""Where a player of fixed strength settles, whatever they choose to play: `python -m benchmarks.ratings`.

CPU players stand for people. Real holes are played once, and matches are drawn from them and rated by the real code.
Some error stays at a full table, where Pro leads Casual by more as the only Pro than among others: no rating fits both.
"""

import random
import statistics
from functools import cache, partial
from typing import NamedTuple

import typer

from bot.boards.ratings import CPU_RATINGS, Finisher, Rating, after_match
from bot.tables.odds import luck
from engine.ai import arena
from engine.ai.players import choose
from engine.rules import Rules
from engine.seats import Level

LENGTHS = (1, 3, 9, 18)
PAIRS = (
    (Level.ROOKIE, Level.CASUAL),
    (Level.CASUAL, Level.ROOKIE),
    (Level.PRO, Level.CASUAL),
    (Level.CASUAL, Level.PRO),
)


class Duel(NamedTuple):
    player: Level
    rivals: Level
    seats: int
    rules: Rules = Rules()


@cache
def play_holes(duel, count):
    """Each hole's scores, with the player's first. Every deal is played from each seat in turn."""
    holes = []
    for number in range(count):
        deal, seat = divmod(number, duel.seats)
        levels = [duel.player if other == seat else duel.rivals for other in range(duel.seats)]
        scores = arena.play(duel.rules, 1, [partial(choose, level) for level in levels], deal.to_bytes(32)).totals
        holes.append(scores[seat:] + scores[:seat])
    return holes


def settled_error(duel, holes, length, against_people, matches):
    """How far above their strength the player is rated, on average over the last two thirds of the matches."""
    rng = random.Random(0)
    rival = CPU_RATINGS[duel.rivals]
    ratings = [Rating(), *[Rating() if against_people else rival] * (duel.seats - 1)]
    gaps = []
    for _ in range(matches):
        totals = [sum(scores) for scores in zip(*rng.choices(holes, k=length), strict=True)]
        finishers = [Finisher(rating, total) for rating, total in zip(ratings, totals, strict=True)]
        ratings = after_match(finishers, luck(duel.rules, length, duel.seats))
        gaps.append(ratings[0].mu - statistics.fmean(rating.mu for rating in ratings[1:]))
    return statistics.fmean(gaps[matches // 3 :]) - (CPU_RATINGS[duel.player].mu - rival.mu)


def main(holes: int = 2400, matches: int = 12_000):
    print(f"Points above true strength with {LENGTHS} holes, against CPUs | against people")
    for seats in (2, 4, 6):
        for player, rivals in PAIRS:
            duel = Duel(player, rivals, seats)
            played = play_holes(duel, holes * 2 // seats)
            errors = [
                " ".join(f"{settled_error(duel, played, length, people, matches):+4.0f}" for length in LENGTHS)
                for people in (False, True)
            ]
            print(f"{seats} seats, {player:6} among {rivals:6}: {' | '.join(errors)}", flush=True)


if __name__ == "__main__":
    typer.run(main)
