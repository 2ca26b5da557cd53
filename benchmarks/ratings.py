"""How quickly ratings find the true order of a club: `python -m benchmarks.ratings`."""

import random
import statistics

from bot.club.ratings import Rating, rate

PLAYERS, APART = 30, 20
LUCK = 200
"""The deviation of one match's play, which gives a lead of 400 points about ten times the odds."""


def simulate(seed, checkpoints):
    """After each number of matches a player: the rank correlation with true strength, and the share provisional."""
    rng, ratings, seats_played = random.Random(seed), [Rating()] * PLAYERS, 0
    for matches_each in checkpoints:
        while seats_played < matches_each * PLAYERS:
            table = rng.sample(range(PLAYERS), rng.randint(2, 6))
            table.sort(key=lambda player: -rng.gauss(player * APART, LUCK))
            for player, new in zip(table, rate([ratings[p] for p in table], range(len(table)), 1), strict=True):
                ratings[player] = new
            seats_played += len(table)
        order = sorted(range(PLAYERS), key=lambda player: ratings[player].mu)
        yield statistics.correlation(order, range(PLAYERS)), statistics.mean(r.provisional for r in ratings)


if __name__ == "__main__":
    checkpoints = (5, 10, 20, 50, 150)
    for matches, *runs in zip(checkpoints, *(simulate(seed, checkpoints) for seed in range(20)), strict=True):
        agreement, provisional = map(statistics.mean, zip(*runs, strict=True))
        print(f"{matches} matches each: rank correlation {agreement:.2f}, {provisional:.0%} provisional")
