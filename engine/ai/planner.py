"""Forecasts the end of a hole after each way of finishing a turn, under any rules."""

from typing import NamedTuple

import numpy as np

from engine.ai.counting import RANKS, UNKNOWN, Flags, Floats, Ints, card_spread, grid_ranks, odds_of, unseen_counts
from engine.ai.expectation import Estimate, estimate
from engine.ai.potential import MOST_TURNS, potential
from engine.board import Board, View
from engine.rules import Rules

TURNS_A_CARD = 1.8
"""How long others take to turn up a card."""
HURRIED_TURNS_A_CARD = 2.0
"""How long we would take to turn up a card, to go out first."""
KNOCK_ROUND = 1.0
"""The round by which others are likely to knock, for each card in the grid."""
GIFT_KEPT = 0.6
"""The share of a good discard's gain that the next player would not have found later anyway."""
RIVAL_SKILL = 0.9
"""The share of their grid's potential that others achieve."""


class Forecast(NamedTuple):
    """By option: a swap for each place, leaving the grid alone, a flip for each place, and a knock."""

    margins: Floats
    """By rank in hand, then option: the others' average score on the hole, less ours."""
    settles: Flags
    """By option: whether it leaves us no further turn."""
    rivals: Floats
    """By rival, in playing order: how much more than the others' average they should score."""


def forecast(view: View) -> Forecast:
    board, rules = view.board, view.board.rules
    grids, odds = grid_ranks(view), odds_of(unseen_counts(view))
    found = estimate(grids, odds, rules)
    ours = _our_scores(grids[0], found, odds, rules)
    theirs = _their_scores(board, grids, found, odds)
    gifts = _gifts(grids[0], found, odds, rules) / (board.seats - 1)
    if board.out is not None or board.rounds_left <= 1:
        last = board.seats - 1 - board.turns_played % board.seats
        to_play = last if board.out is None else (board.out - view.seat - 1) % board.seats
        final = np.where(np.arange(board.seats - 1) < to_play, theirs[:, 1], theirs[:, 0])
        margins = final.mean() - ours[..., 0] - gifts * (to_play > 0)
        return Forecast(margins, np.ones(margins.shape[1], bool), final - final.mean())

    face_down = _face_down_after(np.array([card is None for card in board.grids[view.seat]]), rules)
    turns = _turns_left(board, grids)
    # By going out after so many more turns we stop the others, each of whom has had as many and perhaps a last one.
    sooner = np.arange(turns)
    in_reach = sooner >= HURRIED_TURNS_A_CARD * np.where(rules.knock, 0.5, face_down)[:, None]
    stopped = theirs[:, sooner + rules.last_turn]
    cut_short = stopped.mean(axis=0) - ours[..., sooner] - _penalty(ours[..., sooner], stopped, rules)
    played_out = theirs[:, turns].mean() - ours[..., turns]
    staying_in = np.maximum(played_out, np.where(in_reach, cut_short, -np.inf).max(axis=-1)) - GIFT_KEPT * gifts
    going_out = cut_short[..., 0] - gifts * rules.last_turn
    rivals = theirs[:, 1 if face_down.min(where=face_down > 0, initial=2) == 1 else turns]
    return Forecast(np.where(face_down == 0, going_out, staying_in), face_down == 0, rivals - rivals.mean())


def swapped(grid: Ints) -> Ints:
    """By rank and place: the grid with that rank in that place."""
    return np.where(np.eye(len(grid), dtype=bool), np.arange(RANKS)[:, None, None], grid)


def _our_scores(grid: Ints, found: Estimate, odds: Floats, rules: Rules) -> Floats:
    """By rank in hand, option and turns still to play: our final score."""
    swaps = (found.scores[0] - found.gains[0])[..., None] - potential(swapped(grid), rules)
    same = found.scores[0] - potential(grid[None], rules)
    flips = (odds @ swaps.reshape(RANKS, -1)).reshape(swaps.shape[1:])
    others = np.concatenate([same, flips, same])
    return np.concatenate([swaps, np.broadcast_to(others, (RANKS, *others.shape))], axis=1)


def _their_scores(board: Board, grids: Ints, found: Estimate, odds: Floats) -> Floats:
    """By rival and turns still to play: their final score."""
    saved = RIVAL_SKILL * potential(grids[1:], board.rules)
    if board.rules.variant.hidden_hands:
        # All that we know of a hidden hand is how long its owner has had to improve it.
        played = board.turns_played // board.seats
        saved = saved[:, np.minimum(played + np.arange(MOST_TURNS + 1), MOST_TURNS)]
    else:
        saved[:, 1:] += (found.best_gains()[1:] @ odds - saved[:, 1])[:, None]
    scores: Floats = found.scores[1:, None] - saved
    return scores


def _gifts(grid: Ints, found: Estimate, odds: Floats, rules: Rules) -> Floats:
    """By rank in hand and option: how much more the next player gains from our discard than from the stock."""
    gains = found.best_gains()[1]
    by_rank = np.maximum(gains - gains @ odds, 0)
    swaps = np.append(by_rank, by_rank @ odds)[grid]
    return np.hstack([np.tile(swaps, (RANKS, 1)), np.tile(by_rank[:, None], len(grid) + 2)])


def _face_down_after(face_down: Flags, rules: Rules) -> Ints:
    """By option: the cards that we would still have to turn up to be out."""
    now = face_down.sum()
    turned = now - (face_down & (not rules.variant.hidden_hands))
    return np.concatenate([turned, [now], turned, [0]])


def _turns_left(board: Board, grids: Ints) -> int:
    """The turns that we can expect after this one, if we leave it to another to go out."""
    rules = board.rules
    face_down = np.sort((grids[1:] == UNKNOWN).sum(axis=1))
    pace = 1 if rules.flip_on_discard != "no" else TURNS_A_CARD
    turns = pace * face_down[0] * (1 if len(face_down) == 1 else 0.85) + (rules.flip_on_discard != "forced")
    if rules.knock:
        turns = min(turns, max(KNOCK_ROUND * rules.variant.size - board.turns_played // board.seats, 2))
    return int(np.clip(round(turns) - (not rules.last_turn), 1, min(board.rounds_left, MOST_TURNS) - 1))


def _penalty(ours: Floats, theirs: Floats, rules: Rules) -> Floats | float:
    """What going out should cost us, given the chance that we are not strictly lowest."""
    if rules.finisher_penalty == "none":
        return 0.0
    lead = (theirs.min(axis=0) - ours - 0.5) / card_spread(rules)
    caught = (1 - np.tanh(lead / 2)) / 2
    cost: Floats = caught * (10 if rules.finisher_penalty == "10" else np.maximum(ours, 0))
    return cost
