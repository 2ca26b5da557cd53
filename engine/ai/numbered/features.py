"""What the network is told about turns. The first axis of every array runs over the turns.

However a turn ends, one place gets a face-up card and one card is left on the pile, so those are described apart.
A hand is any of the 15 ranks from the unseen cards, then the card on offer. Odd factors only scale.
Any change here or to `columns` needs the network to be trained again.
"""

from typing import NamedTuple

import numpy as np

from engine.ai.counting import UNKNOWN, Flags, Floats, Ints, chance_of_lead, odds_of
from engine.ai.numbered import columns
from engine.ai.numbered.columns import CLEARED, COLUMNS, RANKS, SIZE, STROKES

NOBODY = -1
CARD_VARIANCE = 18
"""What a face-down card adds to the variance of a final score."""
TURN_VARIANCE = 8
"""The same for a rival's next turn."""
LEAST_VARIANCE = 0.01

_DRAWN = np.eye(RANKS + 1, RANKS, dtype=int)
_COLUMN = np.arange(SIZE) % COLUMNS
_OTHER_COLUMNS = (_COLUMN[:, None] + np.arange(1, COLUMNS)) % COLUMNS
_FEW = np.array([1, 2, 3, 4, 5, 7, 9])
"""The network is told whether a grid has fewer cards face down than each of these."""


class Turns(NamedTuple):
    """Turns at tables of one size."""

    grids: Ints
    """By seat and place: the mover's first, then the rest in playing order."""
    unseen: Ints
    on_offer: Ints
    out: Ints
    """The rival who has gone out, where the next player is 0, or NOBODY."""


class Features(NamedTuple):
    table: Floats
    """What is the same however the turn ends."""
    grids: Floats
    """By hand and place: our grid with that card face up in that place."""
    changed: Ints
    """By hand and place: the kind of that place's column. Kinds are blank if we have no further turn."""
    unchanged: Ints
    """By place: the kinds of the other three."""
    leads: Floats
    """By hand and place: the margin to expect if we had no further turn."""
    discards: Floats
    """By whether we go out, and by rank: what that card on the pile offers the next player."""


class _Rivals(NamedTuple):
    """By turn and rival."""

    face_down: Ints
    scores: Floats
    """After their next turn, if they have one."""
    variances: Floats
    wants: Floats
    """Four rows by rank: what it saves them at once and on a face-down card, their pairs, and their unpaired cards."""
    summary: Floats


def describe(turns: Turns) -> Features:
    odds = odds_of(np.maximum(turns.unseen[:, None] - _DRAWN, 0)).astype(np.float32)
    rivals = _rivals(turns, odds[:, -1])
    face_down = face_down_after(turns)
    goes_on = (face_down > 0) & (turns.out == NOBODY)[:, None]
    kinds = columns.kinds_of(turns.grids[:, 0])
    changed = columns.kinds_after(turns.grids[:, 0], hands_of(turns))
    outlook = _outlook(changed, odds, rivals)
    outlook += _outlook(kinds[:, None], odds, rivals)[:, :, _OTHER_COLUMNS].sum(axis=3)
    leads, race = _race(turns, outlook[..., 0], face_down[:, None], rivals)
    by_place = np.dstack([face_down[..., None] < _FEW, goes_on])
    grids = _joined(leads.shape, [race, outlook[..., 1:] * goes_on[:, None, :, None], by_place[:, None]])
    return Features(
        table=_table(turns, odds[:, -1], rivals),
        grids=grids,
        changed=np.where(goes_on[:, None], changed, CLEARED),
        unchanged=np.where(goes_on[..., None], kinds[:, _OTHER_COLUMNS], CLEARED),
        leads=leads,
        discards=_discards(turns, odds[:, -1], rivals),
    )


def hands_of(turns: Turns) -> Ints:
    return np.column_stack([np.tile(np.arange(RANKS), (len(turns.on_offer), 1)), turns.on_offer])


def face_down_after(turns: Turns) -> Ints:
    """By place: how many of our cards are face down once that one is face up."""
    is_down = turns.grids[:, 0] == UNKNOWN
    left: Ints = is_down.sum(axis=1, keepdims=True) - is_down
    return left


def _rivals(turns: Turns, odds: Floats) -> _Rivals:
    kinds = columns.kinds_of(turns.grids[:, 1:])
    face_down = columns.FACE_DOWN[kinds].sum(axis=2)
    by_rank = columns.BY_RANK[kinds].sum(axis=2)
    wants = np.concatenate([np.maximum(columns.GAINS[kinds].max(axis=2), 0), by_rank[:, :, 1:]], axis=2)
    hopes = np.einsum("tswr,tr->tsw", wants, odds)
    plays = (turns.out == NOBODY)[:, None] | (np.arange(kinds.shape[1]) < turns.out[:, None])
    scores = np.einsum("tsr,tr->ts", by_rank[:, :, 0], odds) - plays * hopes[..., 0]
    variances = (CARD_VARIANCE * face_down + TURN_VARIANCE * plays + LEAST_VARIANCE).astype(np.float32)
    parts = [scores / STROKES / 2 - 1, hopes / 3, plays, face_down[..., None] < _FEW, face_down / SIZE]
    summary = np.dstack([*parts, columns.SUMMARY[kinds].sum(axis=2)])
    return _Rivals(face_down, scores, variances, wants, summary)


def _table(turns: Turns, odds: Floats, rivals: _Rivals) -> Floats:
    """The next, previous, quickest, lowest and average rival, the size of the table and the stock, and the count."""
    count, seats, _ = turns.grids.shape
    each = np.arange(count)
    stock = turns.unseen.sum(axis=1) - (turns.grids == UNKNOWN).sum(axis=(1, 2))
    parts = [
        rivals.summary[:, 0],
        rivals.summary[:, -1],
        rivals.summary[each, _quickest(turns, rivals)],
        rivals.summary[each, rivals.scores.argmin(axis=1)],
        rivals.summary.mean(axis=1),
        np.tile(np.arange(2, 7) <= seats, (count, 1)),
        np.minimum(stock / seats / STROKES, 1),
        (odds * RANKS - 1) / 2,
        odds @ columns.VALUES - columns.VALUES.mean(),
        turns.out != NOBODY,
    ]
    return np.column_stack(parts).astype(np.float32)


def _quickest(turns: Turns, rivals: _Rivals) -> Ints:
    """The rival who is out, or else nearest to it."""
    return np.where(turns.out == NOBODY, rivals.face_down.argmin(axis=1), turns.out)


def _outlook(kinds: Ints, odds: Floats, rivals: _Rivals) -> Floats:
    """By hand and column: its score, then its pairs and unpaired cards, weighed by the odds and by who holds them."""
    by_rank = columns.BY_RANK[kinds]
    by_odds = by_rank.reshape(*kinds.shape[:2], -1, RANKS) @ odds[..., None]
    held = np.stack([rivals.wants[:, 0, 2], rivals.wants[:, -1, 2], rivals.wants[:, :, 3].mean(axis=1)], axis=-1)
    by_holder = (by_rank.reshape(len(kinds), -1, RANKS) @ (held / 200)).reshape(*kinds.shape, -1)
    shape = (*odds.shape[:2], kinds.shape[2])
    return _joined(shape, [by_odds.reshape(*shape, -1), by_holder[..., 3:]])


def _race(turns: Turns, scores: Floats, face_down: Ints, rivals: _Rivals) -> tuple[Floats, Floats]:
    """By hand and place: our lead with doubling, and who would be doubled if we or the quickest rival went out."""
    variance = (CARD_VARIANCE * face_down).astype(np.float32)
    theirs = rivals.scores.T[..., None, None]
    their_variances = rivals.variances.T[..., None, None]
    is_lowest = _is_below(scores, theirs, variance + their_variances).prod(axis=0)
    our_penalty = (1 - is_lowest) * np.maximum(scores, 0)

    is_quickest: Flags = np.arange(len(theirs))[:, None, None, None] == _quickest(turns, rivals)[:, None, None]
    to_beat = (theirs * is_quickest).sum(axis=0)
    its_variance = (their_variances * is_quickest).sum(axis=0)
    beats_others = np.maximum(_is_below(to_beat, theirs, its_variance + their_variances), is_quickest).prod(axis=0)
    escapes = beats_others * _is_below(to_beat, scores, its_variance + variance)
    their_penalty = (1 - escapes) * np.maximum(to_beat, 0) / len(theirs)

    is_open = (turns.out == NOBODY)[:, None, None]
    gap = theirs.mean(axis=0) - scores
    leads = gap - our_penalty * (is_open & (face_down == 0)) + their_penalty * ~is_open
    strokes = np.stack([scores / 2 - STROKES, gap, theirs.min(axis=0) - scores, our_penalty / 2, their_penalty])
    return leads, np.moveaxis(np.concatenate([strokes / STROKES, [is_lowest, escapes]]), 0, -1)


def _is_below(score: Floats, other: Floats, variance: Floats) -> Floats:
    """The chance that a score ends strictly below another."""
    return chance_of_lead(other - score - 0.5, 1.2 * np.sqrt(variance))


def _discards(turns: Turns, odds: Floats, rivals: _Rivals) -> Floats:
    """Of our own grid it is told only whether a card that hastens the end suits us, and whether that end is near."""
    wants = rivals.wants[:, 0].swapaxes(1, 2)
    over_a_draw = np.maximum(wants - odds[:, None] @ wants, 0)
    turns_up = (over_a_draw[..., :1] > 0) & (wants[..., 1:2] == wants[..., :1])
    ours = columns.BY_RANK[columns.kinds_of(turns.grids[:, 0]), 0].sum(axis=1)
    lead = np.tanh((rivals.scores[:, 0] - (ours * odds).sum(axis=1)) / STROKES)[:, None, None]
    is_late = (turns.grids[:, 0] == UNKNOWN).sum(axis=1)[:, None, None] < 4
    parts = [wants / STROKES, over_a_draw / 4, turns_up, turns_up * lead, over_a_draw * is_late / 4, odds * RANKS - 1]
    by_rank = np.dstack(parts)[:, None]
    height = np.tri(RANKS) / 2
    goes_out = np.arange(2)[:, None, None]
    return _joined((len(odds), 2, RANKS), [by_rank, height, goes_out])


def _joined(shape: tuple[int, ...], parts: list[Floats | Ints]) -> Floats:
    """Spread each part over this shape, and put them side by side."""
    whole = [np.broadcast_to(part, (*shape, part.shape[-1])) for part in parts]
    return np.concatenate(whole, axis=-1, dtype=np.float32)
