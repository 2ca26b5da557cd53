"""A figure as a picture has it, and as the words do."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.pictures.scene import Badge, Tile


class Fact(NamedTuple):
    icon: Badge
    figure: str
    words: str
    """They hold the figure too."""


def tiles_of(facts: Iterable[Fact]) -> tuple[Tile, ...]:
    return tuple(Tile(fact.icon, fact.figure) for fact in facts)
