"""Holes and matches that are set up by hand, or played out at random."""

import random

from hypothesis import strategies as st

from engine.board import Phase
from engine.hole import Hole
from engine.match import Entry, Match
from engine.moves import Move
from engine.notation import parse_cards, parse_grid
from engine.rules import CARD_VALUES, HOUSE_RULES, ConflictError, Rules
from engine.variants import VARIANTS

SEED = bytes(range(32))


def rules(variant="six", **settings):
    return Rules.of(variant, settings)


def hole(*grids, stock="9c 9d 9h 9s", discards="5c", rules=None):
    """A hole in play, with seat 0 to move. A card in brackets is face down."""
    cards = tuple(parse_grid(grid.replace("(", "").replace(")", "")) for grid in grids)
    shown = tuple(parse_grid(" ".join("?" if "(" in word else word for word in grid.split())) for grid in grids)
    dealt = Hole.deal(rules or Rules(), len(grids), SEED, dealer=len(grids) - 1)
    board = dealt.board._replace(
        grids=shown, discards=parse_cards(discards), stock=len(stock.split()), phase=Phase.CHOOSING, opening=frozenset()
    )
    return dealt._replace(board=board, cards=cards, known=shown, stock=parse_cards(stock))


def play(hole, *moves):
    """Each move is made by whoever is to move."""
    for move in moves:
        hole = hole.play(hole.board.waiting_for[0], Move.parse(move))
    return hole


def match(seats=2, holes=2, levels=(), rules=None, seed=SEED):
    return Match.start(rules or Rules(), holes, [None] * seats + list(levels), seed)


def random_entries(match, seed=0, until=lambda match: False):
    rng = random.Random(seed)
    entries = []
    while not match.ending and not until(match):
        seat = rng.choice(match.waiting_for)
        entries.append(Entry(seat, rng.choice(match.board.legal_moves(seat))))
        match = match.apply(entries[-1])
    return entries


def advance(match, until=lambda match: False):
    return match.after(random_entries(match, until=until))


@st.composite
def any_rules(draw):
    chosen = Rules.of(draw(st.sampled_from(list(VARIANTS))))
    wishes = {name: draw(st.sampled_from(list(choices))) for name, choices in HOUSE_RULES.items()}
    wishes |= draw(st.dictionaries(st.sampled_from(["Joker", "2", "J", "K"]), st.sampled_from(CARD_VALUES).map(str)))
    for name, value in wishes.items():
        try:
            chosen = chosen.changed({name: value})
        except ConflictError:
            continue
    return chosen
