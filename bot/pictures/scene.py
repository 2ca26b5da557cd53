"""What a picture shows. Equal descriptions give equal pictures, so they serve as cache keys."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from engine.cards import Card, Grid

NO_SCORE = "–"


class Badge(StrEnum):
    CPU = "🤖"
    AWAY = "🌙"
    LEFT = "✖"
    OUT = "🚩"
    DEALER = "Ⓓ"
    TURN = "▶"
    WINNER = "🏆"
    MATCHES = "🃏"
    RATING = "📊"
    AVERAGE = "⛳"
    BEST = "⭐"
    STREAK = "🔥"
    DAILY = "📅"
    TARGET = "🎯"
    MEDAL = "🏅"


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
    """The slots that are face down, but known to whoever is looking."""
    won: bool = False
    """It has the lowest score of a finished hole."""
    score: str = ""
    """The note as one figure, for where its terms do not fit."""


class Pile(NamedTuple):
    label: str
    top: Card | None = None
    face_down: bool = False


class Sheet(NamedTuple):
    """A score sheet. `holes` has the numbers to head it with, and each row of `scores` lines up with them."""

    holes: range
    names: tuple[str, ...]
    scores: tuple[tuple[int | None, ...], ...]
    totals: tuple[int | None, ...]
    """A score or a total is None where it is not that player's own."""
    adjustments: tuple[tuple[int, ...], ...] = ()
    """How much of each score is a penalty or a bonus."""
    winners: frozenset[int] = frozenset()


class Scene(NamedTuple):
    columns: int = 0
    hands: tuple[Hand, ...] = ()
    piles: tuple[Pile, ...] = ()
    sheet: Sheet | None = None


class Spot(Enum):
    """Where a move is marked, if not on a slot of the grid."""

    STOCK = auto()
    DISCARD = auto()
    KNOCK = auto()
    SKIP = auto()


class Mark(NamedTuple):
    """A tick on the better move, or a cross on the one that was played."""

    on: int | Spot
    is_better: bool


class Closeup(NamedTuple):
    """The table as one seat sees it. The others are in playing order, from the next to play after it."""

    columns: int
    own: Hand
    others: tuple[Hand, ...]
    piles: tuple[Pile, ...] = ()
    held: Card | None = None
    marks: tuple[Mark, ...] = ()


class HoleEnd(NamedTuple):
    """Everyone's finished grids, the reader's first, above the reader's grid for the next hole."""

    columns: int
    finished: tuple[Hand, ...]
    fresh: Hand
    hole: int
    """The number of the next hole."""
    piles: tuple[Pile, ...]
    workings: tuple[str, ...] = ()
    """For a learner: what each column of their finished grid scored."""


class Tile(NamedTuple):
    icon: Badge
    figure: str


class PlayerCard(NamedTuple):
    name: str
    rating: str = ""
    chart: tuple[float, ...] = ()
    """The rating, match by match."""
    tiles: tuple[Tile, ...] = ()


class Step(NamedTuple):
    place: int
    name: str
    figure: str
    icon: Badge | None = None
    """Says what the figure is."""
    tiles: tuple[Tile, ...] = ()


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
