"""The CPU players, by level. Choosing is deterministic and safe to call from any thread."""

from engine.ai import casual, pro, rookie
from engine.board import View
from engine.moves import Move
from engine.seats import Level

_PLAYERS = {Level.ROOKIE: rookie.choose, Level.CASUAL: casual.choose, Level.PRO: pro.choose}


def choose(level: Level, view: View) -> Move:
    """One of `view.choices`, which must not be empty."""
    return _PLAYERS[level](view)
