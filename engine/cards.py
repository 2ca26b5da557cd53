"""Playing cards."""

from enum import IntEnum, StrEnum
from functools import cache
from typing import NamedTuple


class Rank(IntEnum):
    """A card's rank, ordered as in the draw for first dealer."""

    JOKER = 0
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    def __str__(self) -> str:
        return _RANK_NAMES[self]


_RANK_NAMES = ("Joker", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"


class Card(NamedTuple):
    """A playing card. A joker has no suit, and nor has a card that was typed without one."""

    rank: Rank
    suit: Suit | None = None

    def __str__(self) -> str:
        return str(self.rank) + (self.suit or "")


Grid = tuple[Card | None, ...]
"""A seat's cards in reading order. None is a card that the viewer cannot see."""


@cache
def pack(decks: int, jokers: bool) -> tuple[Card, ...]:
    """Every card in play, unshuffled. Stored matches replay from this order, so it must never change."""
    deck = [Card(rank, suit) for suit in Suit for rank in Rank if rank is not Rank.JOKER]
    return tuple(deck + [Card(Rank.JOKER)] * (2 if jokers else 0)) * decks
