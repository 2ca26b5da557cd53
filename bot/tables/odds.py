"""How much of a match is luck, and for which matches that is known. `benchmarks.odds` measures these figures."""

import math
from enum import Enum, auto
from statistics import NormalDist

from bot.tables.table import Mark, Table
from engine.record import has_later_rules
from engine.rules import HOUSE_RULES, PRESETS, Rules

MEASURED_VARIANT = "six"
"""The variant in which the CPU players' strength is known."""
FULL_MATCH = 9

_LUCK = 400 / NormalDist().inv_cdf(10 / 11)
"""Luck in rating points, for two players over nine holes of six-card, so that 400 more means ten times the odds."""

_HEAD_START = 0.3
"""Holes added to a match's length. Some are disasters, so skill wins a single hole more than its deviation says."""

# How well each tells a better player from a worse, beside standard six-card. Other rules come within a fifth of it.
# Number Golf measures 2.4, much of it from Rookie being doubled, and is held to the highest of the others.
_SKILL_BY_VARIANT = {"four": 1.0, "six": 1.0, "eight": 1.5, "nine": 1.1, "ten": 1.0, "twelve": 1.2, "numbers": 1.5}
_SKILL_BY_RULE = {
    ("last_turn", "no"): 0.55,
    ("lines", "anywhere"): 0.4,
    ("opening", "4"): 1.25,
    ("flip_on_discard", "but_last"): 1.35,
    ("finisher_penalty", "10"): 1.4,
    ("finisher_penalty", "double"): 1.55,
}
_CAUTIOUS_SKILL = 0.4
"""The most that rules are taken to have if nobody has measured them. It is the least of any rule that was."""
_SKILL_BY_SEATS = {2: 1.0, 3: 0.83, 4: 0.72, 5: 0.69, 6: 0.67}  # Three and five are interpolated.


class Unrated(Enum):
    MODE = auto()
    CARD_VALUES = auto()
    """An earlier version dealt it, and said that changed values are unrated."""
    CPU_RULES = auto()
    """The CPU levels' strength is known only in standard six-card."""


def luck(rules: Rules, holes: int, seats: int) -> float:
    """The deviation, in rating points, of how much better one player does than another in such a match."""
    by_rules = math.prod(_SKILL_BY_RULE.get(rule, 1) for rule in rules.differences.items())
    if not _are_measured(rules):
        by_rules = min(by_rules, _CAUTIOUS_SKILL)
    skill = _SKILL_BY_VARIANT[rules.variant.name] * by_rules * _SKILL_BY_SEATS[seats]
    return _LUCK * math.sqrt((FULL_MATCH + _HEAD_START) / (holes + _HEAD_START)) / skill


def is_standard(rules: Rules) -> bool:
    return rules.differences.keys() <= {"target"}


def rates_cpus(rules: Rules) -> bool:
    return rules.variant.name == MEASURED_VARIANT and is_standard(rules)


def why_unrated(table: Table) -> Unrated | None:
    """Why a match is unrated, or None. It follows from the lobby alone, so nothing after the deal can change it."""
    rules = table.setup.rules
    if not table.policy.is_rated:
        return Unrated.MODE
    if Mark.OLD_TERMS in table.marks and not _has_known_values(rules):
        return Unrated.CARD_VALUES
    if not rates_cpus(rules) and sum(not player.level for player in table.players) < 2:
        return Unrated.CPU_RULES
    return None


def rated_seats(table: Table) -> set[int]:
    seats = {seat for seat, player in enumerate(table.players) if not player.level or rates_cpus(table.setup.rules)}
    return set() if why_unrated(table) else seats


def _are_measured(rules: Rules) -> bool:
    return is_standard(rules) or (not has_later_rules(rules) and _has_known_values(rules))


def _has_known_values(rules: Rules) -> bool:
    """Whether the cards have the variant's own values, or a preset's."""
    values = ({name: text for name, text in preset.items() if name not in HOUSE_RULES} for preset in PRESETS.values())
    return any(Rules.of(rules.variant, preset).values == rules.values for preset in values)
