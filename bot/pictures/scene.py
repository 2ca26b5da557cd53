"""What a picture shows. Equal descriptions give equal pictures, so they serve as cache keys."""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Card, Grid


class Badge(StrEnum):
    CPU = "🤖"
    AWAY = "🌙"
    LEFT = "✖"
    OUT = "🚩"
    DEALER = "Ⓓ"
    TURN = "▶"
    WINNER = "🏆"


class Hand(NamedTuple):
    """One seat at the table."""

    name: str
    total: str
    grid: Grid
    note: str = ""
    tag: str = ""
    """Its badges."""
    active: bool = False
    dealer: bool = False
    moved: int | None = None
    cancelled: frozenset[int] = frozenset()
    private: frozenset[int] = frozenset()
    """Places that are face down, but known to whoever is looking."""
    won: bool = False


class Pile(NamedTuple):
    label: str
    top: Card | None = None
    face_down: bool = False


class Sheet(NamedTuple):
    """A score sheet. `holes` has the numbers to head it with, and each row of `scores` lines up with them."""

    holes: range
    names: tuple[str, ...]
    scores: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    hole_label: str = Badge.OUT
    total_label: str = "Σ"
    adjustments: tuple[tuple[int, ...], ...] = ()
    """How much of each score is a penalty or a bonus."""
    winners: frozenset[int] = frozenset()


class Scene(NamedTuple):
    columns: int = 0
    hands: tuple[Hand, ...] = ()
    piles: tuple[Pile, ...] = ()
    sheet: Sheet | None = None


class Closeup(NamedTuple):
    """The table as one seat sees it. The others are in playing order, from the next to play after it."""

    columns: int
    own: Hand
    others: tuple[Hand, ...]
    piles: tuple[Pile, ...] = ()
    """There are none once the hole is over, and the seat's score is shown large."""
    held: Card | None = None


class Chart(NamedTuple):
    title: str
    values: tuple[float, ...]


class Step(NamedTuple):
    place: int
    name: str
    figure: str


class Podium(NamedTuple):
    steps: tuple[Step, ...]
    """One to three, best first."""


class Lesson(NamedTuple):
    """A grid with its working under each column, beside a list of card values."""

    grid: Grid
    cancelled: frozenset[int]
    workings: tuple[str, ...]
    total: str
    values: tuple[tuple[str, str], ...]
