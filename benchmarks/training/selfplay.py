"""Holes that the network plays against itself and a mix of styles, turned into examples to learn from."""

from typing import NamedTuple

import numpy as np

from benchmarks.training.tables import DISCARD, TAKEN, Tables
from engine.ai.columns import UNKNOWN
from engine.ai.counting import Flags, Floats, Ints, odds_of
from engine.ai.expectation import estimate
from engine.ai.features import Features, Turns, describe
from engine.ai.network import Network

VARIED = 0.15
"""Of the tables that are not self-play, the share whose players are hasty, slow or careful. The rest are casual."""
MOST_HASTE = 2.5
BLUNDERS = 0.02
"""The share of moves made at random, so that the coach knows what bad moves cost."""
JITTER = 0.2
TRACE = 0.5
"""The λ of TD(λ): how much of the later surprises is passed back to a move."""
LASTING = 0.7
"""The share of a casual player's luck that still shows at the end of the hole."""
TURNS_AT_ONCE = 96
TURNS_IN_CACHE = 6
"""A network is much slower on more turns than the processor's cache has room for."""


class Examples(NamedTuple):
    table: Floats
    ending: Floats
    columns: Ints
    gain: Floats
    """What the rest of the hole adds to the ending's lead."""


class _Step(NamedTuple):
    """One seat's turn at some of the tables."""

    rows: Ints
    seat: int
    luck: Floats
    """What the move was worth, less what was to be expected of the turn. Blunders count as bad luck."""
    chosen: Examples | None = None
    """The network's ending and its forecast. None for another player's turn."""
    leads: Floats | float = 0.0


def play(network: Network, tables: Tables, self_play: float) -> Examples:
    """The network plays every seat at some tables and one at the rest, so that `self_play` of its seats face itself."""
    rng = tables.rng
    count = len(tables.top)
    seats = tables.seats
    steps = []
    plays_all = rng.random((count, 1)) < self_play / (self_play + seats * (1 - self_play))
    learns = plays_all | (np.arange(seats) == rng.integers(seats, size=(count, 1)))
    varied = rng.random((count, 1)) < VARIED
    haste = varied * rng.uniform(-MOST_HASTE, MOST_HASTE, (count, seats))
    careful = varied & (rng.random((count, seats)) < 0.5)
    live = np.arange(count)
    for turn in range(tables.rules.turn_cap * seats):
        seat = turn % seats
        live = np.intersect1d(live, tables.playing(seat))
        last = tables.someone_is_out(live)
        thinks = learns[live, seat] & ~last
        for start in range(0, thinks.sum(), TURNS_AT_ONCE):
            steps.append(_network_turn(network, tables, live[thinks][start : start + TURNS_AT_ONCE], seat))
        if len(rows := live[~thinks]):
            in_style = ~last[~thinks]
            luck = _casual_turn(tables, rows, seat, haste[rows, seat] * in_style, careful[rows, seat] & in_style)
            steps.append(_Step(rows, seat, luck * np.where(in_style, LASTING, 1)))
    return _with_hindsight(steps, tables.margins())


def _network_turn(network: Network, tables: Tables, rows: Ints, seat: int) -> _Step:
    (turns, drawn) = tables.begin_turn(rows, seat)
    rng = tables.rng
    features = describe(turns)
    each = np.arange(len(rows))
    margins = np.where(tables.allowed(turns), _margins(network, features), -np.inf)
    from_stock, from_pile = _sources(turns, margins)
    noise = np.where(rng.random(len(rows)) < BLUNDERS, 100, JITTER)
    hands = np.where(from_pile - from_stock > noise * rng.normal(size=len(rows)), TAKEN, drawn)
    options = rng.normal(margins[each, hands], noise[:, None]).argmax(axis=1)
    played = each, hands, options
    luck = margins[played] - _expected(turns, margins, tables.top_was_hidden[rows])
    tables.end_turn(rows, seat, hands, options)
    leads = np.asarray(features.leads)[played]
    columns = np.column_stack([np.broadcast_to(column, margins.shape)[played] for column in features.columns])
    chosen = Examples(features.table, features.endings[played], columns, margins[played] - leads)
    return _Step(rows, seat, luck, chosen, leads)


def _margins(network: Network, features: Features) -> Floats:
    table, endings, columns, leads = features
    few = [slice(start, start + TURNS_IN_CACHE) for start in range(0, len(table), TURNS_IN_CACHE)]
    parts = [Features(table[rows], endings[rows], [column[rows] for column in columns]) for rows in few]
    return leads + np.concatenate([network.margins(part) for part in parts])


def _casual_turn(tables: Tables, rows: Ints, seat: int, haste: Floats, careful: Flags) -> Floats:
    """Pays `haste` strokes to turn up a card and, if `careful`, does not go out from behind. Returns its luck."""
    turns, drawn = tables.begin_turn(rows, seat)
    odds = odds_of(turns.unseen)
    each = np.arange(len(rows))
    allowed = tables.allowed(turns)
    found = estimate(turns.grids[:, 0], odds, turns.rules)
    face_down = turns.grids[:, :1] == UNKNOWN
    gains = found.gains + haste[:, None, None] * face_down
    wary = careful & (face_down.sum(axis=(1, 2)) == 1)
    to_beat = estimate(turns.grids[wary, 1:], odds[wary, None], turns.rules).scores.mean(axis=1)
    behind = found.gains[wary] < (found.scores[wary] - to_beat)[:, None, None]
    gains[wary] -= 100 * (behind & face_down[wary])
    values = np.full(allowed.shape, 1e-6)  # It keeps no card that gains nothing.
    values[..., :DISCARD] = np.concatenate([gains, gains[each, None, turns.top]], axis=1)
    values[~allowed] = -np.inf
    from_stock, from_pile = _sources(turns, values)
    hands = np.where(from_pile > from_stock, TAKEN, drawn)
    luck: Floats = values[each, hands].max(axis=1) - _expected(turns, values, tables.top_was_hidden[rows])
    tables.end_turn(rows, seat, hands, values[each, hands].argmax(axis=1))
    return luck


def _sources(turns: Turns, values: Floats) -> tuple[Floats, Floats]:
    """The value of drawing, and of taking."""
    by_hand = values.max(axis=2)
    return (odds_of(turns.unseen) * by_hand[:, :TAKEN]).sum(axis=1), by_hand[:, TAKEN]


def _expected(turns: Turns, values: Floats, top_was_hidden: Flags) -> Floats:
    """A turn's value before the draw. If the top discard came from face down, it is also before that was seen."""
    from_stock, from_pile = _sources(turns, values)
    known_top = np.maximum(from_stock, from_pile)
    other_tops = np.maximum(from_stock[:, None], values[:, :TAKEN, :DISCARD].max(axis=2))
    any_top = ((turns.unseen * other_tops).sum(axis=1) + known_top) / (turns.unseen.sum(axis=1) + 1)
    return np.where(top_was_hidden, any_top, known_top)


def _with_hindsight(steps: list[_Step], final: Floats) -> Examples:
    """Each ending should be worth what came of it, less everyone's luck since, which is most of the noise."""
    examples = []
    later = final.astype(np.float32)
    seats = final.shape[1]
    for rows, seat, luck, chosen, leads in reversed(steps):
        if chosen:
            examples.append(chosen._replace(gain=later[rows, seat] - leads))
            later[rows, seat] += (1 - TRACE) * (leads + chosen.gain - later[rows, seat])
        later[rows] -= luck[:, None] * np.where(np.arange(seats) == seat, 1, -1 / (seats - 1))
    return joined(examples)


def joined(parts: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))
