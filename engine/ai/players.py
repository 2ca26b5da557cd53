"""The CPU players. Choosing is deterministic and safe to call from any thread."""

import hashlib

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
FORGETS: dict[Cpu, float] = {Level.ROOKIE: 0.25, Level.CASUAL: 0.1}
"""The share of their face-down cards that the weaker levels forget, where the rules ask them to remember."""


def choose(level: Cpu, view: View) -> Move:
    """The move that a CPU player makes: one of `view.choices`, which must not be empty."""
    is_forgetful = level in FORGETS and not view.board.rules.remember
    return _PLAYERS[level](_as_remembered(view, FORGETS[level]) if is_forgetful else view)


def _as_remembered(view: View, share_forgotten: float) -> View:
    """The view without some of its face-down cards. One that is forgotten stays so for the hole."""
    grid = list(view.grid)
    for place in view.board.face_down(view.seat):
        roll = hashlib.sha256(f"{view.board.number}/{place}/{grid[place]}".encode()).digest()[0] / 256
        if roll < share_forgotten:
            grid[place] = None
    return view._replace(grid=tuple(grid))
