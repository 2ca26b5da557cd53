"""What holds in every match, whatever its rules, table size and moves."""

import random
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.board import Phase
from engine.cards import Card
from engine.match import Entry, Incident
from engine.moves import Action, IllegalMoveError, Move
from engine.record import Record
from engine.rules import SEATS, Rules
from tests.support.holes import any_rules, match

EVERY_MOVE = [Move(action, place) for action in Action for place in (None, *range(-1, 13))]


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


class Witness:
    """Which cards lie face up, and which each owner may be shown, worked out from the moves alone."""

    def __init__(self, rules, seats):
        self.rules = rules
        self.face_up = set()
        row = range(rules.variant.size - rules.variant.columns, rules.variant.size) if rules.peek == "row" else ()
        self.seen = {(seat, place) for seat in range(seats) for place in row}
        self.fresh = set(self.seen)

    def note(self, seat, move, phase):
        slot = seat, move.place
        if phase is not Phase.OPENING and move.action.name in ("DRAW", "TAKE", "PASS", "KNOCK", "FLIP"):
            self.fresh = {each for each in self.fresh if each[0] != seat}
        if move.place is not None:
            self.seen.add(slot)
            self.fresh.add(slot)
        if move.action is Action.FLIP or (move.action is Action.SWAP and self.rules.swaps in ("up", "locked")):
            self.face_up.add(slot)
        elif move.action is Action.SWAP and self.rules.swaps == "down":
            self.face_up.discard(slot)

    @property
    def shown(self):
        return self.face_up | (self.seen if self.rules.remember else self.fresh)


def visible(grid, seat):
    return {(seat, place) for place, card in enumerate(grid) if card is not None}


def check_secrets(state, witness):
    for seat in range(len(state.seats)):
        view = state.view(seat)
        assert set().union(*(visible(grid, owner) for owner, grid in enumerate(view.board.grids))) == witness.face_up
        assert visible(view.grid, seat) == {slot for slot in witness.shown if slot[0] == seat}
        assert visible(state.memory(seat).grid, seat) == {slot for slot in witness.seen if slot[0] == seat}
        assert view.held is None or seat == view.board.turn
    for event in state.board.events[-1:]:
        assert event.placed is None or (event.seat, event.place) in witness.face_up


def check_whole_match(rules, seats, seed):
    rng = random.Random(seed)
    seats = min(seats, rules.most_seats)
    rules = rules.changed({"target": "25"}) if rules.target else rules
    secret = rng.randbytes(32)
    state = start = match(seats, holes=2, rules=rules, seed=secret)
    entries = []
    pack = Counter(rules.pack(seats))
    witnesses = defaultdict(lambda: Witness(rules, seats))
    while not state.ending and state.board.number < 3:
        hole = state.hole
        board = state.board
        assert Counter(cards_in((hole.cards, hole.stock, board.discards, hole.drawn, board.taken))) == pack
        check_secrets(state, witnesses[board.number])

        seat = rng.choice(state.waiting_for)
        legal = board.legal_moves(seat)
        if (wild := rng.choice(EVERY_MOVE)) not in legal:
            with pytest.raises(IllegalMoveError):
                state.apply(Entry(seat, wild))
        entry = Entry(seat, rng.choice(legal))
        if rng.random() < 0.02 and not state.seats[seat].played_by:
            entry = Entry(seat, rng.choice([Incident.TIMEOUT] * 4 + [Incident.LEAVE]))
        else:
            witnesses[board.number].note(seat, entry.act, board.phase)
        entries.append(entry)
        state = state.apply(entry)
        assert state.board.turns_played < (rules.turn_cap + 1) * seats + 1
    assert start.after(Entry.parse(str(entry)) for entry in entries) == state
    ending = [] if state.ending else [Entry(0, Incident.ABANDON)]
    record = Record(rules, 2, ["Ada"] * seats, [None] * seats, secret, entries + ending)
    assert Record.loads(record.dumps().encode()).start().after(entries) == state


@pytest.mark.parametrize("seats", SEATS)
@settings(max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_six_card_keeps_every_card_hides_what_it_should_ends_and_replays(seats, seed):
    check_whole_match(Rules(), seats, seed)


@settings(max_examples=120)
@given(any_rules(), st.sampled_from(SEATS), st.integers(0, 2**32))
def test_so_does_every_valid_combination_of_rules(rules, seats, seed):
    check_whole_match(rules, seats, seed)
