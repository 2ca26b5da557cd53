"""The tour: a ladder of CPU players, on which a win opens the next."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.boards.ratings import OPPONENTS, Opponent
from bot.coaching.judging import is_measured
from bot.rules.setup import QUICK_HOLES, Setup
from bot.tables.mode import Mode
from bot.tables.table import Table
from engine.seats import Cpu

MODE = Mode.QUICK

_ORDER = [opponent.cpu for opponent in OPPONENTS]


class Score(NamedTuple):
    won: int = 0
    lost: int = 0


class Rung(NamedTuple):
    opponent: Opponent
    score: Score
    is_open: bool
    is_beaten: bool


def counts(setup: Setup) -> bool:
    """Whether a quick match is one of the tour's, however it was dealt."""
    return is_measured(setup.rules) and setup.holes >= QUICK_HOLES


def opponent_at(table: Table) -> Cpu | None:
    """The tour's opponent at this table, or None if the match is not one of the tour's."""
    return table.level if table.mode is MODE and counts(table.setup) else None


def after(cpu: Cpu) -> Cpu | None:
    return next(iter(_ORDER[_ORDER.index(cpu) + 1 :]), None)


def best_beaten(scores: Mapping[Cpu, Score], known: Cpu | None) -> Cpu | None:
    beaten = [cpu for cpu in _ORDER if cpu is known or scores.get(cpu, Score()).won]
    return beaten[-1] if beaten else None


def ladder(scores: Mapping[Cpu, Score], best: Cpu | None) -> list[Rung]:
    """Each opponent with the score against them. A win opens the next opponent, and any before it."""
    last_open = _ORDER.index(best) + 1 if best else 0
    rungs = []
    for index, opponent in enumerate(OPPONENTS):
        score = scores.get(opponent.cpu, Score())
        rungs.append(Rung(opponent, score, is_open=index <= last_open, is_beaten=opponent.cpu is best or score.won > 0))
    return rungs
