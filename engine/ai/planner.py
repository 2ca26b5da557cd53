"""Forecasts the end of a hole after each way of finishing a turn, under any rules."""

from typing import NamedTuple

import numpy as np

from engine.ai.counting import (
    UNKNOWN,
    Flags,
    Floats,
    Ints,
    card_spread,
    chance_of_lead,
    grid_ranks,
    odds_of,
    unseen_counts,
)
from engine.ai.expectation import Estimate, estimate_table
from engine.ai.horizon import rivals_still_to_play, turns_left_odds
from engine.ai.potential import MOST_TURNS, potential, swapped
from engine.board import Board, View
from engine.rules import Rules

HURRIED_TURNS_A_CARD = 2.0
"""How long we would take to turn up each card, if we set out to go out first."""
RIVAL_SKILL = 0.8
"""The share of their grid's potential that others achieve."""
DOUBT_AT_THE_END = 2.0
"""How far the final gap to the best rival may be from our forecast, in card spreads."""
GIFT_USED = 0.6
"""The share of a discard's long-run worth that the next player gets from it. On their last turn they get it all."""


class Forecast(NamedTuple):
    """The ways in which a turn can end.

    A hand is each rank if it is drawn, then the card that is held, or else the top discard.
    An option is a swap for each place, then leaving the grid alone, a flip for each place, and a knock.
    """

    margins: Floats
    """By hand and option: the others' average score on the hole, less ours."""
    is_last: Flags
    """By option: whether it leaves us no further turn."""
    rivals: Floats
    """By rival, in playing order: how much more than the others' average they should score."""


def forecast(view: View) -> Forecast:
    board = view.board
    grids = grid_ranks(view)
    odds = odds_of(unseen_counts(view))
    found = estimate_table(view, odds)
    ours = _our_scores(grids[0], found, odds, board.rules)
    theirs = _their_scores(board, grids, found, odds)
    gifts = _gifts(board, grids, found, odds)
    to_play = rivals_still_to_play(view)
    plan = _open_ended(view, ours, theirs, gifts) if to_play is None else _last_turn(view, to_play, ours, theirs, gifts)
    on_offer = view.held or board.discards[-1]
    return plan._replace(margins=plan.margins[[*range(len(odds)), on_offer.rank]])


def _last_turn(view: View, to_play: int, ours: Floats, theirs: Floats, gifts: Floats) -> Forecast:
    rules = view.board.rules
    final = np.concatenate([theirs[:to_play, 1], theirs[to_play:, 0]])
    margins = _for_being_lowest(ours[..., 0], final, rules) - ours[..., 0] - gifts[..., 0] * (to_play > 0)
    if view.board.out is not None:
        final[to_play] += rules.going_out_bonus
    margins += final.mean()
    return Forecast(margins, np.ones(margins.shape[1], bool), final - final.mean())


def _open_ended(view: View, ours: Floats, theirs: Floats, gifts: Floats) -> Forecast:
    """We may plan to go out after any number of turns within reach, unless someone else has gone out by then."""
    rules = view.board.rules
    odds = turns_left_odds(view)
    face_down = _face_down_after(view)
    turns = np.arange(MOST_TURNS + 1)
    for_their_finish = rules.going_out_bonus / len(theirs) + _for_being_lowest(ours, theirs, rules)
    their_finish = odds * (theirs.mean(axis=0) - ours - gifts + for_their_finish)
    stopped = theirs[:, np.minimum(turns + rules.last_turn, MOST_TURNS)]
    for_our_finish = _for_being_lowest(ours, stopped, rules) - rules.going_out_bonus - _penalty(ours, stopped, rules)
    our_finish = stopped.mean(axis=0) - ours - gifts * (turns + rules.last_turn > 0) + for_our_finish
    by_plan = their_finish.cumsum(axis=-1) + (1 - odds.cumsum()) * our_finish
    in_reach = turns >= (1 if rules.knock else np.minimum(HURRIED_TURNS_A_CARD * face_down[:, None], MOST_TURNS))
    staying_in = np.where(in_reach, by_plan, -np.inf).max(axis=-1)
    going_out = face_down == 0
    rivals = stopped[:, 0] if going_out[: len(view.grid)].any() else theirs @ odds
    return Forecast(np.where(going_out, our_finish[..., 0], staying_in), going_out, rivals - rivals.mean())


def _our_scores(grid: Ints, found: Estimate, odds: Floats, rules: Rules) -> Floats:
    """By rank in hand, option and turns still to play: our final score."""
    swaps = (found.scores[0] - found.gains[0])[..., None] - potential(swapped(grid, rules), rules)
    unchanged = found.scores[0] - potential(grid[None], rules)
    flips = np.where((grid == UNKNOWN)[:, None], np.einsum("r,rpt->pt", odds, swaps), unchanged)
    others = np.concatenate([unchanged, flips, unchanged])
    return np.concatenate([swaps, others[None].repeat(len(odds), axis=0)], axis=1)


def _their_scores(board: Board, grids: Ints, found: Estimate, odds: Floats) -> Floats:
    """By rival and turns still to play: their final score."""
    saved = RIVAL_SKILL * potential(grids[1:], board.rules)
    if board.rules.hides_swaps:
        # All that we know of a hidden hand is how long its owner has had to improve it.
        played = board.turns_played // board.seats * (grids[1:] == UNKNOWN).mean(axis=1, keepdims=True)
        saved = np.take_along_axis(
            saved, np.minimum(played.astype(int) + np.arange(MOST_TURNS + 1), MOST_TURNS), axis=1
        )
    else:
        saved[:, 1:] += (found.best_gains()[1:] @ odds - saved[:, 1])[:, None]  # One turn's worth is known exactly.
    scores: Floats = found.scores[1:, None] - saved
    return scores


def _gifts(board: Board, grids: Ints, found: Estimate, odds: Floats) -> Floats:
    """By rank in hand, option and turns after their next: how much better our discard serves the next player
    than the stock would, averaged over the rivals as a margin is."""
    rules = board.rules
    theirs = grids[1]
    gains = found.gains[1][..., None] + potential(swapped(theirs, rules), rules) - potential(theirs, rules)
    best = np.maximum(gains.max(axis=1), 0)
    by_rank = np.maximum(best - odds @ best, 0) / (board.seats - 1)
    by_rank[:, 1:] *= GIFT_USED
    discards = np.empty((len(odds), 2 * len(theirs) + 2), int)
    discards[:] = np.arange(len(odds))[:, None]
    discards[:, : len(theirs)] = grids[0]
    return np.vstack([by_rank, odds @ by_rank])[discards]


def _face_down_after(view: View) -> Ints:
    """By option: the cards that we would still have to turn up to be out."""
    face_down = np.array([card is None for card in view.board.grids[view.seat]])
    now = face_down.sum()
    flipped = now - face_down
    swapped_in = {"down": flipped + 1, "same": np.full_like(flipped, now)}.get(view.board.rules.swaps, flipped)
    return np.concatenate([swapped_in, [now], flipped, [0]])


def _penalty(ours: Floats, theirs: Floats, rules: Rules) -> Floats | float:
    """What going out should cost us, given the chance that we are not strictly lowest."""
    if rules.finisher_penalty == "none":
        return 0.0
    caught = 1 - _chance_of_lowest(ours, theirs, rules)
    cost: Floats = caught * (np.maximum(ours, 0) if rules.finisher_penalty == "double" else rules.finisher_penalty)
    return cost


def _for_being_lowest(ours: Floats, theirs: Floats, rules: Rules) -> Floats | float:
    """What the bonus for the lowest score should add to our margin: it is ours, or else one rival's."""
    if not rules.lowest_bonus:
        return 0.0
    chance = _chance_of_lowest(ours, theirs, rules)
    return -rules.lowest_bonus * (chance - (1 - chance) / len(theirs))


def _chance_of_lowest(ours: Floats, theirs: Floats, rules: Rules) -> Floats:
    return chance_of_lead(theirs.min(axis=0) - ours - 0.5, DOUBT_AT_THE_END * card_spread(rules))
