"""A match's place in a tournament."""

from typing import NamedTuple


class Fixture(NamedTuple):
    tournament_id: int
    round: int
    unseen: tuple[int, ...] = ()
    """The seats whose people have yet to open their grids."""
    is_over: bool = False
    """Whether the round had ended when the match was loaded."""
