"""The tour's three characters. Each is a level with one weakness, whose size sets its handicap."""

import numpy as np

from engine.ai import casual, pro
from engine.ai.counting import UNKNOWN, Floats, Ints, card_spread, grid_ranks
from engine.board import View
from engine.moves import TAKE, Move

# What each will pay for its weakness, in card spreads.
TO_TURN_UP_A_CARD = 1.3
FOR_A_PAIR = 1.4
FOR_THE_DISCARD = 0.35


def dash(view: View) -> Move:
    """Casual, in a hurry to go out."""
    gains, odds, _ = casual.weigh(view)
    haste = TO_TURN_UP_A_CARD * card_spread(view.board.rules) * (grid_ranks(view)[0] == UNKNOWN)
    return casual.act(view, gains + haste, odds, ahead=True)


def noah(view: View) -> Move:
    """Pro, but hungry for pairs."""
    margins = pro.impatient_forecast(view).margins
    grid = grid_ranks(view)[0]
    partners = np.roll(grid, view.board.rules.variant.columns)
    hands = np.append(view.board.rules.variant.deck.ranks, (view.held or view.board.discards[-1]).rank)
    hunger = _pairing(hands[:, None], partners) - _pairing(grid, partners)
    margins[:, : len(grid)] += FOR_A_PAIR * card_spread(view.board.rules) * hunger
    return pro.best(pro.appraise(view, margins))


def magpie(view: View) -> Move:
    """Pro, but too fond of the discard."""
    worth = pro.appraise(view, pro.impatient_forecast(view).margins)
    if TAKE in worth:
        worth[TAKE] += FOR_THE_DISCARD * card_spread(view.board.rules)
    return pro.best(worth)


def _pairing(ranks: Ints, partners: Ints) -> Floats:
    """1 for a pair, 0 while one of the two is unseen, and less for two that do not match."""
    are_seen = (ranks != UNKNOWN) & (partners != UNKNOWN)
    return np.where(are_seen, np.where(ranks == partners, 1.0, -0.5), 0.0)
