"""Every kind of column in Number Golf, and tables about them. The order of a column's cards makes no difference."""

from itertools import combinations_with_replacement, permutations

import numpy as np

from engine.ai.counting import GONE, UNKNOWN, Ints

VALUES = np.arange(-2, 13, dtype=np.float32)
RANKS = len(VALUES)
ROWS = 3
COLUMNS = 4
SIZE = ROWS * COLUMNS
STROKES = 10
"""Strokes are divided by this, to keep a network's inputs and output near 1."""
CLEARED = 0
"""The kind of a column that has left, or is about to."""

_ALL = combinations_with_replacement([UNKNOWN, *range(RANKS)], ROWS)
_CARDS = np.array([(GONE,) * ROWS, *(cards for cards in _ALL if len(set(cards)) > 1 or UNKNOWN in cards)])
KIND = np.full((RANKS + 2,) * ROWS, CLEARED)
"""By a column's three cards. UNKNOWN and GONE count from the end."""
for _order in permutations(_CARDS.T):
    KIND[_order] = np.arange(len(_CARDS))

FACE_DOWN = (_CARDS == UNKNOWN).sum(axis=1)
_DOWN = FACE_DOWN[:, None]
_SHOWN = (_CARDS[..., None] == np.arange(RANKS)).sum(axis=1)
_SET_CHANCE = (_SHOWN + _DOWN == ROWS) * float(RANKS) ** (1 - _DOWN)  # That any other face-down cards match.
_SCORES = (_SHOWN @ VALUES)[:, None] + (_DOWN - ROWS * _SET_CHANCE) * VALUES
_USUAL_SCORE = _SCORES.mean(axis=1)
_PAIRS = (_SHOWN == 2) * _USUAL_SCORE[:, None]
_SINGLES = (_SHOWN == 1) * np.maximum(VALUES, 0)
BY_RANK = np.stack([_SCORES, _PAIRS, _SINGLES], axis=1).astype(np.float32)
"""By kind, three rows to weigh by the odds: its score, what a third card would save, and its unpaired cards."""

_SWAPPED = KIND[np.arange(RANKS), np.roll(_CARDS, 1, axis=1)[..., None], np.roll(_CARDS, 2, axis=1)[..., None]]
_SAVED = _USUAL_SCORE[:, None, None] - _USUAL_SCORE[_SWAPPED]
GAINS = np.stack([_SAVED.max(axis=1), _SAVED[:, 0] * (_DOWN > 0)], axis=1).astype(np.float32)  # UNKNOWN sorts first.
"""By kind, two rows by rank: what it saves at once in its best place, and on a face-down card."""

_HAS_PAIR = (_SHOWN == 2).any(axis=1)
_AT_LEAST = (_SHOWN == 1)[:, ::-1].cumsum(axis=1)[:, ::-1]  # By rank: the unpaired cards that are no lower.
_SHAPE = [np.arange(1, ROWS + 1) == _DOWN, _CARDS[:, 0] == GONE, _HAS_PAIR, _HAS_PAIR * FACE_DOWN]
SUMMARY = np.column_stack([*_SHAPE, _AT_LEAST[:, 3::2], _PAIRS.sum(axis=1) / STROKES]).astype(np.float32) / 2
"""By kind: what the network is told about a rival's column."""
_DETAIL = [_AT_LEAST / 2, _SHOWN == 2, _USUAL_SCORE / STROKES, _PAIRS.sum(axis=1) / STROKES, np.ones(len(_CARDS))]
TRAITS = np.column_stack([*_SHAPE, *_DETAIL]).astype(np.float32)
"""By kind: what it is told about one of the mover's."""


def kinds_of(grids: Ints) -> Ints:
    """The last axis goes from places to columns."""
    kinds: Ints = KIND[tuple(np.split(grids, ROWS, axis=-1))]
    return kinds


def kinds_after(grids: Ints, hands: Ints) -> Ints:
    """By grid, hand and place: the kind of that place's column after a swap."""
    above = np.roll(grids, COLUMNS, axis=1)[:, None]
    below = np.roll(grids, -COLUMNS, axis=1)[:, None]
    kinds: Ints = KIND[hands[..., None], above, below]
    return kinds
