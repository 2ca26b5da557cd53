"""Cards, decks, and what a slot of a grid can hold."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from functools import cache
from typing import Literal, NamedTuple


class Rank(IntEnum):
    """A playing card's rank, ordered as in the draw for first dealer."""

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


class Number(IntEnum):
    """A numbered card's rank. Like any rank, it counts from 0 within its deck."""

    MINUS_TWO = 0
    MINUS_ONE = 1
    ZERO = 2
    ONE = 3
    TWO = 4
    THREE = 5
    FOUR = 6
    FIVE = 7
    SIX = 8
    SEVEN = 9
    EIGHT = 10
    NINE = 11
    TEN = 12
    ELEVEN = 13
    TWELVE = 14

    @property
    def face(self) -> int:
        return self - Number.ZERO

    def __str__(self) -> str:
        return str(self.face)


AnyRank = Rank | Number


class Band(Enum):
    """What colours a numbered card, as a suit colours a playing card."""

    MINUS = auto()
    ZERO = auto()
    LOW = auto()
    MIDDLE = auto()
    HIGH = auto()


class Card(NamedTuple):
    """A joker has no suit, and nor has a card that was typed without one. Only a numbered card has a band."""

    rank: AnyRank
    suit: Suit | None = None
    band: Band | None = None

    def __str__(self) -> str:
        return str(self.rank) + (self.suit or "")


class Gap(Enum):
    """The slot of a card that has left the grid. It is false, so that `if card` asks whether a card can be seen."""

    GAP = "_"

    def __bool__(self) -> Literal[False]:
        return False


GAP = Gap.GAP

Slot = Card | Gap | None
"""None is a card that the viewer cannot see."""
Grid = tuple[Slot, ...]
"""A seat's slots in reading order."""


@dataclass(frozen=True, eq=False)
class Deck:
    ranks: tuple[AnyRank, ...]
    values: tuple[int, ...]
    """By rank, unless house rules change them."""
    cards: tuple[Card, ...]
    """Stored matches replay from this order, so it must never change."""
    jokers: tuple[Card, ...] = ()

    def card_of(self, rank: int) -> Card:
        return next(card for card in self.cards + self.jokers if card.rank == rank)


def _numbered(faces: range, band: Band, copies: int = 10) -> tuple[Card, ...]:
    return tuple(Card(Number(face + Number.ZERO), band=band) for face in faces for _ in range(copies))


PLAYING_CARDS = Deck(
    tuple(Rank),
    values=(-2, 1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0),
    cards=tuple(Card(rank, suit) for suit in Suit for rank in Rank if rank is not Rank.JOKER),
    jokers=(Card(Rank.JOKER),) * 2,
)
NUMBERED_CARDS = Deck(
    tuple(Number),
    values=tuple(number.face for number in Number),
    cards=(
        *_numbered(range(-2, -1), Band.MINUS, copies=5),
        *_numbered(range(-1, 0), Band.MINUS),
        *_numbered(range(1), Band.ZERO, copies=15),
        *_numbered(range(1, 5), Band.LOW),
        *_numbered(range(5, 9), Band.MIDDLE),
        *_numbered(range(9, 13), Band.HIGH),
    ),
)


@cache
def pack(decks: int, jokers: bool, deck: Deck = PLAYING_CARDS) -> tuple[Card, ...]:
    """Every card in play, unshuffled."""
    return (deck.cards + deck.jokers if jokers else deck.cards) * decks
