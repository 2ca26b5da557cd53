"""What can be seen of a hole: by everyone (`Board`), and by one seat (`View`)."""

from enum import Enum, auto
from typing import NamedTuple

from engine.cards import GAP, Card, Grid
from engine.moves import DISCARD, DRAW, KNOCK, PASS, PUT_BACK, READY, SKIP, TAKE, Move, flip, peek, swap
from engine.rules import Rules


class Phase(Enum):
    OPENING = auto()
    CHOOSING = auto()
    DRAWN = auto()
    TAKEN = auto()
    FLIPPING = auto()
    OVER = auto()


class Deed(Enum):
    DREW_AND_SWAPPED = auto()
    TOOK_AND_SWAPPED = auto()
    DISCARDED = auto()
    FLIPPED = auto()
    KNOCKED = auto()
    RESHUFFLED = auto()
    PASSED = auto()
    CLEARED = auto()
    """A column left the grid. The event has its top place, and one of its cards as the discard."""


class Event(NamedTuple):
    """Something that the whole table saw. A card that was placed face down is not in it."""

    seat: int
    deed: Deed
    place: int | None = None
    placed: Card | None = None
    discarded: Card | None = None
    stand_in: bool = False
    """Whether a CPU player did it for a person."""


class Board(NamedTuple):
    """What everyone can see of a hole. It holds only face-up cards, and the last discard is the top one."""

    rules: Rules
    grids: tuple[Grid, ...]
    discards: tuple[Card, ...]
    stock: int
    phase: Phase
    turn: int
    number: int = 1
    dealer: int = 0
    opening: frozenset[int] = frozenset()
    taken: Card | None = None
    has_put_back: bool = False
    out: int | None = None
    turns_played: int = 0
    step: int = 0
    events: tuple[Event, ...] = ()
    peeked: frozenset[tuple[int, int]] = frozenset()
    """The seat and place of each card that someone chose to look at."""
    highest_begins: bool = False
    """The first turn is yet to be given to whoever turns up the highest sum."""

    @property
    def seats(self) -> int:
        return len(self.grids)

    @property
    def position(self) -> str:
        """A label for the state of play. Every move changes it but an opening one, as those are made side by side."""
        return f"{self.number}.{self.step}"

    @property
    def waiting_for(self) -> tuple[int, ...]:
        if self.phase is Phase.OPENING:
            return tuple(sorted(self.opening))
        return () if self.phase is Phase.OVER else (self.turn,)

    @property
    def is_mid_turn(self) -> bool:
        return self.has_put_back or self.phase in (Phase.DRAWN, Phase.TAKEN, Phase.FLIPPING)

    @property
    def rounds_left(self) -> int:
        """The rounds until the turn cap, counting the one in play."""
        return self.rules.turn_cap - self.turns_played // self.seats

    def events_since(self, before: "Board") -> list[Event]:
        """They are told apart by identity, as a seat can do the same thing twice."""
        return [event for event in self.events if not any(event is old for old in before.events)]

    def face_down(self, seat: int) -> list[int]:
        return [place for place, card in enumerate(self.grids[seat]) if card is None]

    def flips_owed(self, seat: int) -> int:
        """Opening flips that a seat has yet to make."""
        return self.rules.opening_flips - sum(card is not None for card in self.grids[seat])

    def peeks_owed(self, seat: int) -> int:
        return self.rules.chosen_peeks - sum(owner == seat for owner, _ in self.peeked)

    def replaceable(self, seat: int) -> list[int]:
        if self.rules.swaps == "locked":
            return self.face_down(seat)
        return [place for place, card in enumerate(self.grids[seat]) if card is not GAP]

    def lies_face_up(self, seat: int, place: int) -> bool:
        """Whether a card that is swapped in here would."""
        return self.grids[seat][place] is not None if self.rules.swaps == "same" else self.rules.swaps != "down"

    def legal_moves(self, seat: int) -> list[Move]:
        if seat not in self.waiting_for:
            return []
        rules = self.rules
        if self.phase in (Phase.DRAWN, Phase.TAKEN):
            swaps = [swap(place) for place in self.replaceable(seat)]
            if self.phase is Phase.DRAWN:
                return [*swaps, DISCARD]
            return swaps if self.has_put_back else [*swaps, PUT_BACK]
        if self.phase is Phase.OPENING:
            return self._opening_moves(seat)
        flips = [flip(place) for place in self.face_down(seat)]
        if self.phase is Phase.FLIPPING:
            return [*flips, SKIP] if rules.may_skip_flip(len(flips)) else flips
        passes = [PASS] if rules.pass_ else []
        knocks = [KNOCK] if rules.knock and self.out is None else []
        return [DRAW, TAKE, *(flips if rules.flip_as_turn else []), *passes, *knocks]

    def _opening_moves(self, seat: int) -> list[Move]:
        if self.flips_owed(seat):
            return [flip(place) for place in self.face_down(seat) if self._fits_the_opening(seat, place)]
        if self.peeks_owed(seat):
            return [peek(place) for place in self.face_down(seat) if (seat, place) not in self.peeked]
        return [READY]

    def _fits_the_opening(self, seat: int, place: int) -> bool:
        shape = self.rules.opening_shape
        if shape == "any":
            return True
        grid = self.grids[seat]
        columns = self.rules.variant.columns
        is_beside_one = any(grid[place % columns :: columns])
        return not is_beside_one if shape == "apart" else is_beside_one or not any(grid)


class View(NamedTuple):
    """All that one seat knows. `totals` are from earlier holes, and `holes_left` come after this one."""

    board: Board
    seat: int
    grid: Grid
    held: Card | None = None
    totals: tuple[int, ...] = ()
    holes_left: int | None = None

    @property
    def legal_moves(self) -> list[Move]:
        return self.board.legal_moves(self.seat)

    @property
    def choices(self) -> list[Move]:
        """The legal moves that are real decisions: putting a card back only mends a slip."""
        return [move for move in self.legal_moves if move != PUT_BACK]
