"""The CPU players, by level. Every function here is deterministic and safe to call from any thread."""

from engine.ai import casual, network, pro, rookie
from engine.ai.potential import column_table
from engine.board import View
from engine.moves import Move
from engine.rules import Rules
from engine.seats import Level

_PLAYERS = {Level.ROOKIE: rookie.choose, Level.CASUAL: casual.choose, Level.PRO: pro.choose}


def choose(level: Level, view: View) -> Move:
    """One of `view.choices`, which must not be empty."""
    return _PLAYERS[level](view)


def warm_up(rules: Rules) -> None:
    """Prepare what the pro needs for these rules, so that its first move is as quick as the rest."""
    column_table(rules)
    if pro.has_network(rules):
        network.trained()
