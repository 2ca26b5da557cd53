"""A grid of four cards in which places do not matter is small enough to work out whole."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np

from engine.ai.counting import Floats, Ints, odds_of, pack_counts
from engine.cards import Card, Rank
from engine.rules import SEATS, Rules
from engine.scoring import score

SIZE = 4
USEFUL_DISCARDS = 0.5
"""The share of turns on which the top discard is as good as a card from the stock."""

_UNSEEN = len(Rank)
_HANDS = np.array(list(combinations_with_replacement(range(_UNSEEN + 1), SIZE)))
"""Every grid, with its cards in order, so that unseen ones are last."""


def is_small(rules: Rules) -> bool:
    return rules.variant.size == SIZE and rules.lines in ("anywhere", "none")


def hand_of(grids: Ints) -> Ints:
    """By grid: its row in the tables of this module."""
    cards = np.sort(grids % (_UNSEEN + 1), axis=-1)
    rows: Ints = _rows()[tuple(np.moveaxis(cards, -1, 0))]
    return rows


@cache
def _rows() -> Ints:
    rows = np.zeros((_UNSEEN + 1,) * SIZE, np.int16)
    rows[tuple(_HANDS.T)] = np.arange(len(_HANDS))
    return rows


@cache
def _after_swap() -> Ints:
    """By hand, place and rank: the hand that the swap leaves."""
    in_place = np.eye(SIZE, dtype=bool)[:, None, :]
    return hand_of(np.where(in_place, np.arange(_UNSEEN)[:, None], _HANDS[:, None, None, :]))


@lru_cache(maxsize=16)  # 300 KB each.
def savings(rules: Rules, most_turns: int) -> Floats:
    """By hand and number of turns: the strokes that the best play should save."""
    odds = odds_of(pack_counts(rules, SEATS[0]))
    is_replaceable = (_HANDS == _UNSEEN) | (rules.swaps != "locked")
    scores = [_scores(rules, odds)]
    for _ in range(most_turns):
        now = scores[-1]
        by_rank = np.where(is_replaceable[..., None], now[_after_swap()], np.inf).min(axis=1)
        drawing = np.minimum(by_rank, now[:, None]) @ odds
        choosing = np.minimum(by_rank, drawing[:, None]) @ odds
        scores.append(drawing + USEFUL_DISCARDS * (choosing - drawing))
    return (scores[0][:, None] - np.stack(scores, axis=-1)).astype(np.float32)


def _scores(rules: Rules, odds: Floats) -> Floats:
    unseen = (_HANDS == _UNSEEN).sum(axis=1)
    scores = np.zeros(len(_HANDS))
    scores[unseen == 0] = [
        score(tuple(Card(Rank(rank)) for rank in hand), rules) for hand in _HANDS[unseen == 0].tolist()
    ]
    for number in range(1, SIZE + 1):
        scores[unseen == number] = scores[_after_swap()[unseen == number, -1]] @ odds
    return scores
