"""A match's place in a tournament."""

from typing import NamedTuple


class Fixture(NamedTuple):
    tournament_id: int
    round: int
    unseen: tuple[int, ...] = ()
    """Where `Table.yet_to_arrive` is kept, in a tournament."""
    is_over: bool = False
    """Whether the round had ended when the match was loaded."""
