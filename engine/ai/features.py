"""What the network is told about six-card turns. The first axis of every array runs over the turns.

A turn ends with a hand and an option. The hand is any of the 14 ranks from the stock, or the top discard. It goes to
one of the six places; or to the pile; or, under rules that flip, to the pile while one of the six is turned up.
Any change here, or to `potential`, needs the networks to be trained again.
"""

from typing import NamedTuple

import numpy as np

from engine.ai.counting import RANKS, UNKNOWN, Floats, Ints, odds_of
from engine.ai.expectation import estimate
from engine.ai.potential import column_table
from engine.cards import Rank
from engine.rules import SEATS, Rules

RULES = Rules()
SIZE, COLUMNS = RULES.variant.size, RULES.variant.columns
STROKES = 10
"""Strokes are divided by this, to keep the network's inputs and output near 1."""

_KINDS_OF_COLUMN = (RANKS + 1) * (RANKS + 2) // 2
_VALUES = np.array(RULES.values, np.float32)
_LOWER_BY = np.maximum(_VALUES - _VALUES[:, None], 0)
"""By new rank and old."""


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
    """By turn, hand and option."""
    leads: Floats | float = 0.0
    """By turn, hand and option: the margin to expect if the grids were scored as they stand."""


def describe(turns: Turns) -> Features:
    """Starts from what each rival would do with each rank, which tells their pace and what a discard gives them."""
    odds, rivals = odds_of(turns.unseen), turns.grids[:, 1:]
    found = estimate(rivals, odds[:, None], RULES)
    gains = found.best_gains()
    turns_up = np.take_along_axis(rivals == UNKNOWN, found.gains.argmax(axis=-1), axis=-1) & (gains > 0)
    from_stock, pace = (gains * odds[:, None]).sum(axis=-1), (turns_up * odds[:, None]).sum(axis=-1)
    outlooks = np.stack([found.scores / STROKES, from_stock / 2, pace], axis=-1)
    outlooks = np.concatenate([outlooks, _potentials(turns, rivals)], axis=-1)
    unpaired = _one_hot(np.where(rivals == np.roll(rivals, COLUMNS, -1), UNKNOWN, rivals), RANKS).max(axis=-2)
    gift = np.maximum(gains[:, 0] - from_stock[:, :1], 0)
    hurry = (gift > 0) * (turns_up[:, 0] - pace[:, :1])
    as_discard = np.stack([gift / 4, gift > 0, hurry, unpaired[:, 0], unpaired[:, 1:].sum(axis=1)], axis=-1)
    parts, scores = _endings(turns, odds, as_discard, unpaired)
    leads = found.scores.mean(axis=1, dtype=np.float32)[:, None, None] - scores
    endings = np.concatenate([*parts, leads[..., None] / STROKES], axis=-1)
    return Features(_table(turns, odds, outlooks), endings, leads)


def _table(turns: Turns, odds: Floats, outlooks: Floats) -> Floats:
    """The rivals' grids, the size of the table and the stock, and the count. Odd factors only centre and scale."""
    rivals, seats = turns.grids[:, 1:], turns.grids.shape[1]
    face_down = (rivals == UNKNOWN).sum(axis=-1)
    each = np.concatenate([outlooks, _one_hot(face_down, SIZE)], axis=-1)
    by_seat = np.zeros((len(each), SEATS[-1] - 1, each.shape[-1]))
    by_seat[:, : seats - 1] = each
    columns = _column_counts(rivals)
    unseen = turns.unseen.sum(axis=-1)
    stock = unseen - (turns.grids == UNKNOWN).sum(axis=(1, 2))
    parts = [
        columns[:, 0],
        columns.mean(axis=1),
        by_seat.reshape(len(each), -1),
        each.mean(axis=1),
        _one_hot(face_down.min(axis=1), SIZE),
        _one_hot(np.full(len(each), seats - SEATS[0]), len(SEATS)),
        _one_hot(stock, 3),
        (odds * RANKS - 1) / 2,
        odds @ _VALUES - _VALUES.mean(),
        (odds @ _LOWER_BY - _LOWER_BY.mean(axis=0))[:, [Rank.ACE, Rank.FIVE]] * 2,
        np.minimum(stock / seats, 4) / 4,
        unseen / len(turns.rules.pack(seats)) * 4 - 2,
        np.full(len(each), not turns.rules.jokers),
    ]
    return np.column_stack(parts).astype(np.float32)


def _endings(turns: Turns, odds_now: Floats, as_discard: Floats, unpaired: Floats) -> tuple[list[Floats], Floats]:
    """Our grid afterwards and the card that we leave on the pile, and that grid's expected score."""
    mine, count = turns.grids[:, 0], len(turns.top)
    options = SIZE + 1 if turns.rules.flip_on_discard == "no" else 2 * SIZE + 1
    swaps, flips = np.eye(options, SIZE, dtype=bool), np.eye(options, SIZE, -SIZE - 1, dtype=bool)
    hands = np.column_stack([np.tile(np.arange(RANKS), (count, 1)), turns.top])[..., None]
    grids = np.where(swaps, hands[..., None], mine[:, None, None])
    discards = np.where(swaps.any(axis=1), (mine @ swaps.T)[:, None], hands)
    odds = odds_of(np.maximum(turns.unseen[:, None] - np.eye(RANKS + 1, RANKS, dtype=int), 0)).astype(np.float32)
    # A discard that was face down counts at its odds.
    as_discard = np.concatenate([as_discard, odds_now[:, None] @ as_discard], axis=1, dtype=np.float32)
    face_down = (mine == UNKNOWN).astype(int) @ ~(swaps | flips).T
    prospects = _prospects(grids, odds, unpaired)
    parts = [
        _column_counts(grids),
        _for_every_hand(_one_hot(face_down, SIZE)),
        _one_hot(discards, RANKS + 1),
        as_discard[np.arange(count)[:, None, None], discards],
        prospects,
        _potentials(turns, grids),
    ]
    if flips.any():
        partners = np.roll(mine, COLUMNS, axis=1) @ flips.T
        parts.append(_for_every_hand(_one_hot(partners, RANKS + 1) * flips.any(axis=1)[:, None]))
    return parts, prospects[..., 0] * STROKES


def _for_every_hand(by_option: Floats) -> Floats:
    return np.broadcast_to(by_option[:, None], (len(by_option), RANKS + 1, *by_option.shape[1:]))


def _prospects(grids: Ints, odds: Floats, unpaired: Floats) -> Floats:
    """Our expected score, and the strokes that pairs would save, weighed by where the matching cards are."""
    cards = np.ascontiguousarray(np.moveaxis(grids, -1, 0))  # Places first, as numpy is slow along a short last axis.
    partners = np.roll(cards, COLUMNS, axis=0)
    index = cards + (RANKS + 1) * np.arange(odds[..., 0].size).reshape(*odds.shape[:2], 1)

    def look_up(by_rank: Floats, unknown: Floats | float = 0.0) -> Floats:
        table = np.empty((*odds.shape[:2], RANKS + 1), np.float32)
        table[..., :RANKS], table[..., UNKNOWN] = by_rank, unknown
        return table.take(index)

    values, chances = look_up(_VALUES, odds @ _VALUES), look_up(odds * (np.arange(RANKS) != Rank.JOKER))
    paired, half_known = (cards == partners) & (cards != UNKNOWN) & (cards != Rank.JOKER), partners == UNKNOWN
    points = values * (~paired - 2 * chances * half_known)
    saved = np.maximum(points + np.roll(points, COLUMNS, axis=0), 0)
    twins = sum(cards == np.roll(cards, shift, axis=0) for shift in (1, 2)) * (cards != UNKNOWN)
    lower = look_up(odds @ _LOWER_BY, ((odds @ _LOWER_BY) * odds).sum(axis=-1)) * ~paired
    parts = [
        points / STROKES,
        lower / STROKES,
        saved * chances * half_known,
        saved * chances * ~half_known,
        saved * look_up(unpaired[:, None, -1]) / STROKES,
        saved * look_up(unpaired.sum(axis=1, keepdims=True)) / STROKES,
        saved * twins / STROKES,
    ]
    return np.stack([*(part.sum(axis=0) for part in parts), lower.max(axis=0) / 4], axis=-1, dtype=np.float32)


def _potentials(turns: Turns, grids: Ints) -> Floats:
    """What grids should save in a short hole, in a long one, and at two turns for each card of the quickest rival."""
    table = column_table(RULES)
    likely = 2 * (turns.grids[:, 1:] == UNKNOWN).sum(axis=-1).min(axis=1).reshape(-1, *[1] * (grids.ndim - 2))
    columns = [(grids[..., n] * (RANKS + 1) + grids[..., n + COLUMNS]) * table.shape[-1] for n in range(COLUMNS)]
    saved = [sum(table.take(column + left) for column in columns) for left in (2, 10, likely)]
    scaled: Floats = np.stack(saved, axis=-1) / STROKES
    return scaled


def _column_counts(grids: Ints) -> Floats:
    """How many columns of each kind a grid has, in whatever order, and whichever way up."""
    tops, bottoms = grids[..., :COLUMNS], grids[..., COLUMNS:]
    low, high = np.minimum(tops, bottoms), np.maximum(tops, bottoms)
    kinds = (high * (high + 1) // 2 + low).reshape(-1, COLUMNS)
    counts, rows = np.zeros((len(kinds), _KINDS_OF_COLUMN), np.float32), np.arange(len(kinds))
    for column in kinds.T:
        counts[rows, column] += 1
    return counts.reshape(*grids.shape[:-1], -1)


def _one_hot(numbers: Ints, length: int) -> Floats:
    """All zeros for a number that is too high."""
    return np.eye(length + 1, length, dtype=np.float32).take(numbers, axis=0, mode="clip")
