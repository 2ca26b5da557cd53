"""Holes between the network and a mix of styles, turned into examples to learn from."""

from typing import NamedTuple

import numpy as np

from benchmarks.training.tables import DISCARD, TAKEN, Tables
from engine.ai.counting import UNKNOWN, Flags, Floats, Ints, odds_of
from engine.ai.expectation import estimate
from engine.ai.features import RULES, Turns, describe
from engine.ai.network import Network

SELF_PLAY = 0.2
"""Divided by the seats, the share of tables at which the network plays every seat. At the rest it plays one."""
VARIED = 0.3
"""The share of tables whose other players are hasty, slow or careful. The rest are casual."""
MOST_HASTE = 2.5
BLUNDERS = 0.02
"""The share of moves made at random, so that the coach knows what bad moves cost."""
JITTER = 0.2
TRACE = 0.35
"""The λ of TD(λ): how much of the later surprises is passed back to a move."""


class Examples(NamedTuple):
    table: Floats
    ending: Floats
    margin: Floats


class _Step(NamedTuple):
    rows: Ints
    seat: int
    expected: Floats
    """The turn's value before the draw."""
    chosen: Examples


def play(network: Network, count: int, seats: int, rng: np.random.Generator) -> Examples:
    tables, steps = Tables(count, seats, rng), []
    learns = (np.arange(seats) == rng.integers(seats, size=(count, 1))) | (rng.random((count, 1)) < SELF_PLAY / seats)
    varied = rng.random((count, 1)) < VARIED
    haste = varied * rng.uniform(-MOST_HASTE, MOST_HASTE, (count, seats))
    careful = varied & (rng.random((count, seats)) < 0.5)
    live = np.arange(count)
    for turn in range(RULES.turn_cap * seats):
        seat = turn % seats
        live = np.intersect1d(live, tables.playing(seat))
        last = tables.someone_is_out(live)
        thinks = learns[live, seat] & ~last
        if len(rows := live[thinks]):
            steps.append(_network_turn(network, tables, rows, seat))
        if len(rows := live[~thinks]):
            in_style = ~last[~thinks]
            _lookahead_turn(tables, rows, seat, haste[rows, seat] * in_style, careful[rows, seat] & in_style)
    return _with_hindsight(steps, tables.margins())


def _network_turn(network: Network, tables: Tables, rows: Ints, seat: int) -> _Step:
    (turns, drawn), rng = tables.begin_turn(rows, seat), tables.rng
    features = describe(turns)
    margins = network.margins(features)
    from_stock, from_pile = _sources(turns, margins)
    noise = np.where(rng.random(len(rows)) < BLUNDERS, 100, JITTER)
    hands = np.where(from_pile - from_stock > noise * rng.normal(size=len(rows)), TAKEN, drawn)
    each = np.arange(len(rows))
    options = _best_options(margins[each, hands] + noise[:, None] * rng.normal(size=(len(rows), DISCARD + 1)), hands)
    tables.end_turn(rows, seat, hands, options)
    chosen = Examples(features.table, features.endings[each, hands, options], margins[each, hands, options])
    return _Step(rows, seat, np.maximum(from_stock, from_pile), chosen)


def _lookahead_turn(tables: Tables, rows: Ints, seat: int, haste: Floats, careful: Flags) -> None:
    """Casual play, but for paying `haste` strokes to turn up a card and, if `careful`, not going out from behind."""
    turns, drawn = tables.begin_turn(rows, seat)
    odds, each = odds_of(turns.unseen), np.arange(len(rows))
    found, face_down = estimate(turns.grids[:, 0], odds, RULES), (turns.grids[:, :1] == UNKNOWN)
    gains = found.gains + haste[:, None, None] * face_down
    wary = careful & (face_down.sum(axis=(1, 2)) == 1)
    to_beat = estimate(turns.grids[wary, 1:], odds[wary, None], RULES).scores.mean(axis=1)
    behind = found.gains[wary] < (found.scores[wary] - to_beat)[:, None, None]
    gains[wary] -= 100 * (behind & face_down[wary])
    values = np.pad(np.concatenate([gains, gains[each, None, turns.top]], axis=1), ((0, 0), (0, 0), (0, 1)))
    values[..., DISCARD] = 1e-6  # It keeps no card that gains nothing.
    from_stock, from_pile = _sources(turns, values)
    hands = np.where(from_pile > from_stock, TAKEN, drawn)
    tables.end_turn(rows, seat, hands, _best_options(values[each, hands], hands))


def _sources(turns: Turns, values: Floats) -> tuple[Floats, Floats]:
    """The value of drawing, and of taking."""
    from_stock = (odds_of(turns.unseen) * values[:, :TAKEN].max(axis=2)).sum(axis=1)
    return from_stock, values[:, TAKEN, :DISCARD].max(axis=1)


def _best_options(values: Floats, hands: Ints) -> Ints:
    options: Ints = np.where(hands == TAKEN, values[:, :DISCARD].argmax(axis=1), values.argmax(axis=1))
    return options


def _with_hindsight(steps: list[_Step], final: Floats) -> Examples:
    """Each ending should be worth what the seat's next turn was, before the luck of its draw and any blunder."""
    examples, later = [], final.astype(np.float32)
    for rows, seat, expected, chosen in reversed(steps):
        examples.append(chosen._replace(margin=later[rows, seat]))
        later[rows, seat] = expected + TRACE * (later[rows, seat] - chosen.margin)
    return joined(examples)


def joined(parts: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))
