"""One hole, from the deal to the score."""

from typing import NamedTuple, Self, TypeVar

from engine.board import Board, Deed, Event, Phase, View
from engine.cards import GAP, Card, Grid, Slot
from engine.moves import Action, IllegalMoveError, Move, Reason
from engine.rules import Rules
from engine.scoring import columns, hole_scores, leaves, score
from engine.shuffle import shuffled

EVENTS_IN_A_TURN = 4
"""At most: a reshuffle, a discard, a flip, and a column that leaves. A board keeps a whole round of them."""
_STARTS_A_TURN = (Action.DRAW, Action.TAKE, Action.PASS, Action.KNOCK, Action.FLIP)

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _with_slot(grids: tuple[Grid, ...], seat: int, place: int, slot: Slot) -> tuple[Grid, ...]:
    return replaced(grids, seat, replaced(grids[seat], place, slot))


class Hole(NamedTuple):
    """The board, and the secrets behind it. The first card of the stock is the top one."""

    board: Board
    cards: tuple[Grid, ...]
    known: tuple[Grid, ...]
    """By seat: what it has seen of its own grid."""
    stock: tuple[Card, ...]
    seed: bytes
    drawn: Card | None = None
    shuffles: int = 1
    covered: frozenset[tuple[int, int]] = frozenset()
    """The seat and place of each card that its owner has seen, and must now remember."""

    def __repr__(self) -> str:
        return f"<Hole at {self.board.position}>"  # Keeps the seed and hidden cards out of logs.

    @classmethod
    def deal(
        cls, rules: Rules, seats: int, seed: bytes, number: int = 1, dealer: int = 0, last_out: int | None = None
    ) -> Self:
        variant = rules.variant
        deck = shuffled(rules.pack(seats), seed, number, 0)
        size = variant.size
        cards = tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats))
        upcard = deck[seats * size]
        stock = deck[seats * size + 1 :]
        unseen = size - variant.columns if rules.peek == "row" else size
        first = last_out if variant.finisher_begins and last_out is not None else (dealer + 1) % seats
        board = Board(
            rules,
            grids=((None,) * size,) * seats,
            discards=(upcard,),
            stock=len(stock),
            phase=Phase.OPENING,
            turn=first,
            number=number,
            dealer=dealer,
            opening=frozenset(range(seats)),
            highest_begins=variant.finisher_begins and last_out is None,
        )
        return cls(board, cards, tuple((None,) * unseen + grid[unseen:] for grid in cards), stock, seed)

    def view(self, seat: int) -> View:
        """All that a seat may be shown."""
        view = self.memory(seat)
        if not self.covered:
            return view
        grid = tuple(None if (seat, place) in self.covered else card for place, card in enumerate(view.grid))
        return view._replace(grid=grid)

    def memory(self, seat: int) -> View:
        """The seat's view with every card that it has seen, even if the rules no longer let it be shown."""
        held = (self.drawn or self.board.taken) if seat == self.board.turn else None
        return View(self.board, seat, self.known[seat], held)

    @property
    def scores(self) -> tuple[int, ...]:
        rules = self.board.rules
        return hole_scores([score(grid, rules) for grid in self.cards], self.board.out, rules)

    def play(self, seat: int, move: Move) -> Self:
        """The hole after a move. Raises `IllegalMoveError` if the move is not allowed."""
        board = self.board
        if move not in board.legal_moves(seat):
            raise IllegalMoveError(_why_not(board, seat))
        if board.phase is Phase.OPENING:
            return self._open(seat, move)
        hole = self._cover(seat) if move.action in _STARTS_A_TURN and not board.rules.remember else self
        return hole._with(step=board.step + 1)._take_turn(seat, move)

    def _open(self, seat: int, move: Move) -> Self:
        hole = self
        match move:
            case Move(Action.FLIP, int(place)):
                hole = self._turn_up(seat, place)
            case Move(Action.PEEK, int(place)):
                hole = self._see(seat, place)._with(peeked=self.board.peeked | {(seat, place)})
        if hole.board.flips_owed(seat) or hole.board.peeks_owed(seat):
            return hole
        hole = hole._with(opening=hole.board.opening - {seat})
        return hole if hole.board.opening else hole._begin()

    def _begin(self) -> Self:
        board = self.board
        seats = range(board.seats)
        hole = self._with(phase=Phase.CHOOSING, step=1, highest_begins=False)
        if board.highest_begins:
            hole = hole._with(turn=max(seats, key=lambda seat: score(board.grids[seat], board.rules)))
        for seat in seats:
            hole = hole._clear(seat)
        return hole

    def _take_turn(self, seat: int, move: Move) -> Self:
        board = self.board
        match move:
            case Move(Action.DRAW):
                hole = self._replace(drawn=self.stock[0], stock=self.stock[1:])
                return hole._with(phase=Phase.DRAWN, stock=board.stock - 1)
            case Move(Action.TAKE):
                return self._with(phase=Phase.TAKEN, taken=board.discards[-1], discards=board.discards[:-1])
            case Move(Action.PUT_BACK):
                return self._to_pile(self._held)._with(phase=Phase.CHOOSING, has_put_back=True)
            case Move(Action.SWAP, int(place)):
                return self._swap(seat, place)._clear(seat)._end_turn()
            case Move(Action.DISCARD):
                hole = self._to_pile(self._held)._tell(Event(seat, Deed.DISCARDED, discarded=self._held))
                return hole._end_turn() if board.rules.flip_on_discard == "no" else hole._with(phase=Phase.FLIPPING)
            case Move(Action.FLIP, int(place)):
                event = Event(seat, Deed.FLIPPED, place, placed=self.card(seat, place))
                return self._turn_up(seat, place)._tell(event)._clear(seat)._end_turn()
            case Move(Action.PASS):
                return self._tell(Event(seat, Deed.PASSED))._end_turn()
            case Move(Action.KNOCK):
                return self._with(out=seat)._tell(Event(seat, Deed.KNOCKED))._end_turn()
            case _:
                return self._end_turn()

    @property
    def _held(self) -> Card:
        held = self.drawn or self.board.taken
        assert held is not None
        return held

    def card(self, seat: int, place: int) -> Card:
        card = self.cards[seat][place]
        assert card
        return card

    def _swap(self, seat: int, place: int) -> Self:
        new = self._held
        old = self.card(seat, place)
        deed = Deed.DREW_AND_SWAPPED if self.drawn else Deed.TOOK_AND_SWAPPED
        shown = new if self.board.lies_face_up(seat, place) else None
        hole = self._replace(cards=_with_slot(self.cards, seat, place, new))._to_pile(old)
        return hole._see(seat, place)._show(seat, place, shown)._tell(Event(seat, deed, place, shown, old))

    def _clear(self, seat: int) -> Self:
        """Send to the pile each of a seat's columns that the rules take out of its grid."""
        rules = self.board.rules
        hole = self
        for column in columns(rules) if rules.sets == "leave" else ():
            if leaves([self.board.grids[seat][place] for place in column], rules):
                for place in column:
                    hole = hole._to_pile(self.card(seat, place))
                    hole = hole._replace(cards=_with_slot(hole.cards, seat, place, GAP))._turn_up(seat, place)
                hole = hole._tell(Event(seat, Deed.CLEARED, column[0], discarded=self.card(seat, column[0])))
        return hole

    def _cover(self, seat: int) -> Self:
        seen = {(seat, place) for place in self.board.face_down(seat) if self.known[seat][place]}
        return self._replace(covered=self.covered | seen)

    def _see(self, seat: int, place: int) -> Self:
        known = _with_slot(self.known, seat, place, self.cards[seat][place])
        return self._replace(known=known, covered=self.covered - {(seat, place)})

    def _show(self, seat: int, place: int, shown: Slot) -> Self:
        return self._with(grids=_with_slot(self.board.grids, seat, place, shown))

    def _turn_up(self, seat: int, place: int) -> Self:
        return self._see(seat, place)._show(seat, place, self.cards[seat][place])

    def _to_pile(self, card: Card) -> Self:
        """Put a card on the discard pile, which leaves the hand empty."""
        return self._replace(drawn=None)._with(taken=None, discards=(*self.board.discards, card))

    def _end_turn(self) -> Self:
        board = self.board
        out = board.turn if board.out is None and None not in board.grids[board.turn] else board.out
        following = (board.turn + 1) % board.seats
        hole = self._with(out=out, turns_played=board.turns_played + 1, has_put_back=False)
        over = hole.board.rounds_left <= 0 if out is None else following == out or not board.rules.last_turn
        if over:
            return hole._replace(known=self.cards, covered=frozenset())._with(phase=Phase.OVER, grids=self.cards)
        hole = hole._with(phase=Phase.CHOOSING, turn=following)
        return hole if hole.stock else hole._reshuffle()

    def _reshuffle(self) -> Self:
        board = self.board
        deck = shuffled(board.discards, self.seed, board.number, self.shuffles)
        hole = self._replace(stock=deck[1:], shuffles=self.shuffles + 1)
        return hole._with(discards=deck[:1], stock=len(deck) - 1)._tell(Event(board.turn, Deed.RESHUFFLED))

    def _tell(self, event: Event) -> Self:
        return self._with(events=(*self.board.events, event)[-EVENTS_IN_A_TURN * self.board.seats :])

    def _with(self, **changes: object) -> Self:
        return self._replace(board=self.board._replace(**changes))  # type: ignore[arg-type]


def _why_not(board: Board, seat: int) -> Reason:
    if board.phase is Phase.OVER:
        return Reason.OVER
    if seat in board.waiting_for:
        return Reason.NOT_ALLOWED_NOW
    return Reason.OTHERS_STILL_OPENING if board.phase is Phase.OPENING else Reason.NOT_YOUR_TURN
