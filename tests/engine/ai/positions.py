"""Positions for the tests: written out, or reached by play."""

import json
import random
from collections.abc import Iterator

from bot.app.cli.advise import read_view
from engine.ai.players import choose
from engine.board import View
from engine.hole import Hole
from engine.match import Entry, Match
from engine.rules import Rules
from engine.seats import Level


def position(*grids: str, **keys: object) -> View:
    return read_view(json.dumps({"grids": grids, **keys}).encode())


def turns(level: Level, rules: Rules, seats: int, seed: int) -> Iterator[tuple[Hole, int]]:
    """The hole before each move, and whose move it is, with this level in every seat."""
    hole = Hole.deal(rules, min(seats, rules.most_seats), b"%d" % seed)
    while waiting := hole.board.waiting_for:
        yield hole, waiting[0]
        hole = hole.play(waiting[0], choose(level, hole.memory(waiting[0])))


def played(level: Level, rules: Rules, seed: int, holes: int = 1) -> tuple[Match, list[Entry]]:
    """A match in which the person in seat 0 plays as this level would, against a casual CPU player."""
    start = match = Match.start(rules, holes, [None, Level.CASUAL], b"%d" % seed)
    entries = []
    while waiting := match.waiting_for:
        seat = waiting[0]
        entries.append(Entry(seat, choose(match.seats[seat].level or level, match.memory(seat))))
        match = match.apply(entries[-1])
    return start, entries


def with_other_secrets(hole: Hole, seat: int, rng: random.Random) -> Hole:
    """The same hole, with every card that this seat has not seen shuffled about."""
    seen = [hole.known[seat] if other == seat else grid for other, grid in enumerate(hole.board.grids)]
    hidden = [
        card
        for cards, grid in zip(hole.cards, seen, strict=True)
        for card, up in zip(cards, grid, strict=True)
        if up is None
    ]
    pool = rng.sample([*hidden, *hole.stock], len(hidden) + len(hole.stock))
    cards = tuple(tuple(pool.pop() if card is None else card for card in grid) for grid in seen)
    known = tuple(
        tuple(was and card for was, card in zip(grid, new, strict=True))
        for grid, new in zip(hole.known, cards, strict=True)
    )
    return hole._replace(cards=cards, known=known, stock=tuple(pool), seed=rng.randbytes(32))
