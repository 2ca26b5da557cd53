"""What can be wrong with a set of rules."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import Enum


class RulesError(ValueError):
    """An unknown variant, rule or value."""


class WrongWordError(RulesError):
    """A word that is no variant, rule or value, with the right one that is most like it."""

    def __init__(self, problem: str, word: str, nearest: str) -> None:
        super().__init__(f"{problem} The nearest is {nearest}.")
        self.word = word
        self.nearest = nearest


def nearest(word: str, right_words: Iterable[str]) -> str:
    return get_close_matches(word[:40], list(right_words), n=1, cutoff=0)[0]


class Conflict(Enum):
    HIDDEN_HANDS_NEED_KNOCK = "where swapped cards can stay face down, knocking is needed to go out"
    ROWS_TOO_SHORT = "only rows of three or more cards can cancel"
    NO_DIAGONALS = "only a 3 × 3 grid has diagonals"
    FOUR_OF_A_KIND_NEEDS_PAIRS = "a bonus for cards of a kind needs a grid of two rows"
    ANYWHERE_NEEDS_PAIRS = "pairs can cancel anywhere only in a grid of two rows"
    OPENING_TOO_LARGE = "the opening must leave a card face down, and as many as are peeked at"
    OPENING_IS_NO_COLUMN = "to fill a column, the opening needs as many cards as there are rows"
    OPENING_CANNOT_BE_APART = "the opening has more cards than there are columns"
    ONLY_COLUMNS_LEAVE = "sets can leave only where columns alone cancel, and no card is wild"
    FIXED_IN_THIS_FORM = "this form's deck, opening and swaps cannot be changed, and it has no knocking"
    TWO_FORMS = "they name two different forms of Golf"


class ConflictError(RulesError):
    """Rules that make no sense together."""

    def __init__(self, conflict: Conflict) -> None:
        super().__init__(f"These rules do not go together: {conflict.value}.")
        self.conflict = conflict
