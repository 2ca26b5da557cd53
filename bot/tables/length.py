"""About how long a match takes, if nobody wanders off."""

from bot.base.times import DAY, HOUR, MINUTE
from bot.rules.setup import FULL_HOLES, NO_CLOCK
from bot.tables.clock import LONG_CLOCK
from bot.tables.table import Table
from engine.rules import SEATS

TURNS_PER_CARD = 1.2
PERSONS_TURN = 5
CPUS_TURN = 1.5
BETWEEN_HOLES = 60
WAIT_FOR_A_TURN = {LONG_CLOCK: 2 * MINUTE, DAY: 2 * HOUR, NO_CLOCK: 2 * HOUR}
"""A turn's usual wait by clock, when people come and go. Two hours allows for nights in several time zones."""


def seconds_if_slow(table: Table) -> int | None:
    """A match's length when people play as they find time. None on a short clock, or with only CPUs to wait for."""
    expects_a_guest = len(table.players) < SEATS[0]
    people = SEATS[0] if expects_a_guest else len(table.people)
    if table.setup.clock not in WAIT_FOR_A_TURN or people < SEATS[0]:
        return None
    waits_a_hole = 1 + TURNS_PER_CARD * table.setup.rules.variant.size * people
    return round(_holes(table) * waits_a_hole * WAIT_FOR_A_TURN[table.setup.clock])


def minutes(table: Table) -> int:
    """A match's length in minutes when played in one sitting, rounded to fives once it is over ten."""
    rules = table.setup.rules
    people = len(table.people)
    cpus = max(len(table.players), SEATS[0]) - people
    hole = TURNS_PER_CARD * rules.variant.size * (people * PERSONS_TURN + cpus * CPUS_TURN) + BETWEEN_HOLES
    exact = hole * _holes(table) / MINUTE
    return round(exact) if exact < 10 else 5 * round(exact / 5)


def _holes(table: Table) -> int:
    return FULL_HOLES if table.setup.rules.target else table.setup.holes
