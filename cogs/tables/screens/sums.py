"""How a seat's score on a finished hole comes about."""

from functools import lru_cache
from typing import NamedTuple

from cogs.kit.language import Language
from cogs.kit.words.text import added
from engine.match import HoleResult
from engine.scoring import hole_extras, score

_score = lru_cache(2048)(score)


class Terms(NamedTuple):
    cards: int
    penalty: int
    bonus: int
    is_doubled: bool

    @property
    def has_extras(self) -> bool:
        return bool(self.penalty or self.bonus)

    def written(self, language: Language) -> str:
        """As a sum, such as `12 × 2 − 5`."""
        bonus = [self.bonus] if self.bonus else []
        if self.is_doubled:
            return f"{self.cards}\xa0×\xa0{added([2, *bonus], language)}"
        penalty = [self.penalty] if self.penalty else []
        return added([self.cards, *penalty, *bonus], language)


def terms_of(result: HoleResult, seat: int) -> Terms:
    board = result.board
    bare = [_score(grid, board.rules) for grid in board.grids]
    penalty, bonus = hole_extras(bare, seat, board.out, board.rules)
    return Terms(bare[seat], penalty, bonus, is_doubled=penalty > 0 and board.rules.finisher_penalty == "double")
