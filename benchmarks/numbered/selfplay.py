"""Holes that the network plays against itself and its sparring partners, turned into examples to learn from."""

from typing import NamedTuple

import numpy as np

from benchmarks.numbered.partners import Styles
from benchmarks.numbered.tables import TAKEN, Tables
from engine.ai.counting import GONE, UNKNOWN, Flags, Floats, Ints, odds_of
from engine.ai.numbered.columns import SIZE
from engine.ai.numbered.features import Features, Turns, describe, face_down_after
from engine.ai.numbered.network import Network
from engine.ai.numbered.options import swaps_and_flips

MOST_ROUNDS = 45
BLUNDERS = 0.03
"""The share of moves made almost at random, so that the coach knows what bad moves cost."""
BLUNDER = 8
JITTER = 0.25
TRACE = 0.6
"""The λ of TD(λ): how much of the later surprises is passed back to a move."""
LASTING = 0.75
"""The share of a partner's luck that still shows at the end of the hole."""
TURNS_AT_ONCE = 128
TURNS_IN_CACHE = 6
"""A network is much slower on more turns than the processor's cache has room for."""


class Examples(NamedTuple):
    """The features of the one way in which each turn ended."""

    features: Features
    is_followed: Flags
    """Whether the next player has a turn in which to use our discard."""
    margins: Floats


class _Step(NamedTuple):
    """One seat's turn at some of the tables."""

    rows: Ints
    seat: int
    luck: Floats
    """What came of the turn, less what was to be expected. Blunders count as bad luck."""
    forecast: Examples | None = None
    """None for a partner's turn."""


class _Ending(NamedTuple):
    hands: Ints
    """The hand that is now face up in the place: after a flip, the rank that was turned up."""
    places: Ints
    goes_out: Ints
    tops: Ints
    values: Floats
    luck: Floats


def examples(network: Network, tables: Tables, self_play: float) -> Examples:
    """The network plays every seat at some tables and one at the rest, so that `self_play` of its seats face itself."""
    count = len(tables.top)
    seats = tables.seats
    plays_all = tables.rng.random((count, 1)) < self_play / (self_play + seats * (1 - self_play))
    steps = _play(network, tables, plays_all | _one_seat_each(tables), explores=True)
    return _with_hindsight(steps, tables.margins())


def leads(network: Network, tables: Tables) -> Floats:
    """By table: the network's margin over sparring partners, less everyone's luck."""
    is_network = _one_seat_each(tables)
    steps = _play(network, tables, is_network, explores=False)
    margins = tables.margins()
    for step in steps:
        _take_out_luck(margins, step)
    return margins[is_network]


def _one_seat_each(tables: Tables) -> Flags:
    return np.arange(tables.seats) == np.arange(len(tables.top))[:, None] % tables.seats


def _play(network: Network, tables: Tables, is_network: Flags, explores: bool) -> list[_Step]:
    styles = Styles.random(len(is_network), tables.rng)
    live = np.arange(len(is_network))
    steps = []
    for turn in range(MOST_ROUNDS * tables.seats):
        seat = turn % tables.seats
        live = live[tables.out[live] != seat]
        for rows in _in_batches(live[is_network[live, seat]]):
            steps.append(_network_turn(network, tables, rows, seat, explores))
        for rows in _in_batches(live[~is_network[live, seat]]):
            turns, drawn = tables.begin_turn(rows, seat)
            ending = _move(tables, rows, seat, turns, drawn, styles.at(rows).values(turns), np.zeros(len(rows)))
            steps.append(_Step(rows, seat, LASTING * ending.luck))
    return steps


def _in_batches(rows: Ints) -> list[Ints]:
    return [rows[start : start + TURNS_AT_ONCE] for start in range(0, len(rows), TURNS_AT_ONCE)]


def _network_turn(network: Network, tables: Tables, rows: Ints, seat: int, explores: bool) -> _Step:
    turns, drawn = tables.begin_turn(rows, seat)
    features = describe(turns)
    noise = explores * np.where(tables.rng.random(len(rows)) < BLUNDERS, BLUNDER, JITTER)
    ending = _move(tables, rows, seat, turns, drawn, _values(network, features), noise)
    each = np.arange(len(rows))[:, None, None]
    hands, places, goes_out, tops = (index[:, None, None] for index in ending[:4])
    chosen = Features(
        table=features.table,
        grids=features.grids[each, hands, places],
        changed=features.changed[each, hands, places],
        unchanged=features.unchanged[each[:, 0], places[:, 0]],
        leads=features.leads[each, hands, places],
        discards=features.discards[each, goes_out, tops],
    )
    return _Step(rows, seat, ending.luck, Examples(chosen, turns.out != 0, ending.values))


def _values(network: Network, features: Features) -> tuple[Floats, Floats]:
    few = [slice(start, start + TURNS_IN_CACHE) for start in range(0, len(features.table), TURNS_IN_CACHE)]
    grids, discards = zip(*(network.values(Features(*(part[rows] for part in features))) for rows in few), strict=True)
    return np.concatenate(grids), np.concatenate(discards)


def _move(
    tables: Tables, rows: Ints, seat: int, turns: Turns, drawn: Ints, values: tuple[Floats, Floats], noise: Floats
) -> _Ending:
    """Play the best move by these values, give or take `noise` strokes."""
    each = np.arange(len(rows))
    options = _legal_options(turns, *values)
    by_hand = options.max(axis=2)
    from_stock = (odds_of(turns.unseen) * by_hand[:, :TAKEN]).sum(axis=1)
    from_pile = by_hand[:, TAKEN]
    hands = np.where(tables.rng.normal(from_pile, noise) > from_stock, TAKEN, drawn)
    flips, places = np.divmod(tables.rng.normal(options[each, hands], noise[:, None]).argmax(axis=1), SIZE)
    face_up = np.where(flips, tables.cards[rows, seat, places], hands)
    tables.end_turn(rows, seat, hands, places, flips == 1)

    grids, discards = values
    goes_out = (face_down_after(turns)[each, places] == 0).astype(int)
    tops = tables.top[rows]
    worth = grids[each, face_up, places] + discards[each, goes_out, tops] * (turns.out != 0)
    return _Ending(face_up, places, goes_out, tops, worth, worth - np.maximum(from_stock, from_pile))


def _legal_options(turns: Turns, grids: Floats, discards: Floats) -> Floats:
    """By turn and hand: twelve swaps, then twelve flips."""
    swaps, flips = swaps_and_flips(turns, grids, discards)
    ours = turns.grids[:, :1]
    flips[:, TAKEN] = -np.inf
    return np.dstack([np.where(ours == GONE, -np.inf, swaps), np.where(ours == UNKNOWN, flips, -np.inf)])


def _with_hindsight(steps: list[_Step], later: Floats) -> Examples:
    """Each ending should be worth what came of it, less everyone's luck since, which is most of the noise."""
    found = []
    for step in reversed(steps):
        if step.forecast:
            outcome = later[step.rows, step.seat]
            found.append(step.forecast._replace(margins=outcome))
            later[step.rows, step.seat] = TRACE * outcome + (1 - TRACE) * step.forecast.margins
        _take_out_luck(later, step)
    return joined(found)


def _take_out_luck(margins: Floats, step: _Step) -> None:
    seats = margins.shape[1]
    margins[step.rows] -= step.luck[:, None] * np.where(np.arange(seats) == step.seat, 1, -1 / (seats - 1))


def joined(parts: list[Examples]) -> Examples:
    features, is_followed, margins = zip(*parts, strict=True)
    all_features = Features(*map(np.concatenate, zip(*features, strict=True)))
    return Examples(all_features, np.concatenate(is_followed), np.concatenate(margins))
