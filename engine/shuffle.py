"""Shuffles that follow from a match's seed, and stay the same in every Python."""

import hashlib
import hmac
from collections.abc import Sequence
from itertools import count

from engine.cards import Card

SEED_BYTES = 32

DealerDraw = tuple[dict[int, Card], ...]
"""The card that each seat drew, in each round. The last round has one highest card."""


def shuffled(cards: Sequence[Card], seed: bytes, hole: int, shuffle: int) -> tuple[Card, ...]:
    """Sort the cards by HMAC-SHA256 of `hole/shuffle/index`. The first card is the top one."""
    order = sorted(range(len(cards)), key=lambda n: hmac.digest(seed, b"%d/%d/%d" % (hole, shuffle, n), "sha256"))
    return tuple(cards[n] for n in order)


def seed_hash(seed: bytes) -> str:
    """The commitment that players see before the first deal."""
    return hashlib.sha256(seed).hexdigest()


def draw_for_dealer(cards: Sequence[Card], seats: int, seed: bytes) -> tuple[int, DealerDraw]:
    drawing = list(range(seats))
    rounds = []
    for attempt in count():
        drawn = dict(zip(drawing, shuffled(cards, seed, 0, attempt), strict=False))
        rounds.append(drawn)
        highest = max(card.rank for card in drawn.values())
        drawing = [seat for seat, card in drawn.items() if card.rank is highest]
        if len(drawing) == 1:
            break
    return drawing[0], tuple(rounds)
