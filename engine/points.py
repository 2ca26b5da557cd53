"""A tournament's standings. A round scores the share of your rivals that you beat, with a tie as half."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

DROP_FROM_ROUNDS = 4
_DIGITS = 9  # Sums that are equal as fractions must tie as floats.


class Score(NamedTuple):
    points: float = 0
    finished: int = 0
    """How many rounds were played to the end. This comes before the margin, or walking out would protect that."""
    margin: float = 0
    """Strokes against the average of the rivals who finished. Lower is better."""

    @property
    def order(self) -> tuple[float, int, float]:
        return -round(self.points, _DIGITS), -self.finished, round(self.margin, _DIGITS)


class Rank(NamedTuple):
    place: int
    player: int
    score: Score


def score_group(strokes: Mapping[int, int | None]) -> dict[int, Score]:
    """One table, or a whole field, by player. None is for someone who did not finish, whom every finisher beats."""
    totals = sorted(total for total in strokes.values() if total is not None)
    rivals, others, together = len(strokes) - 1, len(totals) - 1, sum(totals)

    def score(own: int) -> Score:
        ahead, not_behind = bisect_left(totals, own), bisect_right(totals, own)
        beaten = len(strokes) - not_behind + (not_behind - ahead - 1) / 2
        return Score(beaten / rivals if rivals else 1, 1, own - (together - own) / others if others else 0)

    by_total = {total: score(total) for total in set(totals)}
    return {player: Score() if total is None else by_total[total] for player, total in strokes.items()}


def ranking(rounds: Sequence[Mapping[int, Score]], *, drops_worst: bool = False) -> list[Rank]:
    """Everyone who was in any round, best first. Those whom nothing separates share a place."""
    totals, missed = {}, Score()
    for player in sorted({player for scores in rounds for player in scores}):
        own = [scores.get(player, missed) for scores in rounds]
        if drops_worst and len(own) >= DROP_FROM_ROUNDS:
            own.remove(min(own, key=lambda score: (score.points, score.finished, -score.margin)))
        totals[player] = Score(*map(sum, zip(*own, strict=True)))
    orders = {player: total.order for player, total in totals.items()}
    ladder = sorted(orders.values())
    return sorted(Rank(bisect_left(ladder, orders[player]) + 1, player, total) for player, total in totals.items())
