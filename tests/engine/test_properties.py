"""What holds in every match, whatever its rules, table size and moves."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.board import Phase
from engine.cards import Card
from engine.match import Entry, Incident
from engine.moves import Action, IllegalMoveError, Move
from engine.rules import SEATS, Rules
from tests.support.holes import any_rules, match

EVERY_MOVE = [Move(action, place) for action in Action for place in (None, *range(-1, 13))]


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


def check_whole_match(rules, seats, seed):
    rng = random.Random(seed)
    state = start = match(seats, holes=2, rules=rules, seed=rng.randbytes(32))
    entries = []
    pack = Counter(rules.pack(seats))
    while not state.ending:
        hole = state.hole
        board = state.board
        if board.phase is Phase.OPENING and not any(cards_in(board.grids)):
            face_up = set()
            peeked = {(seat, place) for seat in range(seats) for place in (2, 3) if rules.variant.hidden_hands}
        assert Counter(cards_in((hole.cards, hole.stock, board.discards, hole.drawn, board.taken))) == pack
        for seat in range(seats):
            view = state.view(seat)
            assert {(s, p) for s, grid in enumerate(view.board.grids) for p, card in enumerate(grid) if card} == face_up
            assert {(seat, p) for p, card in enumerate(view.grid) if card} <= face_up | peeked
            assert view.held is None or seat == board.turn

        seat = rng.choice(state.waiting_for)
        legal = board.legal_moves(seat)
        if (wild := rng.choice(EVERY_MOVE)) not in legal:
            with pytest.raises(IllegalMoveError):
                state.apply(Entry(seat, wild))
        entry = Entry(seat, rng.choice(legal))
        if rng.random() < 0.02 and not state.seats[seat].played_by:
            entry = Entry(seat, rng.choice([Incident.TIMEOUT] * 4 + [Incident.LEAVE]))
        elif entry.act.place is not None:
            (peeked if rules.variant.hidden_hands else face_up).add((seat, entry.act.place))
        entries.append(entry)
        state = state.apply(entry)
        assert state.board.turns_played < (rules.turn_cap + 1) * seats + 1
    assert start.after(Entry.parse(str(entry)) for entry in entries) == state


@pytest.mark.parametrize("seats", SEATS)
@settings(max_examples=5)
@given(seed=st.integers(0, 2**32))
def test_six_card_keeps_every_card_hides_what_it_should_ends_and_replays(seats, seed):
    check_whole_match(Rules(), seats, seed)


@settings(max_examples=60)
@given(any_rules(), st.sampled_from(SEATS), st.integers(0, 2**32))
def test_so_does_every_valid_combination_of_rules(rules, seats, seed):
    check_whole_match(rules, seats, seed)
