"""The pro: forecasts every way in which the turn can end, and averages over the cards that it may draw."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.ai import features, network, planner
from engine.ai.columns import for_network
from engine.ai.counting import Floats, grid_ranks, odds_of, unseen_counts
from engine.ai.impatience import brings_the_end_nearer, impatience
from engine.ai.numbered import forecast as numbered
from engine.ai.planner import Forecast
from engine.ai.stakes import winning_chances
from engine.board import Board, Phase, View
from engine.moves import DISCARD, DRAW, KNOCK, PASS, READY, SKIP, TAKE, Move, flip, peek, swap
from engine.rules import Rules

ON_OFFER = -1
"""In a forecast, the hand that is the held card or the top discard."""


def choose(view: View) -> Move:
    plan = impatient_forecast(view)
    chances = winning_chances(view, plan)
    return best(appraise(view, plan.margins if chances is None else chances))


def impatient_forecast(view: View) -> Forecast:
    """The forecast, tilted in a hole that drags on towards whatever brings the end nearer."""
    plan = forecast(view)
    return plan._replace(margins=plan.margins + impatience(view.board) * _hastens(view, plan))


def forecast(view: View) -> Forecast:
    """The planner's forecast, with the network's margins wherever it has been trained."""
    plan = planner.forecast(view)
    board = view.board
    if board.phase is Phase.OPENING:
        return plan
    if replace(board.rules, target=numbered.RULES.target) == numbered.RULES:
        learned = numbered.margins(view)
    elif has_network(board.rules, board.seats) and not plan.is_last.all():
        learned = _learned_margins(view)
    else:
        return plan
    plan.margins[:, : learned.shape[1]] = learned
    return plan


@lru_cache(16)
def remembered_margins(view: View) -> Floats:
    """The forecast's margins, cached and read-only, as the coach asks about one position several times over."""
    margins = forecast(view).margins
    margins.flags.writeable = False
    return margins


def has_network(rules: Rules, seats: int = 2) -> bool:
    """Whether play and scoring are as in training. How a hole opens and when the match ends make no difference."""
    if rules.variant != features.RULES.variant:
        return False
    rest = replace(rules, opening=None, opening_shape="any", target=None, jokers=True, flip_on_discard="no")
    return rest == features.RULES and (
        rules.flip_on_discard == "no" or (rules.flip_on_discard == "forced" and seats == 2)
    )


def appraise(view: View, values: Floats) -> dict[Move, float]:
    """The value of each choice, from values laid out as a forecast's margins are."""
    size = len(view.grid)
    row = values[ON_OFFER].tolist()
    worth = dict(zip([*map(swap, range(size)), SKIP, *map(flip, range(size)), KNOCK], row, strict=True))
    worth |= {READY: worth[SKIP], PASS: worth[SKIP], DISCARD: float(_discarding(view, values)[ON_OFFER])}
    worth[TAKE] = max(row[place] for place in view.board.replaceable(view.seat))
    if view.board.phase is Phase.OPENING:
        worth |= {peek(place): worth[flip(place)] for place in range(size)}
    if view.board.phase is Phase.CHOOSING:
        worth[DRAW] = float(odds_of(unseen_counts(view)) @ drawing(view, values))
    return {move: worth[move] for move in view.choices}


def best(worth: dict[Move, float]) -> Move:
    return max(worth, key=worth.__getitem__)


def drawing(view: View, values: Floats) -> Floats:
    """By rank: the value of drawing that card and playing it well."""
    swapping = values[:, view.board.replaceable(view.seat)].max(axis=1)
    by_hand: Floats = np.maximum(swapping, _discarding(view, values))
    return by_hand[:ON_OFFER]


def _discarding(view: View, values: Floats) -> Floats:
    rules = view.board.rules
    leave = len(view.grid)
    face_down = view.board.face_down(view.seat)
    options = [leave] if rules.may_skip_flip(len(face_down)) else []
    if rules.flip_on_discard != "no":
        options += [leave + 1 + place for place in face_down]
    by_hand: Floats = values[:, options].max(axis=1)
    return by_hand


def _learned_margins(view: View) -> Floats:
    """The network's margins. It reads a turn from its start, so a card in hand or just discarded is first put back."""
    rules = view.board.rules
    card = view.held or view.board.discards[-1]
    drawn = view.board.phase in (Phase.DRAWN, Phase.FLIPPING)
    unseen = unseen_counts(view)
    unseen[card.rank] += drawn
    turn = features.Turns(for_network(grid_ranks(view))[None], unseen[None], np.array([card.rank]), rules)
    margins: Floats = _network_for(view.board).margins(features.describe(turn))[0]
    if drawn:
        margins[ON_OFFER] = margins[card.rank]
    return margins


def _network_for(board: Board) -> network.Network:
    if board.rules.flip_on_discard == "forced":
        return network.trained(network.WEIGHTS_WITH_FLIPS)
    return network.trained(network.WEIGHTS_FOR_TWO if board.seats == 2 else network.WEIGHTS)


def _hastens(view: View, plan: Forecast) -> Floats:
    """By option: 2 if it goes out, 1 if it brings that nearer, and otherwise 0."""
    nearer = brings_the_end_nearer(view)
    return np.where(plan.is_last, 2.0, [*nearer, False, *nearer, False])
