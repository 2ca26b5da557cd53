"""The forms of Golf. A variant is only data: a grid's shape and the rules that differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Variant:
    name: str
    rows: int
    columns: int
    opening: int
    decks: int
    decks_from_five_seats: int
    hidden_hands: bool = False
    settings: Mapping[str, str] = field(default_factory=dict, compare=False)

    @property
    def size(self) -> int:
        return self.rows * self.columns


_FOUR_CARD_RULES = {"jokers": "no", "2": "2", "knock": "yes"}
_EIGHT_CARD_RULES = {"Joker": "-5", "2": "2", "flip_on_discard": "forced", "four_of_a_kind": "-10"}

VARIANTS = {
    variant.name: variant
    for variant in (
        Variant(
            "four", 2, 2, opening=0, decks=1, decks_from_five_seats=1, hidden_hands=True, settings=_FOUR_CARD_RULES
        ),
        Variant("six", 2, 3, opening=2, decks=1, decks_from_five_seats=2),
        Variant("eight", 2, 4, opening=2, decks=2, decks_from_five_seats=2, settings=_EIGHT_CARD_RULES),
        Variant("nine", 3, 3, opening=3, decks=2, decks_from_five_seats=2),
        Variant("ten", 2, 5, opening=3, decks=2, decks_from_five_seats=2),
        Variant("twelve", 3, 4, opening=4, decks=2, decks_from_five_seats=3),
    )
}
