"""A tournament's standings. A round scores the share of your rivals that you beat, with a tie as half."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import reduce
from types import MappingProxyType
from typing import NamedTuple

DROP_FROM_ROUNDS = 4
_DIGITS = 9  # Sums that are equal as fractions must tie as floats.


class Score(NamedTuple):
    points: float = 0
    finished: int = 0
    """The rounds played to the end. It breaks ties before the margin does, or walking out would protect a margin."""
    margin: float = 0
    """Strokes against the average of the rivals who finished. Lower is better."""

    @property
    def order(self) -> tuple[float, int, float]:
        return -round(self.points, _DIGITS), -self.finished, round(self.margin, _DIGITS)


class Rank(NamedTuple):
    place: int
    player: int
    score: Score


class Totals(NamedTuple):
    """Rounds added up, so that a finished one need not be scored again."""

    rounds: int = 0
    players: Mapping[int, tuple[Score, Score]] = MappingProxyType({})
    """For each player: the sum of all rounds but their worst, and the worst."""

    def with_round(self, scores: Mapping[int, Score]) -> "Totals":
        missed = Score()
        if not self.rounds:
            return Totals(1, {player: (missed, score) for player, score in scores.items()})
        players = {}
        for player in self.players.keys() | scores.keys():
            kept, worst = self.players.get(player, (missed, missed))
            worst, better = sorted((worst, scores.get(player, missed)), key=_merit)
            players[player] = _sum(kept, better), worst
        return Totals(self.rounds + 1, players)


def score_group(strokes: Mapping[int, int | None]) -> dict[int, Score]:
    """Score one table, or a whole field, by player. None is someone who did not finish, whom every finisher beats."""
    totals = sorted(total for total in strokes.values() if total is not None)
    rivals = len(strokes) - 1
    others = len(totals) - 1
    together = sum(totals)

    def score(own: int) -> Score:
        ahead = bisect_left(totals, own)
        not_behind = bisect_right(totals, own)
        beaten = len(strokes) - not_behind + (not_behind - ahead - 1) / 2
        return Score(beaten / rivals if rivals else 1, 1, own - (together - own) / others if others else 0)

    by_total = {total: score(total) for total in set(totals)}
    return {player: Score() if total is None else by_total[total] for player, total in strokes.items()}


def ranking(
    rounds: Sequence[Mapping[int, Score]], *, drops_worst: bool = False, earlier: Totals | None = None
) -> list[Rank]:
    """Everyone who was in any round, best first. Those whom nothing separates share a place."""
    totals = reduce(Totals.with_round, rounds, earlier or Totals())
    drops = drops_worst and totals.rounds >= DROP_FROM_ROUNDS
    scores = {player: kept if drops else _sum(kept, worst) for player, (kept, worst) in totals.players.items()}
    orders = {player: score.order for player, score in scores.items()}
    ladder = sorted(orders.values())
    return sorted(Rank(bisect_left(ladder, orders[player]) + 1, player, score) for player, score in scores.items())


def _sum(one: Score, other: Score) -> Score:
    return Score(one.points + other.points, one.finished + other.finished, one.margin + other.margin)


def _merit(score: Score) -> tuple[float, int, float]:
    return score.points, score.finished, -score.margin
