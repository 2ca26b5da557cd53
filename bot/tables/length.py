"""About how long a match takes, if nobody wanders off."""

from bot.tables.setup import FULL_HOLES
from bot.tables.table import Table
from bot.times import MINUTE
from engine.rules import SEATS

TURNS_PER_CARD = 1.2
PERSONS_TURN = 5
CPUS_TURN = 1.5
BETWEEN_HOLES = 60


def minutes(table: Table) -> int:
    """In fives, once it is over ten. A match to a target is taken to be of full length."""
    rules = table.setup.rules
    people = len(table.people)
    cpus = max(len(table.players), SEATS[0]) - people
    hole = TURNS_PER_CARD * rules.variant.size * (people * PERSONS_TURN + cpus * CPUS_TURN) + BETWEEN_HOLES
    exact = hole * (FULL_HOLES if rules.target else table.setup.holes) / MINUTE
    return round(exact) if exact < 10 else 5 * round(exact / 5)
