"""The CPU players. Choosing is deterministic and safe to call from any thread."""

from engine.ai import casual, characters, pro, rookie
from engine.board import View
from engine.moves import Move
from engine.seats import Character, Cpu, Level

_PLAYERS = {
    Level.ROOKIE: rookie.choose,
    Level.CASUAL: casual.choose,
    Level.PRO: pro.choose,
    Character.DASH: characters.dash,
    Character.NOAH: characters.noah,
    Character.MAGPIE: characters.magpie,
}


def choose(level: Cpu, view: View) -> Move:
    """The move that a CPU player makes: one of `view.choices`, which must not be empty."""
    return _PLAYERS[level](view)
