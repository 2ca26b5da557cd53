"""How much of a match is luck, and for which matches that is known. `benchmarks.odds` measures these figures."""

import math
from enum import Enum, auto
from statistics import NormalDist

from bot.tables.table import Table
from engine.rules import HOUSE_RULES, PRESETS, Rules

FULL_MATCH = 9

_LUCK = 400 / NormalDist().inv_cdf(10 / 11)
"""In rating points, for two players over nine holes of six-card, so that 400 more means ten times the odds."""

_SKILL_BY_VARIANT = {"four": 0.9, "six": 1.0, "eight": 1.3, "nine": 1.15, "ten": 1.2, "twelve": 1.3}
_SKILL_BY_SEATS = {2: 1.0, 3: 0.92, 4: 0.85, 5: 0.83, 6: 0.8}


class Unrated(Enum):
    MODE = auto()
    CARD_VALUES = auto()
    """Other values can take all the skill out of the game."""
    CPU_RULES = auto()
    """The CPU levels' strength is known only in standard six-card."""


def luck(rules: Rules, holes: int, seats: int) -> float:
    """The deviation, in rating points, of how much better one player does than another in such a match."""
    return _LUCK * math.sqrt(FULL_MATCH / holes) / (_SKILL_BY_VARIANT[rules.variant.name] * _SKILL_BY_SEATS[seats])


def is_standard(rules: Rules) -> bool:
    return rules.differences.keys() <= {"target"}


def rates_cpus(rules: Rules) -> bool:
    return rules.variant.name == "six" and is_standard(rules)


def why_unrated(table: Table) -> Unrated | None:
    """Follows from the lobby alone, so nothing that happens after the deal can change it."""
    rules = table.setup.rules
    if not table.policy.is_rated:
        return Unrated.MODE
    if not _has_known_values(rules):
        return Unrated.CARD_VALUES
    if not rates_cpus(rules) and sum(not player.level for player in table.players) < 2:
        return Unrated.CPU_RULES
    return None


def rated_seats(table: Table) -> set[int]:
    seats = {seat for seat, player in enumerate(table.players) if not player.level or rates_cpus(table.setup.rules)}
    return set() if why_unrated(table) else seats


def _has_known_values(rules: Rules) -> bool:
    """The variant's own, or a preset's."""
    values = ({name: text for name, text in preset.items() if name not in HOUSE_RULES} for preset in PRESETS.values())
    return any(Rules.of(rules.variant, preset).values == rules.values for preset in values)
