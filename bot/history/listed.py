"""A past match, as the list has it."""

from typing import NamedTuple

from bot.boards.results import Result, Seated
from bot.tables.mode import Mode


class Occasion(NamedTuple):
    mode: Mode
    round: int | None = None
    is_league: bool = False
    place: int | None = None
    """In the field of a round of stroke play, once that is over."""


class Listed(NamedTuple):
    own: Result
    seats: list[Seated]
    occasion: Occasion
