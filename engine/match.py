"""A match: its rules, seats and seed, and the list of entries from which all else follows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self

from engine.board import Board, Phase, View
from engine.hole import Hole, replaced
from engine.moves import IllegalMoveError, Move, Reason
from engine.rules import HOLES, SEATS, Rules
from engine.seats import Cpu, Seat
from engine.shuffle import DealerDraw, draw_for_dealer


class Incident(StrEnum):
    """What can happen in a match besides a move. The last two concern the whole table, whatever seat they name."""

    TIMEOUT = auto()
    BACK = auto()
    LEAVE = auto()
    STOP = auto()
    ABANDON = auto()
    VOID = auto()


class Ending(StrEnum):
    PLAYED_OUT = auto()
    STOPPED = auto()
    ABANDONED = auto()
    VOIDED = auto()


class Entry(NamedTuple):
    """One step of a match. It is written as the seat, counted from 1, and what it did: `2 swap 5`, `1 leave`."""

    seat: int
    act: Move | Incident

    def __str__(self) -> str:
        return f"{self.seat + 1} {self.act}"

    @classmethod
    def parse(cls, text: str) -> Self:
        seat, _, act = text.partition(" ")
        return cls(int(seat) - 1, Incident(act) if act in tuple(Incident) else Move.parse(act))


class HoleResult(NamedTuple):
    board: Board
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Match:
    holes: int
    seats: tuple[Seat, ...]
    dealer_draw: DealerDraw = field(hash=False)
    hole: Hole
    results: tuple[HoleResult, ...] = ()
    entries: int = 0
    ending: Ending | None = None

    @classmethod
    def start(cls, rules: Rules, holes: int, levels: Sequence[Cpu | None], seed: bytes) -> Self:
        """Deal the first hole. `levels` has a CPU player for each seat, or None for a person."""
        if len(levels) not in SEATS or holes not in HOLES:
            raise ValueError(f"A match has {SEATS[0]} to {SEATS[-1]} seats and {HOLES[0]} to {HOLES[-1]} holes.")
        if len(levels) > rules.most_seats:
            raise ValueError(f"These rules have cards for {rules.most_seats} seats at most.")
        dealer, draw = draw_for_dealer(rules.pack(len(levels)), len(levels), seed)
        hole = Hole.deal(rules, len(levels), seed, 1, dealer)
        return cls(HOLES[-1] if rules.target else holes, tuple(map(Seat, levels)), draw, hole)

    @property
    def board(self) -> Board:
        return self.hole.board

    @property
    def rules(self) -> Rules:
        return self.hole.board.rules

    @property
    def totals(self) -> tuple[int, ...]:
        if not self.results:
            return (0,) * len(self.seats)
        return tuple(map(sum, zip(*(result.scores for result in self.results), strict=True)))

    @property
    def people(self) -> list[int]:
        """The seats of the people who have not left."""
        return [number for number, seat in enumerate(self.seats) if not (seat.level or seat.left)]

    @property
    def paused(self) -> bool:
        """Whether every person is away, and no turn is left half played."""
        people = [self.seats[number] for number in self.people]
        return bool(people) and all(seat.away and not seat.late for seat in people)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return () if self.ending else self.board.waiting_for

    def may_stop(self, seat: int) -> bool:
        """Whether this is the last person left of several."""
        return self.people == [seat] and any(other.left for other in self.seats)

    def view(self, seat: int) -> View:
        """All that a seat may be shown."""
        return self.hole.view(seat)._replace(totals=self.totals, holes_left=self.holes - self.board.number)

    def memory(self, seat: int) -> View:
        """All that a seat has seen. With `remember=no` that is more, and only for a CPU player or the coach."""
        return self.view(seat)._replace(grid=self.hole.known[seat])

    def apply(self, entry: Entry) -> Self:
        """The match after an entry. Raises `IllegalMoveError` if the entry is not allowed."""
        if self.ending:
            raise IllegalMoveError(Reason.OVER)
        if entry.seat not in range(len(self.seats)):
            raise IllegalMoveError(Reason.NOT_ALLOWED_NOW)
        if isinstance(entry.act, Move):
            return self._play(entry.seat, entry.act)
        return replace(self._note(entry.seat, entry.act), entries=self.entries + 1)

    def after(self, entries: Iterable[Entry]) -> Self:
        match = self
        for entry in entries:
            match = match.apply(entry)
        return match

    def steps(self, entries: Iterable[Entry]) -> Iterator[tuple[Self, Entry, Self]]:
        """Yield the match before each entry, the entry, and the match after it."""
        before = self
        for entry in entries:
            after = before.apply(entry)
            yield before, entry, after
            before = after

    def _play(self, number: int, move: Move) -> Self:
        before = self.board
        hole = self.hole.play(number, move)
        seat = self.seats[number]
        if not seat.level:
            if seat.played_by:
                hole = _marked_as_stand_in(hole, before)
            if before.phase is not Phase.OPENING and not seat.started and (seat.late or not seat.gone):
                seat = seat._replace(started=True)
            if hole.board.turns_played > before.turns_played or before.opening != hole.board.opening:
                seat = _after_turn(seat)
        match = replace(self, hole=hole, seats=replaced(self.seats, number, seat), entries=self.entries + 1)
        return match._next_hole() if hole.board.phase is Phase.OVER else match

    def _next_hole(self) -> Self:
        board = self.board
        index = len(self.results)
        seats = tuple(
            seat._replace(own_turns=0, holes_played=seat.holes_played + (index,) * (seat.own_turns >= 0))
            if not seat.level
            else seat
            for seat in self.seats
        )
        match = replace(self, seats=seats, results=(*self.results, HoleResult(board, self.hole.scores)))
        target = self.rules.target
        if board.number == self.holes or (target and max(match.totals) >= target):
            return replace(match, ending=Ending.PLAYED_OUT)
        dealer = (board.dealer + 1) % board.seats
        hole = Hole.deal(self.rules, board.seats, self.hole.seed, board.number + 1, dealer, board.out)
        return replace(match, hole=hole)

    def _note(self, number: int, incident: Incident) -> Self:
        seat = self.seats[number]
        match incident:
            case Incident.TIMEOUT if not seat.played_by and number in self.waiting_for:
                return self._with_seat(number, seat._replace(late=True, missed=seat.missed + 1))
            case Incident.BACK if seat.away:
                return self._with_seat(number, seat._replace(missed=0))
            case Incident.LEAVE if number in self.people:
                match = self._with_seat(number, self._having_left(seat)._replace(absent=seat.late))
                return match if match.people else replace(match, ending=Ending.ABANDONED)
            case Incident.STOP if number in self.people and any(other.left for other in self.seats):
                return replace(self._with_seat(number, seat._replace(missed=0)), ending=Ending.STOPPED)
            case Incident.ABANDON:
                seats = tuple(s if s.level or s.left else self._having_left(s) for s in self.seats)
                return replace(self, seats=seats, ending=Ending.ABANDONED)
            case Incident.VOID:
                return replace(self, ending=Ending.VOIDED)
        raise IllegalMoveError(Reason.NOT_ALLOWED_NOW)

    def _having_left(self, seat: Seat) -> Seat:
        return seat._replace(left_at=self.entries, left_in=len(self.results))

    def _with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=replaced(self.seats, number, seat))


def _after_turn(seat: Seat) -> Seat:
    if seat.played_by:
        return seat._replace(late=False, own_turns=seat.own_turns - 1)
    return seat._replace(missed=0, own_turns=seat.own_turns + 1)


def _marked_as_stand_in(hole: Hole, before: Board) -> Hole:
    events = hole.board.events
    new = [event._replace(stand_in=True) for event in hole.board.events_since(before)]
    return hole._replace(board=hole.board._replace(events=(*events[: len(events) - len(new)], *new)))
