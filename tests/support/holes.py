"""Holes and matches that are set up by hand, or played out at random."""

import random
from contextlib import suppress

from hypothesis import strategies as st

from engine.board import Phase
from engine.cards import Rank
from engine.hole import Hole
from engine.match import Entry, Match
from engine.moves import Move
from engine.notation import parse_cards, parse_grid
from engine.rules import CARD_VALUES, HOUSE_RULES, ConflictError, Rules
from engine.variants import VARIANTS

SEED = bytes(range(32))
UNNAMED_VALUES = {
    "four_of_a_kind": ("-10", "-33"),
    "six_of_a_kind": ("0", "-15"),
    "finisher_penalty": ("10", "3"),
    "target": ("100", "25"),
    "going_out_bonus": ("-5", "-2"),
    "lowest_bonus": ("-3", "-20"),
    "wild": ("Joker", "K+Joker", "2+9"),
}
FAMILY_RULES = [
    "six jokers=no last_turn=no",
    "nine jokers=no last_turn=no",
    "six jokers=no",
    "four lines=none remember=no",
    "eight opening_shape=column flip_on_discard=but_last",
    "six jokers=no decks=2 flip_on_discard=optional",
    "eight J=11 Q=12 flip_on_discard=but_last six_of_a_kind=-15",
    "nine decks=1 jokers=no 2=2 J=11 Q=12 opening_shape=apart sets=leave",
    "four J=0 5=0 K=10 lines=none remember=no",
    "four peek=2 swaps=locked knock=no last_turn=no",
    "four peek=no opening=2 swaps=same pass=yes last_turn=no jokers=yes lines=anywhere K=2 Q=2 J=0 A=-1",
    "six jokers=no 2=2 opening=0 peek=2 swaps=down knock=yes",
    "four peek=2 swaps=up knock=no flip_on_discard=forced last_turn=no lines=anywhere 5=-5 four_of_a_kind=-30",
    "four jokers=yes Joker=-1 J=0 peek=2 lines=none",
    "four peek=2 remember=no pass=yes lines=none",
    "four jokers=yes Joker=0 wild=K+Joker lines=anywhere remember=no",
    "nine decks=3",
]
"""Ways in which people play at home."""


def rules(variant="six", **settings):
    return Rules.of(variant, settings)


def hole(*grids, stock="9c 9d 9h 9s", discards="5c", rules=None):
    """A hole in play, with seat 0 to move. A card in brackets is face down."""
    rules = rules or Rules()
    deck = rules.variant.deck
    cards = tuple(parse_grid(grid.replace("(", "").replace(")", ""), deck) for grid in grids)
    shown = tuple(parse_grid(" ".join("?" if "(" in word else word for word in grid.split()), deck) for grid in grids)
    dealt = Hole.deal(rules, len(grids), SEED, dealer=len(grids) - 1)
    board = dealt.board._replace(
        grids=shown,
        discards=parse_cards(discards, deck),
        stock=len(stock.split()),
        phase=Phase.CHOOSING,
        opening=frozenset(),
        highest_begins=False,
    )
    return dealt._replace(board=board, cards=cards, known=shown, stock=parse_cards(stock, deck))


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


def random_rules(rng, variant=None):
    """Valid rules: a few house rules or many, with any values."""
    chosen = Rules.of(variant or rng.choice(list(VARIANTS)))
    share = rng.choice([0.2, 0.5, 0.9])
    names = [name for name in HOUSE_RULES if rng.random() < share]
    wishes = {name: rng.choice([*HOUSE_RULES[name], *UNNAMED_VALUES.get(name, ())]) for name in names}
    wishes |= {str(rank): str(rng.choice(CARD_VALUES)) for rank in rng.sample(list(Rank), rng.choice([0, 0, 2, 5]))}
    for name, value in [*wishes.items()] * 2:
        with suppress(ConflictError):
            chosen = chosen.changed({name: value})
    return chosen


def any_rules():
    return st.integers(0, 2**32).map(lambda seed: random_rules(random.Random(seed)))
