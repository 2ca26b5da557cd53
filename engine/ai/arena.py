"""Plays one player against a table of another, on the same deals from every seat."""

import hashlib
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.board import View
from engine.match import Entry, Match
from engine.moves import Move
from engine.rules import Rules
from engine.seats import Level

Player = Callable[[View], Move]


class Result(NamedTuple):
    margin: float
    """Strokes a hole fewer than the opponents' average."""
    wins: float
    """The share of matches won. A tie for first is split."""


class Interval(NamedTuple):
    mean: float
    error: float
    """Half the width of the 95% interval."""


def play(rules: Rules, holes: int, players: Sequence[Player], seed: bytes) -> Match:
    match = Match.start(rules, holes, [Level.CASUAL] * len(players), seed)
    while waiting := match.waiting_for:
        seat = waiting[0]
        match = match.apply(Entry(seat, players[seat](match.memory(seat))))
    return match


def duel(rules: Rules, holes: int, seats: int, player: Player, opponent: Player, deal: str) -> Result:
    """The player's average over one match from each seat, all with the shuffles that `deal` names."""
    seed = hashlib.sha256(deal.encode()).digest()
    margin = 0.0
    wins = 0.0
    for seat in range(seats):
        match = play(rules, holes, [player if other == seat else opponent for other in range(seats)], seed)
        totals = match.totals
        margin += ((sum(totals) - totals[seat]) / (seats - 1) - totals[seat]) / len(match.results)
        wins += (totals[seat] == min(totals)) / totals.count(min(totals))
    return Result(margin / seats, wins / seats)


def interval(samples: Sequence[float]) -> Interval:
    """The mean and its 95% interval, from two or more independent samples, such as the duels on different deals."""
    freedom = len(samples) - 1
    students_t = 1.96 + 2.37 / freedom + 2.8 / freedom**2 + 5.6 / freedom**4  # Within 2% of the tables.
    return Interval(statistics.fmean(samples), students_t * statistics.stdev(samples) / len(samples) ** 0.5)
