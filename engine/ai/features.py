"""What the networks are told about six-card turns. The first axis of every array runs over the turns.

A turn ends with a hand and an option. The hand is any of the 14 ranks from the stock, or the top discard. It goes to
one of the six places; or to the pile; or, under rules that flip, to the pile while one of the six is turned up.
Any change here, to `columns` or to `potential` needs the networks to be trained again. Odd factors only scale.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.ai.columns import KINDS, RANKS, UNKNOWN, from_network, kind_of, standard_columns
from engine.ai.counting import Floats, Ints, odds_of
from engine.ai.expectation import estimate
from engine.rules import SEATS, Rules

RULES = Rules()
SIZE = RULES.variant.size
COLUMNS = RULES.variant.columns
STROKES = 10
"""Strokes are divided by this, to keep a network's inputs and output near 1."""

_VALUES = np.array(RULES.values, np.float32)
_DRAWN = np.eye(RANKS + 1, RANKS, dtype=int)
"""By hand: the card that it takes from the unseen ones."""


class Turns(NamedTuple):
    """Turns about to begin, at tables of one size."""

    grids: Ints
    """By turn, seat and place: the mover's first, then the rest in playing order."""
    unseen: Ints
    top: Ints
    rules: Rules = RULES


class Features(NamedTuple):
    table: Floats
    """By turn: what is the same however it ends."""
    endings: Floats
    """By turn, hand and option, as are the rest."""
    columns: Sequence[Ints] = ()
    """The kinds of our columns: the one that the option touches, then the two that are the same for every hand."""
    leads: Floats | float = 0.0
    """The margin to expect if each rival had one more turn and we had none."""


class _Rivals(NamedTuple):
    """Arrays about the other players, indexed first by turn and rival."""

    columns: Ints
    face_down: Ints
    scores: Floats
    """By hand, as the card that we draw is one that they cannot have."""
    gains: Floats
    """By rank: what it would save them at once."""
    turns_up: Floats
    """By rank: whether they would put it on a face-down card."""
    uses: Floats
    unpaired: Floats
    """By rank: whether they show one that is not in a pair."""


def describe(turns: Turns) -> Features:
    odds = odds_of(np.maximum(turns.unseen[:, None] - _DRAWN, 0)).astype(np.float32)
    rivals = _rivals(turns.grids[:, 1:], odds)
    return Features(_table(turns, odds[:, -1], rivals), *_endings(turns, odds, rivals))


def _rivals(grids: Ints, odds: Floats) -> _Rivals:
    tables = standard_columns()
    found = estimate(from_network(grids), odds[:, -1:], RULES)
    columns = kind_of(grids[..., :COLUMNS], grids[..., COLUMNS:])
    gains = found.best_gains().astype(np.float32)
    turns_up = np.take_along_axis(grids == UNKNOWN, found.gains.argmax(axis=-1), axis=-1) & (gains > 0)
    unpaired = _one_hot(np.where(grids == np.roll(grids, COLUMNS, -1), UNKNOWN, grids), RANKS).max(axis=-2)
    scores = tables.scores[columns].sum(axis=2) @ odds.swapaxes(1, 2)
    uses = tables.uses[columns].max(axis=2)
    return _Rivals(columns, (grids == UNKNOWN).sum(axis=-1), scores, gains, turns_up.astype(np.float32), uses, unpaired)


def _table(turns: Turns, odds: Floats, rivals: _Rivals) -> Floats:
    """The next, previous, quickest and average rival, the size of the table and the stock, and the count."""
    count, seats, _ = turns.grids.shape
    by_rank = np.concatenate([rivals.gains[:, :, None] / 2, rivals.turns_up[:, :, None], rivals.uses / 2], axis=2)
    outlooks = [
        rivals.scores[..., -1:] / STROKES,
        (by_rank @ odds[:, None, :, None])[..., 0],
        sum(_potentials(column, rivals) for column in np.moveaxis(rivals.columns, -1, 0)),
        _one_hot(rivals.face_down, SIZE),
    ]
    each = np.concatenate(outlooks, axis=-1)
    pack = len(turns.rules.pack(seats))
    stock = turns.unseen.sum(axis=-1) - (turns.grids == UNKNOWN).sum(axis=(1, 2))
    parts = [
        _one_hot(rivals.columns[:, 0], KINDS).sum(axis=1),
        each[:, 0],
        each[:, -1],
        each[np.arange(count), rivals.face_down.argmin(axis=1)],
        each.mean(axis=1),
        _one_hot(np.full(count, seats - SEATS[0]), len(SEATS)),
        _one_hot(stock, 3),
        (odds * RANKS - 1) / 2,
        odds @ _VALUES - _VALUES.mean(),
        np.minimum(stock / seats, 4) / 4,
        np.minimum((pack - seats * SIZE - stock) / seats / 4, 3) - 1,
        np.full(count, not turns.rules.jokers),
    ]
    return np.column_stack(parts).astype(np.float32)


def _endings(turns: Turns, odds: Floats, rivals: _Rivals) -> tuple[Floats, list[Ints], Floats]:
    """Our grid afterwards, the card that we leave on the pile, and what our draw takes from the next player."""
    mine = turns.grids[:, 0]
    count = len(turns.top)
    options = np.arange(SIZE + 1 if turns.rules.flip_on_discard == "no" else 2 * SIZE + 1)
    places = options % (SIZE + 1) % SIZE
    swaps = options < SIZE
    flips = options > SIZE
    hands = np.column_stack([np.tile(np.arange(RANKS), (count, 1)), turns.top])[..., None]
    olds = mine[:, None, places]
    partners = mine[:, None, (places + COLUMNS) % SIZE]
    kinds = kind_of(mine[:, None, :COLUMNS], mine[:, None, COLUMNS:])
    columns = [kind_of(np.where(swaps, hands, olds), partners), *(kinds[..., (places + n) % COLUMNS] for n in (1, 2))]
    face_down = (mine == UNKNOWN).sum(axis=1)[:, None, None] - (olds == UNKNOWN) * (swaps | flips)
    by_discard = _as_discard(odds[:, -1], rivals)
    discarded = by_discard[np.arange(count)[:, None, None], np.where(swaps, olds, hands)]
    by_rank = standard_columns().scores
    scores = (by_rank[columns[0]] + (by_rank[columns[1]] + by_rank[columns[2]])) @ odds[..., None]
    theirs = (rivals.scores - rivals.gains @ odds.swapaxes(1, 2)).mean(axis=1)
    leads = theirs[..., None] - scores[..., 0] - discarded[..., 0] * 4 / (turns.grids.shape[1] - 1)
    parts = [
        discarded,
        _one_hot(face_down, SIZE),
        scores / STROKES,
        leads[..., None] / STROKES,
        _potentials(columns[0], rivals) + (_potentials(columns[1], rivals) + _potentials(columns[2], rivals)),
        *_prospects(columns, odds, rivals, by_discard[:, :RANKS, 0]),
        ((odds - odds[:, -1:]) @ rivals.uses[:, 0].swapaxes(1, 2))[:, :, None],
    ]
    if flips.any():
        parts.append(_one_hot(partners, RANKS + 1) * flips[:, None])
    endings = np.concatenate([np.broadcast_to(part, (*leads.shape, part.shape[-1])) for part in parts], axis=-1)
    return endings, columns, leads


def _as_discard(odds: Floats, rivals: _Rivals) -> Floats:
    """By turn and card: how much better it serves the next player than the stock, first of all at once."""
    gains = np.concatenate([rivals.gains[:, :1], rivals.uses[:, 0, 1:3]], axis=1)
    gifts = np.maximum(gains - gains @ odds[..., None], 0)
    turns_up = rivals.turns_up[:, :1]
    is_wanted = gifts[:, :1] > 0
    hurry = is_wanted * (turns_up - turns_up @ odds[..., None])
    parts = [gifts / 4, is_wanted, hurry, rivals.unpaired[:, :1], rivals.unpaired[:, 1:].sum(axis=1, keepdims=True)]
    known = np.concatenate(parts, axis=1).swapaxes(1, 2)
    by_card = np.concatenate([known, odds[:, None] @ known], axis=1)  # One that was face down counts at its odds.
    which = np.broadcast_to(np.eye(RANKS + 1, dtype=np.float32), (len(odds), RANKS + 1, RANKS + 1))
    return np.concatenate([by_card, which], axis=-1)


def _prospects(columns: Sequence[Ints], odds: Floats, rivals: _Rivals, gifts: Floats) -> list[Floats]:
    """Our uses for each rank, weighed by its odds, by whether it may be thrown to us, and by who holds or wants it."""
    table = standard_columns().uses
    uses = np.maximum(table[columns[0]], np.maximum(table[columns[1]], table[columns[2]]))
    thrown = odds[:, -1] * (rivals.uses[:, -1, 1] < 1)
    weights = np.stack([thrown, rivals.unpaired.mean(axis=1) / STROKES, gifts / STROKES / 2], axis=-1)
    from_stock = uses.reshape(*odds.shape[:2], -1, RANKS) @ (odds[..., None] / 2)
    from_rivals = uses.reshape(len(odds), -1, RANKS) @ weights
    return [part.reshape(*columns[0].shape, -1) for part in (from_stock, from_rivals)]


def _potentials(columns: Ints, rivals: _Rivals) -> Floats:
    """What columns should save in a short hole, and at two turns for each card of the quickest rival."""
    likely = 2 * rivals.face_down.min(axis=1).reshape(-1, *[1] * (columns.ndim - 1))
    table = standard_columns().potentials
    scaled: Floats = np.stack([table[columns, 2], table[columns, likely]], axis=-1) / STROKES
    return scaled


def _one_hot(numbers: Ints, length: int) -> Floats:
    """All zeros for a number that is too high."""
    return np.eye(length + 1, length, dtype=np.float32).take(numbers, axis=0, mode="clip")
