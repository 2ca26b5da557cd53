"""The forms of Golf. A variant is only data: a grid's shape, a deck, and the rules that differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.cards import NUMBERED_CARDS, PLAYING_CARDS, Deck


@dataclass(frozen=True)
class Variant:
    name: str
    rows: int
    columns: int
    opening: int
    decks: int
    decks_from_five_seats: int
    settings: Mapping[str, str] = field(default_factory=dict, compare=False)
    deck: Deck = field(default=PLAYING_CARDS, repr=False)
    fixed: frozenset[str] = frozenset()
    """The house rules that cannot be changed in it. `values` stands for the cards' values."""
    finisher_begins: bool = False
    """Whoever went out begins the next hole, or failing that the highest opening, and not the dealer's left."""

    @property
    def size(self) -> int:
        return self.rows * self.columns


_FOUR_CARD_RULES = {"jokers": "no", "2": "2", "knock": "yes", "peek": "row", "swaps": "down"}
_EIGHT_CARD_RULES = {"Joker": "-5", "2": "2", "flip_on_discard": "forced", "four_of_a_kind": "-10"}
_NUMBER_RULES = {
    "jokers": "no",
    "flip_on_discard": "forced",
    "sets": "leave",
    "finisher_penalty": "double",
    "target": "100",
}
_NOT_WITH_NUMBERS = frozenset({"values", "jokers", "wild", "decks", "opening", "knock", "peek", "swaps"})

VARIANTS = {
    variant.name: variant
    for variant in (
        Variant("four", 2, 2, opening=0, decks=1, decks_from_five_seats=1, settings=_FOUR_CARD_RULES),
        Variant("six", 2, 3, opening=2, decks=1, decks_from_five_seats=2),
        Variant("eight", 2, 4, opening=2, decks=2, decks_from_five_seats=2, settings=_EIGHT_CARD_RULES),
        Variant("nine", 3, 3, opening=3, decks=2, decks_from_five_seats=2),
        Variant("ten", 2, 5, opening=3, decks=2, decks_from_five_seats=2),
        Variant("twelve", 3, 4, opening=4, decks=2, decks_from_five_seats=3),
        Variant(
            "numbers",
            3,
            4,
            opening=2,
            decks=1,
            decks_from_five_seats=1,
            settings=_NUMBER_RULES,
            deck=NUMBERED_CARDS,
            fixed=_NOT_WITH_NUMBERS,
            finisher_begins=True,
        ),
    )
}
